<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="app_name">Xiangqi</string>
    <string name="network_game">Network game</string>
    <string name="file_too_large">The file is larger than %1$d MB.</string>
    <string name="file_unavailable">The other app did not hand over the file.</string>
    <string name="old_web_view">Update Android System WebView if the game looks wrong.</string>
</resources>
