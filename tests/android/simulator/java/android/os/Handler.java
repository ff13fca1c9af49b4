package android.os;

import java.util.HashMap;
import java.util.Map;
import sim.MainThread;

/** A delay runs out only when a test passes time, since an emulated launch may take any. */
public class Handler {
    private static final Map<Runnable, Long> DUE = new HashMap<>();

    public Handler(Looper looper) {}

    public final boolean post(Runnable task) {
        MainThread.post(task);
        return true;
    }

    public final boolean postDelayed(Runnable task, long millis) {
        DUE.put(task, SystemClock.simSkipped + millis);
        return true;
    }

    public final void removeCallbacks(Runnable task) { DUE.remove(task); }

    public static void simPass(long millis) {
        SystemClock.simSkipped += millis;
        for (Map.Entry<Runnable, Long> due : new HashMap<>(DUE).entrySet()) {
            if (due.getValue() <= SystemClock.simSkipped) {
                DUE.remove(due.getKey());
                due.getKey().run();
            }
        }
    }
}
