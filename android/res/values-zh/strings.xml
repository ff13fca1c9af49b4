<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="app_name">中国象棋</string>
    <string name="network_game">联网对局</string>
    <string name="file_too_large">文件超过 %1$d MB。</string>
    <string name="no_camera">这台设备没有相机应用。</string>
    <string name="file_unavailable">对方应用未提供该文件。</string>

    <string name="cannot_start">中国象棋无法启动</string>
    <string name="try_again">重试</string>
    <string name="copy_report">复制报告</string>
    <string name="report_copied">报告已复制</string>
    <string name="open_settings">打开设置</string>
    <string name="no_library">游戏程序无法在这部手机上加载。</string>
    <string name="no_library_remedy">请用适合本机处理器（见下方报告）的 APK 覆盖安装。不要先卸载，否则棋局会被删除。</string>
    <string name="no_web_view">游戏画面由 Android System WebView 绘制，但它未安装或已停用。</string>
    <string name="no_web_view_remedy">请在设置中启用 Android System WebView，或从应用商店安装。Android 8 和 9 还需启用 Chrome。</string>
    <string name="old_web_view">游戏画面由 Android System WebView 绘制，但这部手机上的版本过旧。</string>
    <string name="old_web_view_remedy">请在应用商店将 Android System WebView 更新到 %1$d 或更高版本，或更新系统。Android 8 和 9 还需更新 Chrome。</string>
    <string name="no_loopback">本应用被禁止联网。即使离线，它也需要此权限，才能在手机内部连接自己的画面。</string>
    <string name="no_loopback_remedy">请在设置中允许中国象棋使用 WLAN 和移动数据。如果使用了防火墙或 VPN，也请在其中放行。</string>
    <string name="no_page">Android System WebView 未能绘制游戏画面。</string>
    <string name="no_page_remedy">请关闭其他应用后重试。如果仍然如此，请更新 Android System WebView，并在防火墙或 VPN 中放行中国象棋。</string>
    <string name="crash">应用在显示首页之前停止了运行。</string>
    <string name="crash_remedy">请重试。如果仍然如此，请复制报告，通过下载本应用的渠道发给我们。不要卸载或清除数据，否则棋局会被删除。</string>
</resources>
