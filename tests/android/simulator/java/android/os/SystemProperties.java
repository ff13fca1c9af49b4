package android.os;

/** Not public API, but Android lets apps call it, and cpal does. */
public class SystemProperties {
    public static String get(String key, String otherwise) { return otherwise; }
}
