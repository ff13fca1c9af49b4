package android.view;

import android.graphics.Point;
import android.graphics.Rect;

public final class WindowMetrics {
    public Rect getBounds() {
        Point size = new Point();
        new Display().getRealSize(size);
        return new Rect(0, 0, size.x, size.y);
    }
}
