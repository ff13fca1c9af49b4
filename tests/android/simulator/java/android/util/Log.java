package android.util;

import sim.Driver;

public final class Log {
    public static int e(String tag, String text) { return d(tag, text); }

    public static int d(String tag, String text) {
        Driver.note(tag + ": " + text);
        return 0;
    }
}
