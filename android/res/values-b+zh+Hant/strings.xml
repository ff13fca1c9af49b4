<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="app_name">中國象棋</string>
    <string name="network_game">連線對局</string>
    <string name="file_too_large">檔案超過 %1$d MB。</string>
    <string name="file_unavailable">對方應用程式未提供該檔案。</string>
    <string name="old_web_view">如顯示異常，請更新 Android System WebView。</string>
</resources>
