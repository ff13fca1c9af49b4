package android.graphics;

public final class Rect {
    public int width() { return 1080; }
    public int height() { return 2400; }
}
