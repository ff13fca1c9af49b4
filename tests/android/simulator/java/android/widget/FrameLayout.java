package android.widget;

import android.content.Context;
import android.view.View;

public class FrameLayout extends View {
    public FrameLayout(Context context) { super(context); }

    public void addView(View child) {
        simChange("view added");
        child.simAttach(simAttached());
    }

    public void removeView(View child) {
        simChange("view removed");
        child.simAttach(false);
    }
}
