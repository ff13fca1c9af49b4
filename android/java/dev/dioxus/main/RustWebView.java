package dev.dioxus.main;

import android.content.Context;
import android.webkit.ValueCallback;
import android.webkit.WebSettings;
import android.webkit.WebView;
import java.util.Collections;
import java.util.Map;

/** The WebView that wry makes and drives, always from the main thread. */
public final class RustWebView extends WebView {
    final String wryId;

    /** wry writes the scripts into the page itself, as RustWebViewClient asks it to. */
    public RustWebView(Context context, String[] initialScripts, String wryId) {
        super(context);
        this.wryId = wryId;
        WebSettings settings = getSettings();
        settings.setJavaScriptEnabled(true);
        settings.setDomStorageEnabled(true);
        settings.setAllowContentAccess(false);
        settings.setAllowFileAccess(false);
        setOverScrollMode(OVER_SCROLL_NEVER);
    }

    /**
     * Hides WebView's method from wry, so that the page stays closed to debuggers. Dioxus would
     * open it, in a release too, if its long-press menu were ever allowed.
     */
    public static void setWebContentsDebuggingEnabled(boolean enabled) {}

    public void loadUrlMainThread(String url) {
        loadUrlMainThread(url, Collections.<String, String>emptyMap());
    }

    /** Deferred, since wry sets the client and the ipc object only after this call. */
    public void loadUrlMainThread(final String url, final Map<String, String> headers) {
        post(new Runnable() {
            @Override
            public void run() {
                loadUrl(url, headers);
            }
        });
    }

    public void loadHTMLMainThread(final String html) {
        post(new Runnable() {
            @Override
            public void run() {
                loadDataWithBaseURL(null, html, "text/html", null, null);
            }
        });
    }

    /** Deferred, so that it never overtakes a load. */
    public void evalScript(final int id, final String script) {
        post(new Runnable() {
            @Override
            public void run() {
                evaluateJavascript(script, new ValueCallback<String>() {
                    @Override
                    public void onReceiveValue(String result) {
                        onEval(id, String.valueOf(result));
                    }
                });
            }
        });
    }

    public void clearAllBrowsingData() {
        clearCache(true);
        clearHistory();
    }

    /** The page sets none. */
    public String getCookies(String url) {
        return "";
    }

    private native void onEval(int id, String result);
}
