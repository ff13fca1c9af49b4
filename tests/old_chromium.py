"""A real Chromium 83, the WebView that Android 11 comes with, for tests to drive over DevTools.

It prints the address of its one page, and ends when its standard input does.
"""

import json
import os
import socket
import sys
import threading
import urllib.request

with socket.create_server(("127.0.0.1", 0)) as free:
    PORT = free.getsockname()[1]

os.environ |= {
    "QT_QPA_PLATFORM": "offscreen",
    "QT_QUICK_BACKEND": "software",
    "QT_LOGGING_RULES": "*=false",
    "QTWEBENGINE_REMOTE_DEBUGGING": str(PORT),
    "QTWEBENGINE_CHROMIUM_FLAGS": "--disable-gpu --disable-audio-output --log-level=3 --enable-features=OverlayScrollbar"
    + " --no-sandbox" * (os.geteuid() == 0),
}

# Qt reads the environment as it loads.
from PyQt5.QtCore import QUrl
from PyQt5.QtWebEngineWidgets import QWebEngineView
from PyQt5.QtWidgets import QApplication


def announce():
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(f"http://127.0.0.1:{PORT}/json") as pages:
        print(json.load(pages)[0]["webSocketDebuggerUrl"], flush=True)
    sys.stdin.read()
    os._exit(0)


def announce_once():
    view.loadFinished.disconnect()
    threading.Thread(target=announce).start()


application = QApplication([""])
view = QWebEngineView()
view.resize(1280, 1280)
view.loadFinished.connect(announce_once)
view.load(QUrl("about:blank"))
view.show()
application.exec_()
