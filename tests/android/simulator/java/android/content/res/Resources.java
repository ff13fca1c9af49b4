package android.content.res;

import sim.Phone;

public class Resources {
    public Configuration getConfiguration() { return Phone.configuration; }
}
