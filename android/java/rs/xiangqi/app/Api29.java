package rs.xiangqi.app;

import android.graphics.Rect;
import android.view.View;
import java.util.List;

/** What needs Android 10, in a class of its own that older versions never load. */
final class Api29 {
    private Api29() {}

    static void keepGesturesOff(View view, List<Rect> boxes) {
        view.setSystemGestureExclusionRects(boxes);
    }
}
