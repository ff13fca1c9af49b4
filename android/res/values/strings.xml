<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="app_name">Xiangqi</string>
    <string name="network_game">Network game</string>
    <string name="file_too_large">The file is larger than %1$d MB.</string>
    <string name="no_camera">This device has no camera app.</string>
    <string name="file_unavailable">The other app did not hand over the file.</string>

    <string name="cannot_start">Xiangqi cannot start</string>
    <string name="try_again">Try again</string>
    <string name="copy_report">Copy the report</string>
    <string name="report_copied">Report copied</string>
    <string name="open_settings">Open settings</string>
    <string name="no_library">The game’s own program does not load on this phone.</string>
    <string name="no_library_remedy">Install Xiangqi again over this copy, from the APK for this phone’s processor, which the report names. Do not uninstall it first: that deletes your games.</string>
    <string name="no_web_view">The game is drawn by Android System WebView, which is missing or switched off.</string>
    <string name="no_web_view_remedy">Enable Android System WebView in the settings, or install it from your app store. On Android 8 and 9, enable Chrome too.</string>
    <string name="old_web_view">The game is drawn by Android System WebView, which is too old on this phone.</string>
    <string name="old_web_view_remedy">Update Android System WebView to version %1$d or later in your app store, or update the system. On Android 8 and 9, update Chrome too.</string>
    <string name="no_loopback">This app is denied network access. It needs that even offline, to connect to its own screen inside the phone.</string>
    <string name="no_loopback_remedy">In the settings, allow Xiangqi to use Wi-Fi and mobile data. If you use a firewall or a VPN, allow it there too.</string>
    <string name="no_page">Android System WebView did not draw the game’s screen.</string>
    <string name="no_page_remedy">Close other apps and try again. If it happens again, update Android System WebView, and allow Xiangqi in any firewall or VPN.</string>
    <string name="crash">It stopped before it could show its first screen.</string>
    <string name="crash_remedy">Try again. If it happens again, copy the report and send it to us where you got the app. Do not uninstall it or clear its data: that deletes your games.</string>
</resources>
