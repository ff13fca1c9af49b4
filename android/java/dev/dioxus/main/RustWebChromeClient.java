package dev.dioxus.main;

import android.webkit.WebChromeClient;

/** wry requires this class. The defaults suit the app: they grant the page nothing. */
public final class RustWebChromeClient extends WebChromeClient {
    public RustWebChromeClient(WryActivity activity) {}
}
