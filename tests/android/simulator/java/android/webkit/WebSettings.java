package android.webkit;

import android.content.Context;
import sim.Driver;
import sim.Phone;

public class WebSettings {
    boolean javaScript;

    public static String getDefaultUserAgent(Context context) {
        return "Mozilla/5.0 (Linux; Android; wv) Version/4.0 Chrome/"
                + (Phone.API == 30 ? 83 : 136) + ".0.0.0 Mobile";
    }

    public void setJavaScriptEnabled(boolean enabled) { javaScript = enabled; }
    public void setDomStorageEnabled(boolean enabled) {}
    public void setAllowContentAccess(boolean allowed) {}
    public void setAllowFileAccess(boolean allowed) {}
    public void setMediaPlaybackRequiresUserGesture(boolean required) {}
    public void setTextZoom(int percent) { Driver.note("text zoom " + percent); }
}
