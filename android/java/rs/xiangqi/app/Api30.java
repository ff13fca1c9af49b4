package rs.xiangqi.app;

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
