package android.graphics;

public record Rect(int left, int top, int right, int bottom) {
    public int width() { return right - left; }
    public int height() { return bottom - top; }
    @Override public String toString() { return "[%d, %d, %d, %d]".formatted(left, top, right, bottom); }
}
