package android.view;

import android.graphics.Point;
import sim.Phone;

public final class Display {
    /** tao unwraps the answer, so a broken window is the tests' way to a real panic. */
    public void getRealSize(Point size) {
        if (Phone.hasFault("broken-window")) {
            throw new IllegalStateException("the window is broken");
        }
        size.x = 720;
        size.y = 1600;
    }
}
