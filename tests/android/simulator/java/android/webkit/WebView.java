package android.webkit;

import android.content.Context;
import android.view.View;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sim.Driver;
import sim.MainThread;
import sim.Phone;

/** Passes its work to the driver's Chromium. Every method but post is for the main thread alone. */
public class WebView extends View {
    public static volatile WebView simCurrent;
    public volatile WebViewClient simClient = new WebViewClient();
    public volatile WebChromeClient simChromeClient;

    private final WebSettings settings = new WebSettings();
    private final Map<String, Object> interfaces = new HashMap<>();
    private final Map<Integer, ValueCallback<String>> evaluating = new HashMap<>();
    private int evaluations;
    private boolean destroyed;

    public WebView(Context context) {
        super(context);
        checkThread();
        WebSettings.getDefaultUserAgent(context);
        simCurrent = this;
    }

    public static void setWebContentsDebuggingEnabled(boolean enabled) {
        checkThread();
        Driver.note("page open to debuggers " + enabled);
    }

    public WebSettings getSettings() {
        checkThread();
        return settings;
    }

    public void setWebViewClient(WebViewClient client) {
        checkThread();
        simClient = client;
    }

    public void setWebChromeClient(WebChromeClient client) {
        checkThread();
        simChromeClient = client;
    }

    public void addJavascriptInterface(Object object, String name) {
        checkThread();
        interfaces.put(name, object);
    }

    /** The page gets the interfaces that were added before it was loaded. */
    public void loadUrl(String url, Map<String, String> headers) {
        checkThread();
        Phone.requirePermission("INTERNET");
        if (!settings.javaScript || !interfaces.containsKey("ipc")) {
            throw new IllegalStateException("the page would have no JavaScript or no window.ipc");
        }
        Driver.send("load", url, String.join(" ", interfaces.keySet()));
    }

    public void evaluateJavascript(String script, ValueCallback<String> callback) {
        checkThread();
        if (!destroyed) {
            evaluating.put(++evaluations, callback);
            Driver.send("evaluate", "" + evaluations, script);
        }
    }

    public void destroy() {
        checkThread();
        if (simAttached()) {
            throw new IllegalStateException("destroy() called while still in a window");
        }
        destroyed = true;
    }

    public void simEvaluated(int id) {
        ValueCallback<String> callback = evaluating.remove(id);
        if (callback != null) {
            callback.onReceiveValue("null");
        }
    }

    /** The page calls a method that takes only texts. */
    public void simCall(String name, String method, List<String> values)
            throws ReflectiveOperationException {
        Class<?>[] types = Collections.nCopies(values.size(), String.class).toArray(Class[]::new);
        Object object = interfaces.get(name);
        object.getClass().getMethod(method, types).invoke(object, values.toArray());
    }

    private static void checkThread() { MainThread.require("a WebView"); }
}
