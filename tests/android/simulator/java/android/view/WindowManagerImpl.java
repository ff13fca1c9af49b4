package android.view;

public final class WindowManagerImpl implements WindowManager {
    public WindowMetrics getCurrentWindowMetrics() { return new WindowMetrics(); }

    @Override public Display getDefaultDisplay() { return new Display(); }
    @Override public void addView(View view, ViewGroup.LayoutParams layout) {}
    @Override public void updateViewLayout(View view, ViewGroup.LayoutParams layout) {}
    @Override public void removeView(View view) {}
    @Override public void removeViewImmediate(View view) {}
}
