package android.os;

import sim.Phone;

public class Build {
    public static class VERSION {
        public static final int SDK_INT = Phone.API;
    }
}
