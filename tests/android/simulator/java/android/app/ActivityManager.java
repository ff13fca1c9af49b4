package android.app;

import java.util.List;
import sim.Phone;

public class ActivityManager {
    private static final int SIGNALLED = 2;
    private static final int NATIVE_CRASH = 5;

    public List<ApplicationExitInfo> getHistoricalProcessExitReasons(String name, int pid, int most) {
        int reason = Phone.hasFault("crashed-last-time") ? NATIVE_CRASH : SIGNALLED;
        return List.of(new ApplicationExitInfo("a renderer", NATIVE_CRASH),
                new ApplicationExitInfo(Phone.fact("package"), reason));
    }
}
