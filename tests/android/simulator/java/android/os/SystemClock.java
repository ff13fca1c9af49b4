package android.os;

public final class SystemClock {
    /** Lets a test pass time without waiting. */
    public static volatile long simSkipped;

    public static long elapsedRealtime() { return System.nanoTime() / 1_000_000 + simSkipped; }
}
