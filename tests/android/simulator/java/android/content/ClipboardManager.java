package android.content;

import sim.Phone;

public class ClipboardManager {
    private ClipData clip;

    public void setPrimaryClip(ClipData newClip) { clip = newClip; }

    /** Only the app in focus may read it. */
    public ClipData getPrimaryClip() { return Phone.visible ? clip : null; }
}
