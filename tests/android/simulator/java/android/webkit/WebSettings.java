package android.webkit;

import android.content.Context;
import sim.Driver;
import sim.Phone;

public class WebSettings {
    boolean javaScript;

    public static String getDefaultUserAgent(Context context) {
        if (Phone.hasFault("no-web-view")) {
            throw new RuntimeException("MissingWebViewPackageException: No WebView installed");
        }
        String version = Phone.hasFault("old-web-view") ? "79" : System.getProperty("sim.chromium");
        return "Mozilla/5.0 (Linux; Android; wv) Version/4.0 Chrome/" + version + ".0.0.0 Mobile";
    }

    public void setJavaScriptEnabled(boolean enabled) { javaScript = enabled; }
    public void setDomStorageEnabled(boolean enabled) {}
    public void setAllowContentAccess(boolean allowed) {}
    public void setAllowFileAccess(boolean allowed) {}
    public void setMediaPlaybackRequiresUserGesture(boolean required) {}
    public void setTextZoom(int percent) { Driver.send("zoom", "" + percent); }
}
