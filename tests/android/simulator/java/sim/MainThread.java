package sim;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Android's main thread: a native looper, which wry listens on, and a queue of Java tasks. */
public final class MainThread {
    private static final Queue<Runnable> TASKS = new ConcurrentLinkedQueue<>();
    private static volatile Thread thread;

    private MainThread() {}

    public static boolean isCurrent() { return Thread.currentThread() == thread; }

    public static void require(String what) {
        if (!isCurrent()) {
            // An Error, so that the app cannot catch it and carry on unnoticed.
            throw new Error(what + " was touched off the main thread");
        }
    }

    public static void post(Runnable task) {
        TASKS.add(task);
        wake();
    }

    /** Makes this thread the main one, and loads the app's library as Android's linker would. */
    static void prepare(String libraries) {
        thread = Thread.currentThread();
        System.load(libraries + "/libandroid.so");
        load(Phone.hasFault("no-library") ? null : libraries + "/libxiangqi.so");
    }

    static void loop() {
        while (true) {
            for (Runnable task = TASKS.poll(); task != null; task = TASKS.poll()) {
                task.run();
            }
            poll();
        }
    }

    private static native void load(String library);
    private static native void poll();
    private static native void wake();
}
