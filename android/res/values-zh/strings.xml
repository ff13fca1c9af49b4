<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="app_name">中国象棋</string>
    <string name="network_game">联网对局</string>
    <string name="file_too_large">文件超过 %1$d MB。</string>
    <string name="file_unavailable">对方应用未提供该文件。</string>
    <string name="old_web_view">如显示异常，请更新 Android System WebView。</string>
</resources>
