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

    /** In view. The first start of a WebView on a slow phone takes some seconds. */
    private static final long PAGE_MILLIS = 30_000;
    private static final int LOOPBACK_MILLIS = 5000;
    /** An intent has little room, and a page may repeat its error for ever. */
    private static final int MOST_CHARACTERS = 16_000;

    private final WryActivity activity;
    private final Handler mainThread = new Handler(Looper.getMainLooper());
    private final StringBuffer pageErrors = new StringBuffer();
    private volatile String chromium = "";
    private volatile boolean drawn;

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
     * It exists while a launch is in view and has no page. One that is found at the next launch
     * tells of an end that nothing could report, such as a fault in the system's WebView.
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
        if (mark(activity).exists()) {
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
        new Thread("loopback") {
            @Override
            public void run() {
                try (ServerSocket server =
                                new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"));
                        Socket client = new Socket(Proxy.NO_PROXY)) {
                    client.connect(server.getLocalSocketAddress(), LOOPBACK_MILLIS);
                } catch (IOException | SecurityException error) {
                    fail(Failure.NO_LOOPBACK, Failure.describe(error));
                }
                mainThread.post(onMainThread);
            }
        }.start();
    }

    void onShown() {
        if (!drawn) {
            leaveMark();
            mainThread.postDelayed(giveUp, PAGE_MILLIS);
        }
    }

    /** Out of view, a page may wait, and the system may end the process for no fault. */
    void onHidden() {
        mainThread.removeCallbacks(giveUp);
        mark(activity).delete();
    }

    void onDrawn() {
        drawn = true;
        onHidden();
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

    private String lastReport() {
        try {
            byte[] report = Files.readAllBytes(CrashReport.file(activity).toPath());
            return new String(report, StandardCharsets.UTF_8);
        } catch (IOException none) {
            return "The last launch ended before its first page, and left no report.";
        }
    }

    private void leaveMark() {
        try {
            mark(activity).createNewFile();
        } catch (IOException full) {
            Log.e(TAG, "the launch could not be marked: " + full);
        }
    }
}
