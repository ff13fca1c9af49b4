package rs.xiangqi.app;

import android.app.ActivityManager;
import android.app.ApplicationExitInfo;
import android.content.Context;
import android.graphics.Insets;
import android.view.View;
import android.view.Window;
import android.view.WindowInsets;
import android.view.WindowInsetsController;

/** What needs Android 11, in a class of its own that older versions never load. */
final class Api30 {
    private static final int LIGHT_BARS = WindowInsetsController.APPEARANCE_LIGHT_STATUS_BARS
            | WindowInsetsController.APPEARANCE_LIGHT_NAVIGATION_BARS;

    private Api30() {}

    static boolean lastRunCrashed(Context context) {
        ActivityManager manager =
                (ActivityManager) context.getSystemService(Context.ACTIVITY_SERVICE);
        // The latest comes first. The WebView's renderers are listed too.
        for (Object each : manager.getHistoricalProcessExitReasons(null, 0, 0)) {
            ApplicationExitInfo end = (ApplicationExitInfo) each;
            if (context.getPackageName().equals(end.getProcessName())) {
                return end.getReason() == ApplicationExitInfo.REASON_CRASH_NATIVE
                        || end.getReason() == ApplicationExitInfo.REASON_ANR;
            }
        }
        return false;
    }

    static void extendUnderBars(Window window) {
        window.setDecorFitsSystemWindows(false);
    }

    static WindowInsets padClearOf(WindowInsets insets, View view) {
        Insets covered = insets.getInsets(WindowInsets.Type.systemBars()
                | WindowInsets.Type.displayCutout() | WindowInsets.Type.ime());
        view.setPadding(covered.left, covered.top, covered.right, covered.bottom);
        return WindowInsets.CONSUMED;
    }

    static void setDarkBars(Window window, boolean dark) {
        window.getInsetsController().setSystemBarsAppearance(dark ? 0 : LIGHT_BARS, LIGHT_BARS);
    }
}
