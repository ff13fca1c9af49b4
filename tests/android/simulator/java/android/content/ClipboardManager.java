package android.content;

import sim.Driver;
import sim.Phone;

public class ClipboardManager {
    private ClipData clip;

    public void setPrimaryClip(ClipData newClip) {
        clip = newClip;
        Driver.note("clipboard holds " + clip.getItemAt(0).getText());
    }

    /** Only the app in focus may read it. */
    public ClipData getPrimaryClip() { return Phone.visible ? clip : null; }
}
