package android.view;

import android.content.Context;
import sim.Driver;
import sim.MainThread;
import sim.Phone;

public class Window {
    private final View decor;
    private View content;
    private boolean decorFits = true;

    public Window(Context context) { decor = new View(context); }

    public View getDecorView() { return decor; }
    public void setDecorFitsSystemWindows(boolean fits) { decorFits = fits; }

    public WindowInsetsController getInsetsController() {
        if (content == null) {
            throw new NullPointerException("the window has no decor yet");
        }
        return (appearance, mask) -> Driver.note("light bars " + ((appearance & mask) != 0));
    }

    public void simSetContent(View view) {
        MainThread.require("the window");
        // Android 9 and 10 know three modes, and "always" is the fourth.
        if (Phone.API >= 28 && Phone.API < 30 && Integer.getInteger("sim.cutoutMode") > 2) {
            throw new UnsupportedOperationException("Unknown windowLayoutInDisplayCutoutMode");
        }
        content = view;
        view.simAttach(true);
    }

    /** From Android 15 the content lies under the bars, whatever the app asks. */
    public void simCover(WindowInsets insets) {
        boolean laidOutUnderBars = (decor.getSystemUiVisibility() & 0x600) == 0x600;
        if (!decorFits || laidOutUnderBars || Phone.API >= 35) {
            content.onApplyWindowInsets(insets);
        }
    }
}
