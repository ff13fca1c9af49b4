package android.view;

import android.graphics.Rect;

public final class WindowMetrics {
    /** tao unwraps the answer, so a broken window is the tests' way to a real panic. */
    public Rect getBounds() {
        if (Boolean.getBoolean("sim.brokenWindow")) {
            throw new IllegalStateException("the window is broken");
        }
        return new Rect();
    }
}
