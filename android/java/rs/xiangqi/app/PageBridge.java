package rs.xiangqi.app;

import android.graphics.Rect;
import android.os.Build;
import android.os.SystemClock;
import android.view.View;
import android.webkit.JavascriptInterface;
import java.util.ArrayList;
import java.util.List;

/** The page's {@code window.host}, which assets/scripts/android.js calls off the main thread. */
public final class PageBridge {
    /** The longest that a swipe is likely to last. */
    private static final long SWIPE_MILLIS = 3000;

    private final View page;
    private final Launch launch;
    private volatile long swipeEndsBy;

    PageBridge(View page, Launch launch) {
        this.page = page;
        this.launch = launch;
    }

    @JavascriptInterface
    public void drawn() {
        page.post(new Runnable() {
            @Override
            public void run() {
                launch.onDrawn();
            }
        });
    }

    /** Left, top, right and bottom of each box, in the view's pixels, with spaces between. */
    @JavascriptInterface
    public void keepGesturesOff(String sides) {
        String[] numbers = sides.split(" ");
        final List<Rect> boxes = new ArrayList<>();
        for (int i = 0; i + 3 < numbers.length; i += 4) {
            boxes.add(new Rect(Integer.parseInt(numbers[i]), Integer.parseInt(numbers[i + 1]),
                    Integer.parseInt(numbers[i + 2]), Integer.parseInt(numbers[i + 3])));
        }
        page.post(new Runnable() {
            @Override
            public void run() {
                if (Build.VERSION.SDK_INT >= 29) {
                    Api29.keepGesturesOff(page, boxes);
                }
            }
        });
    }

    /** The system has taken over a touch that began on a piece. */
    @JavascriptInterface
    public void dragInterrupted() {
        swipeEndsBy = SystemClock.elapsedRealtime() + SWIPE_MILLIS;
    }

    /** Whether a Back that comes now is the end of that touch. It can be so only once. */
    boolean takeInterruptedDrag() {
        boolean interrupted = SystemClock.elapsedRealtime() < swipeEndsBy;
        swipeEndsBy = 0;
        return interrupted;
    }
}
