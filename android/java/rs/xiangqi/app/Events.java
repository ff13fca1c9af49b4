package rs.xiangqi.app;

/** What the phone tells the app, from any thread: see src/host/android/events.rs. */
final class Events {
    private Events() {}

    static native void back();

    static native void visible(boolean visible);

    static native void locale(String tag);

    static native void dark(boolean dark);

    /** The file at the path may be deleted once this returns. */
    static native void opened(String name, String path);

    /** The same, for a file that was asked for as a picture. */
    static native void picture(String path);

    static native void pasted(String text);

    static native void copied();

    static native void saved();

    static native void failed(String cause);

    static void failedWith(Throwable error) {
        String message = error.getLocalizedMessage();
        failed(message != null ? message : error.toString());
    }
}
