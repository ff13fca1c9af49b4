<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="app_name">Xiangqi</string>
    <string name="network_game">Ván cờ qua mạng</string>
    <string name="file_too_large">Tệp lớn hơn %1$d MB.</string>
    <string name="file_unavailable">Ứng dụng kia không cung cấp tệp.</string>
    <string name="old_web_view">Nếu hiển thị sai, hãy cập nhật Android System WebView.</string>
</resources>
