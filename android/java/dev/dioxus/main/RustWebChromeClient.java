package dev.dioxus.main;

import android.webkit.ConsoleMessage;
import android.webkit.WebChromeClient;

/** wry requires this class. The defaults suit the app: they grant the page nothing. */
public final class RustWebChromeClient extends WebChromeClient {
    private final WryActivity activity;

    public RustWebChromeClient(WryActivity activity) {
        this.activity = activity;
    }

    /** To answer false is to have it logged too. */
    @Override
    public boolean onConsoleMessage(ConsoleMessage message) {
        if (message.messageLevel() == ConsoleMessage.MessageLevel.ERROR) {
            activity.onPageError(message.message());
        }
        return false;
    }
}
