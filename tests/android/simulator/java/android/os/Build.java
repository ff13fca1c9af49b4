package android.os;

import sim.Phone;

public class Build {
    public static final String MANUFACTURER = "Simulated";
    public static final String MODEL = "Phone";
    public static final String[] SUPPORTED_ABIS = {"arm64-v8a"};

    public static class VERSION {
        public static final int SDK_INT = Phone.API;
    }
}
