package dev.dioxus.main;

import android.webkit.JavascriptInterface;

/** The page's {@code window.ipc}, through which it talks to Dioxus. */
public final class Ipc {
    public Ipc(RustWebViewClient client) {}

    /** Called off the main thread, and only ever by the one page. */
    @JavascriptInterface
    public void postMessage(String message) {
        if (message != null) {
            ipc(RustWebViewClient.PAGE, message);
        }
    }

    private native void ipc(String url, String message);
}
