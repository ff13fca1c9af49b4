package android.view;

import android.graphics.Rect;

/**
 * The class that tao expects, for Android 10 and earlier. Later versions load their own in its
 * place. Only OldWindowManager makes one.
 */
public final class WindowMetrics {
    private final Rect bounds;

    public WindowMetrics(Rect bounds) {
        this.bounds = bounds;
    }

    public Rect getBounds() {
        return bounds;
    }
}
