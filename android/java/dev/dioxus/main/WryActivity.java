package dev.dioxus.main;

import android.app.Activity;
import android.os.Build;
import android.os.Process;
import android.view.WindowManager;
import android.webkit.WebSettings;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Starts Dioxus, and ends it with the activity.
 *
 * <p>tao is not told of starts, stops, pauses or focus, for which Dioxus has no use. It hears of
 * them through a pipe, and misses a wake-up that comes in the same poll, which leaves the page
 * stale: https://github.com/tauri-apps/tao/pull/1304.
 *
 * <p>The classes of this package stand in for wry's Kotlin, which needs AndroidX. Their names,
 * their native methods and the methods that wry looks up are fixed by Dioxus, wry and tao, and
 * listed in tests/android/wry-contract.txt.
 */
public abstract class WryActivity extends Activity {
    private boolean starting;

    /** wry has made the WebView, which it passes to setContentView next. */
    public abstract void setWebView(RustWebView page);

    /** The system has ended the process that drew the page, and the WebView is of no more use. */
    protected abstract void onPageLost(RustWebView page);

    /** The page has written an error to its console. */
    protected abstract void onPageError(String message);

    /** A thread that Rust started cannot find the app's classes by itself. */
    public Class<?> getAppClass(String name) throws ClassNotFoundException {
        return Class.forName(name);
    }

    /** Chromium's major version, or "". Makers number their WebView packages as they please. */
    public String getVersion() {
        Matcher version =
                Pattern.compile("Chrome/(\\d{1,6})").matcher(WebSettings.getDefaultUserAgent(this));
        return version.find() ? version.group(1) : "";
    }

    /** Runs the {@code main} of the library, which must be loaded, on a new thread. */
    protected final void startDioxus() {
        starting = true;
        create(this);
        starting = false;
    }

    /** tao asks once, as it starts, and keeps the answer. Android must get its own. */
    @Override
    public WindowManager getWindowManager() {
        WindowManager system = super.getWindowManager();
        return starting && Build.VERSION.SDK_INT < 30 ? new OldWindowManager(system) : system;
    }

    /**
     * Dioxus cannot start twice in one process, so the process ends with its activity. tao is not
     * told: it would withdraw the context from under the threads that still use it.
     */
    @Override
    protected void onDestroy() {
        super.onDestroy();
        Process.killProcess(Process.myPid());
    }

    private native void create(WryActivity activity);
}
