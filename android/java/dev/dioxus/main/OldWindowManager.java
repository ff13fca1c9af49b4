package dev.dioxus.main;

import android.graphics.Point;
import android.graphics.Rect;
import android.view.Display;
import android.view.View;
import android.view.ViewGroup;
import android.view.WindowManager;
import android.view.WindowMetrics;

/** Adds to the window manager of Android 10 and earlier the one newer method that tao calls. */
final class OldWindowManager implements WindowManager {
    private final WindowManager system;

    OldWindowManager(WindowManager system) {
        this.system = system;
    }

    public WindowMetrics getCurrentWindowMetrics() {
        Point size = new Point();
        getDefaultDisplay().getRealSize(size);
        return new WindowMetrics(new Rect(0, 0, size.x, size.y));
    }

    @Override
    public Display getDefaultDisplay() {
        return system.getDefaultDisplay();
    }

    @Override
    public void addView(View view, ViewGroup.LayoutParams layout) {
        system.addView(view, layout);
    }

    @Override
    public void updateViewLayout(View view, ViewGroup.LayoutParams layout) {
        system.updateViewLayout(view, layout);
    }

    @Override
    public void removeView(View view) {
        system.removeView(view);
    }

    @Override
    public void removeViewImmediate(View view) {
        system.removeViewImmediate(view);
    }
}
