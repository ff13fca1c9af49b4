package rs.xiangqi.app;

import android.content.Context;
import android.content.pm.PackageManager;
import android.os.Build;
import android.os.Handler;
import android.os.Looper;
import android.os.Process;
import android.util.Log;
import dev.dioxus.main.WryActivity;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.net.InetAddress;
import java.net.Proxy;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;

/** Sees a launch through to its first page, or else to {@link FailureActivity}. */
final class Launch {
    static final String TAG = "xiangqi";

    /** Dioxus's own script needs it, and the styles keep to it. */
    static final int OLDEST_CHROMIUM = 80;

    /** The first start of a WebView on a slow phone takes some seconds. */
    private static final long PAGE_MILLIS = 30_000;
    private static final int LOOPBACK_MILLIS = 5000;
    /** An intent has little room, and a page may repeat its error for ever. */
    private static final int MOST_CHARACTERS = 16_000;

    private final WryActivity activity;
    private final Handler mainThread = new Handler(Looper.getMainLooper());
    private final StringBuffer pageErrors = new StringBuffer();
    private volatile String chromium = "";
    private volatile boolean drawn;
    private long earlierEnds;
    private boolean focused;
    /** A try of loopback that waits for the focus. */
    private Runnable whenFocused;

    private final Runnable giveUp = new Runnable() {
        @Override
        public void run() {
            fail(Failure.NO_PAGE, "Nothing was drawn in " + PAGE_MILLIS / 1000 + " s.");
        }
    };

    Launch(WryActivity activity) {
        this.activity = activity;
    }

    /**
     * It exists while a launch is in view and has no page, with a byte for each launch in a row that
     * ended so. That tells of an end that nothing could report, such as a fault in native code.
     */
    private static File mark(Context context) {
        return new File(context.getNoBackupFilesDir(), "launching");
    }

    /** The player has been told, so the next launch starts clean. */
    static void forgetFailure(Context context) {
        mark(context).delete();
        CrashReport.file(context).delete();
    }

    /** Loads the library and the WebView. If either cannot be used, it does not return. */
    void prepare() {
        CrashReport crashes = new CrashReport(activity, this);
        crashes.watchExceptions();
        earlierEnds = mark(activity).length();
        // One such end may have been a swipe from the recent apps, or a lack of memory.
        if (earlierEnds > 1 || earlierEnds == 1 && lastRunCrashed()) {
            fail(Failure.CRASH, lastReport());
        }
        leaveMark();
        try {
            System.loadLibrary("xiangqi");
        } catch (LinkageError error) {
            fail(Failure.NO_LIBRARY, Failure.describe(error));
        }
        crashes.watchLibrary();
        try {
            chromium = activity.getVersion();
        } catch (RuntimeException | LinkageError error) {
            fail(Failure.NO_WEB_VIEW, Failure.describe(error));
        }
        if (!chromium.isEmpty() && Integer.parseInt(chromium) < OLDEST_CHROMIUM) {
            fail(Failure.OLD_WEB_VIEW, "");
        }
    }

    /** Dioxus updates its page over loopback. Android allows no socket on the main thread. */
    void whenLoopbackAnswers(final Runnable onMainThread) {
        final boolean focusedAtFirst = focused;
        new Thread("loopback") {
            @Override
            public void run() {
                try (ServerSocket server =
                                new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"));
                        Socket client = new Socket(Proxy.NO_PROXY)) {
                    client.connect(server.getLocalSocketAddress(), LOOPBACK_MILLIS);
                } catch (IOException | SecurityException error) {
                    mainThread.post(afterRefusal(error, focusedAtFirst, onMainThread));
                    return;
                }
                mainThread.post(onMainThread);
            }
        }.start();
    }

    /** A refusal behind the lock screen, or under a firewall's question, may not last. */
    private Runnable afterRefusal(
            final Exception error, final boolean focusedAtFirst, final Runnable onMainThread) {
        return new Runnable() {
            @Override
            public void run() {
                if (!focused) {
                    whenFocused = onMainThread;
                } else if (!focusedAtFirst) {
                    whenLoopbackAnswers(onMainThread);
                } else {
                    fail(Failure.NO_LOOPBACK, Failure.describe(error));
                }
            }
        };
    }

    /** The page's time runs only while the player is waiting for it. */
    void onFocus(boolean nowFocused) {
        focused = nowFocused;
        mainThread.removeCallbacks(giveUp);
        if (focused && !drawn) {
            mainThread.postDelayed(giveUp, PAGE_MILLIS);
        }
        if (focused && whenFocused != null) {
            whenLoopbackAnswers(whenFocused);
            whenFocused = null;
        }
    }

    void onShown() {
        if (!drawn) {
            leaveMark();
        }
    }

    /** Out of view, the system may end the process for no fault. */
    void onHidden() {
        mark(activity).delete();
    }

    void onDrawn() {
        drawn = true;
        mainThread.removeCallbacks(giveUp);
        mark(activity).delete();
        Log.d(TAG, "Drawn");
    }

    void onPageError(String message) {
        if (pageErrors.length() < MOST_CHARACTERS) {
            // The address of Dioxus's socket ends in its key.
            pageErrors.append('\n').append(message.replaceAll("(ws://[^/]*/)[^'\\s]*", "$1"));
        }
    }

    boolean hasDrawn() {
        return drawn;
    }

    /** From any thread. It ends the process, since Dioxus cannot start in it again. */
    void fail(Failure failure, String detail) {
        String report = failure + "\n" + activity.getString(R.string.app_name) + " " + version()
                + "\n" + Build.MANUFACTURER + " " + Build.MODEL + ", API " + Build.VERSION.SDK_INT
                + ", " + Build.SUPPORTED_ABIS[0] + "\nChromium "
                + (chromium.isEmpty() ? "unknown" : chromium) + "\n\n" + detail + pageErrors;
        report = report.substring(0, Math.min(report.length(), MOST_CHARACTERS)).trim();
        Log.e(TAG, report);
        activity.getApplicationContext()
                .startActivity(FailureActivity.telling(activity, failure, report));
        Process.killProcess(Process.myPid());
    }

    private String version() {
        try {
            return activity.getPackageManager().getPackageInfo(activity.getPackageName(), 0)
                    .versionName;
        } catch (PackageManager.NameNotFoundException beingRemoved) {
            return "";
        }
    }

    private boolean lastRunCrashed() {
        if (CrashReport.file(activity).exists()) {
            return true;
        }
        if (Build.VERSION.SDK_INT >= 30) {
            return Api30.lastRunCrashed(activity);
        }
        return false;
    }

    private String lastReport() {
        try {
            byte[] report = Files.readAllBytes(CrashReport.file(activity).toPath());
            return new String(report, StandardCharsets.UTF_8);
        } catch (IOException none) {
            return "The last launch ended before its first page, and left no report.";
        }
    }

    private void leaveMark() {
        try (RandomAccessFile mark = new RandomAccessFile(mark(activity), "rw")) {
            mark.setLength(earlierEnds + 1);
        } catch (IOException full) {
            Log.e(TAG, "the launch could not be marked: " + full);
        }
    }
}
