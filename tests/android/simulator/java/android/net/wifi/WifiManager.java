package android.net.wifi;

import sim.Driver;
import sim.Phone;

public class WifiManager {
    public MulticastLock createMulticastLock(String tag) { return new MulticastLock(); }

    public class MulticastLock {
        private boolean counted = true;
        private int holds;

        public void setReferenceCounted(boolean isCounted) { counted = isCounted; }

        public void acquire() {
            Phone.requirePermission("CHANGE_WIFI_MULTICAST_STATE");
            hold(counted ? holds + 1 : 1);
        }

        public void release() { hold(counted ? holds - 1 : 0); }

        private void hold(int count) {
            if (count < 0) {
                throw new RuntimeException("MulticastLock under-locked");
            }
            holds = count;
            Driver.note("multicast " + (holds > 0));
        }
    }
}
