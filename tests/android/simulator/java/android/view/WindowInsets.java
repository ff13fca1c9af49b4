package android.view;

import android.graphics.Insets;

/** A status bar, a navigation bar, a cut-out on the left, and the keyboard. */
public record WindowInsets(int simStatus, int simNavigation, int simCutout, int simKeyboard) {
    public static final WindowInsets CONSUMED = new WindowInsets(0, 0, 0, 0);

    public int getSystemWindowInsetLeft() { return simCutout; }
    public int getSystemWindowInsetTop() { return simStatus; }
    public int getSystemWindowInsetRight() { return 0; }
    public int getSystemWindowInsetBottom() { return Math.max(simNavigation, simKeyboard); }
    public WindowInsets consumeSystemWindowInsets() { return CONSUMED; }

    public Insets getInsets(int types) {
        boolean bars = (types & Type.systemBars()) != 0;
        Insets insets = new Insets();
        insets.left = (types & Type.displayCutout()) != 0 ? simCutout : 0;
        insets.top = bars ? simStatus : 0;
        int keyboard = (types & Type.ime()) != 0 ? simKeyboard : 0;
        insets.bottom = Math.max(bars ? simNavigation : 0, keyboard);
        return insets;
    }

    public static final class Type {
        public static int systemBars() { return 7; }
        public static int ime() { return 8; }
        public static int displayCutout() { return 128; }
    }
}
