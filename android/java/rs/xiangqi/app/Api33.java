package rs.xiangqi.app;

import android.app.Activity;
import android.window.OnBackInvokedCallback;
import android.window.OnBackInvokedDispatcher;

/** What needs Android 13, in a class of its own that older versions never load. */
final class Api33 {
    private Api33() {}

    static void reportBack(final Activity activity) {
        activity.getOnBackInvokedDispatcher().registerOnBackInvokedCallback(
                OnBackInvokedDispatcher.PRIORITY_DEFAULT,
                new OnBackInvokedCallback() {
                    @Override
                    public void onBackInvoked() {
                        activity.onBackPressed();
                    }
                });
    }
}
