package rs.xiangqi.app;

import android.content.Context;
import android.util.Log;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;

/**
 * Hears of every uncaught exception and, from src/host/android/crash.rs, of every panic. The
 * report is left for the page of the next launch, or shown at once if there has been no page.
 */
public final class CrashReport implements Thread.UncaughtExceptionHandler {
    private final File file;
    private final Launch launch;
    private final Thread.UncaughtExceptionHandler system =
            Thread.getDefaultUncaughtExceptionHandler();

    CrashReport(Context context, Launch launch) {
        this.file = file(context);
        this.launch = launch;
    }

    static File file(Context context) {
        return new File(context.getNoBackupFilesDir(), "crash.txt");
    }

    void watchExceptions() {
        Thread.setDefaultUncaughtExceptionHandler(this);
    }

    /** Once the library is loaded. */
    void watchLibrary() {
        watchPanics(file.getPath());
    }

    @Override
    public void uncaughtException(Thread thread, Throwable error) {
        crashed(Failure.describe(error));
        // Android's own handler logs the exception and ends the process.
        system.uncaughtException(thread, error);
    }

    /** From any thread. Before the first page, it does not return. */
    public void crashed(String report) {
        try (PrintWriter kept = new PrintWriter(file, "UTF-8")) {
            kept.print(report);
        } catch (IOException unwritten) {
            Log.e(Launch.TAG, "the report could not be kept: " + unwritten);
        }
        if (!launch.hasDrawn()) {
            launch.fail(Failure.CRASH, report);
        }
    }

    private native void watchPanics(String file);
}
