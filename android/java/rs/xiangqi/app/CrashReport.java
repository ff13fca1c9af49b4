package rs.xiangqi.app;

import android.content.Context;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;

/** Leaves an uncaught exception where Rust leaves a panic, for the next launch to show. */
final class CrashReport implements Thread.UncaughtExceptionHandler {
    private final File file;
    private final Thread.UncaughtExceptionHandler system =
            Thread.getDefaultUncaughtExceptionHandler();

    private CrashReport(File file) {
        this.file = file;
    }

    static void install(Context context) {
        Thread.setDefaultUncaughtExceptionHandler(new CrashReport(file(context)));
    }

    static File file(Context context) {
        return new File(context.getNoBackupFilesDir(), "crash.txt");
    }

    @Override
    public void uncaughtException(Thread thread, Throwable error) {
        try (PrintWriter report = new PrintWriter(file, "UTF-8")) {
            error.printStackTrace(report);
        } catch (IOException unwritten) {
            error.addSuppressed(unwritten);
        }
        // Android's own handler logs the exception and ends the process.
        system.uncaughtException(thread, error);
    }
}
