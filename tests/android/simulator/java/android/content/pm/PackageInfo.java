package android.content.pm;

import sim.Phone;

public class PackageInfo {
    public String versionName = Phone.fact("version");
}
