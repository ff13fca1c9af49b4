package android.view;

import android.content.Context;
import android.graphics.Rect;
import java.util.ArrayList;
import java.util.List;
import sim.Driver;
import sim.MainThread;
import sim.Phone;

/** Once in a window, a view may be changed only from the main thread. */
public class View {
    private final Context context;
    private final List<Runnable> postedEarly = new ArrayList<>();
    private boolean attached;
    private int systemUiFlags;

    public interface OnClickListener {
        void onClick(View view);
    }

    public View(Context context) { this.context = context; }

    public final Context getContext() { return context; }
    public final boolean requestFocus() { return true; }
    public void setOverScrollMode(int mode) {}
    public int getSystemUiVisibility() { return systemUiFlags; }
    public int getId() { return -1; }
    public void setSystemGestureExclusionRects(List<Rect> boxes) {
        simChange("gestures kept off " + boxes);
    }
    public void setSystemUiVisibility(int flags) {
        systemUiFlags = flags;
        if (Phone.API < 30) {
            Driver.note("light bars " + ((flags & 0x2010) != 0));
        }
    }
    public WindowInsets onApplyWindowInsets(WindowInsets insets) { return insets; }
    public void setBackgroundColor(int colour) {
        simChange("background " + Integer.toHexString(colour));
    }
    public void setKeepScreenOn(boolean on) { simChange("screen kept on " + on); }

    public void setPadding(int left, int top, int right, int bottom) {
        simChange("padding " + left + " " + top + " " + right + " " + bottom);
    }

    public boolean performHapticFeedback(int kind) {
        simChange("haptic " + kind);
        return attached;
    }

    /** What is posted to a view outside a window waits until it is in one. */
    public synchronized boolean post(Runnable action) {
        if (attached) {
            MainThread.post(action);
        } else {
            postedEarly.add(action);
        }
        return true;
    }

    public synchronized void simAttach(boolean isAttached) {
        attached = isAttached;
        if (attached) {
            postedEarly.forEach(MainThread::post);
            postedEarly.clear();
        }
    }

    public boolean simAttached() { return attached; }

    protected void simChange(String note) {
        if (attached) {
            MainThread.require("a View");
        }
        Driver.note(note);
    }
}
