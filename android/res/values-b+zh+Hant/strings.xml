<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="app_name">中國象棋</string>
    <string name="network_game">連線對局</string>
    <string name="file_too_large">檔案超過 %1$d MB。</string>
    <string name="no_camera">這台裝置沒有相機應用程式。</string>
    <string name="file_unavailable">對方應用程式未提供該檔案。</string>

    <string name="cannot_start">中國象棋無法啟動</string>
    <string name="try_again">重試</string>
    <string name="copy_report">複製報告</string>
    <string name="report_copied">報告已複製</string>
    <string name="open_settings">開啟設定</string>
    <string name="no_library">遊戲程式無法在這支手機上載入。</string>
    <string name="no_library_remedy">請用適合本機處理器（見下方報告）的 APK 覆蓋安裝。不要先解除安裝，否則棋局會被刪除。</string>
    <string name="no_web_view">遊戲畫面由 Android System WebView 繪製，但它未安裝或已停用。</string>
    <string name="no_web_view_remedy">請在設定中啟用 Android System WebView，或從應用程式商店安裝。Android 8 和 9 還需啟用 Chrome。</string>
    <string name="old_web_view">遊戲畫面由 Android System WebView 繪製，但這支手機上的版本過舊。</string>
    <string name="old_web_view_remedy">請在應用程式商店將 Android System WebView 更新到 %1$d 或更新版本，或更新系統。Android 8 和 9 還需更新 Chrome。</string>
    <string name="no_loopback">本應用程式被禁止使用網路。即使離線，它也需要此權限，才能在手機內部連接自己的畫面。</string>
    <string name="no_loopback_remedy">請在設定中允許中國象棋使用 Wi-Fi 和行動數據。如果使用了防火牆或 VPN，也請在其中放行。</string>
    <string name="no_page">Android System WebView 未能繪製遊戲畫面。</string>
    <string name="no_page_remedy">請關閉其他應用程式後重試。如果仍然如此，請更新 Android System WebView，並在防火牆或 VPN 中放行中國象棋。</string>
    <string name="crash">應用程式在顯示首頁之前停止了運作。</string>
    <string name="crash_remedy">請重試。如果仍然如此，請複製報告，透過下載本應用程式的管道傳給我們。不要解除安裝或清除資料，否則棋局會被刪除。</string>
</resources>
