package android.webkit;

import android.graphics.Bitmap;

public class WebViewClient {
    public WebResourceResponse shouldInterceptRequest(WebView view, WebResourceRequest request) {
        return null;
    }
    public boolean shouldOverrideUrlLoading(WebView view, WebResourceRequest request) {
        return false;
    }
    public void onPageStarted(WebView view, String url, Bitmap icon) {}
    public void onPageFinished(WebView view, String url) {}
    public boolean onRenderProcessGone(WebView view, RenderProcessGoneDetail detail) {
        return false;
    }
}
