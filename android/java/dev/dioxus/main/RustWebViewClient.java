package dev.dioxus.main;

import android.content.Context;
import android.graphics.Bitmap;
import android.net.Uri;
import android.webkit.RenderProcessGoneDetail;
import android.webkit.WebResourceRequest;
import android.webkit.WebResourceResponse;
import android.webkit.WebView;
import android.webkit.WebViewClient;
import java.io.ByteArrayInputStream;
import java.util.Collections;

/** Hands the page's requests to Dioxus, and lets the WebView load nothing else. */
public final class RustWebViewClient extends WebViewClient {
    static final String PAGE = "https://dioxus.index.html/";

    private final WryActivity activity;

    public RustWebViewClient(Context activity) {
        this.activity = (WryActivity) activity;
    }

    /** Called off the main thread. To answer null is to let the WebView fetch it by itself. */
    @Override
    public WebResourceResponse shouldInterceptRequest(WebView view, WebResourceRequest request) {
        Uri url = request.getUrl();
        if ("data".equals(url.getScheme())) {
            return null;
        }
        WebResourceResponse response = url.toString().startsWith(PAGE)
                ? handleRequest(((RustWebView) view).wryId, request, false)
                : null;
        return response != null ? response : forbidden();
    }

    private static WebResourceResponse forbidden() {
        return new WebResourceResponse("text/plain", "utf-8", 403, "Forbidden",
                Collections.<String, String>emptyMap(), new ByteArrayInputStream(new byte[0]));
    }

    /** The page never goes anywhere. Dioxus opens a tapped link in the browser by itself. */
    @Override
    public boolean shouldOverrideUrlLoading(WebView view, WebResourceRequest request) {
        return true;
    }

    @Override
    public void onPageStarted(WebView view, String url, Bitmap icon) {
        onPageLoading(url);
    }

    @Override
    public void onPageFinished(WebView view, String url) {
        onPageLoaded(url);
    }

    @Override
    public boolean onRenderProcessGone(WebView view, RenderProcessGoneDetail detail) {
        activity.onPageLost((RustWebView) view);
        return true;
    }

    private native WebResourceResponse handleRequest(
            String wryId, WebResourceRequest request, boolean scriptsAlreadyInjected);

    private native void onPageLoading(String url);

    private native void onPageLoaded(String url);
}
