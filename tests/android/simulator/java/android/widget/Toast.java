package android.widget;

import android.content.Context;
import sim.Driver;
import sim.MainThread;

public record Toast(String simText) {
    public static Toast makeText(Context context, int text, int duration) {
        MainThread.require("a Toast");
        return new Toast(context.getString(text));
    }

    public void show() { Driver.note("toast " + simText); }
}
