package android.app;

import android.content.ComponentName;
import android.content.Context;
import android.content.Intent;
import android.content.res.Configuration;
import android.os.Bundle;
import android.view.View;
import android.view.Window;
import android.view.WindowManager;
import android.view.WindowManagerImpl;
import android.widget.TextView;
import android.window.OnBackInvokedCallback;
import android.window.OnBackInvokedDispatcher;
import java.util.HashMap;
import java.util.Map;
import sim.Driver;
import sim.MainThread;
import sim.Phone;

/** Throws, as Android does, if a callback does not call through to it. */
public class Activity extends Context {
    private final Window window = new Window(this);
    private final Map<String, TextView> layout = new HashMap<>();
    private Intent intent;
    private boolean finishing;
    private boolean calledThrough;
    private boolean relaunching;
    private OnBackInvokedCallback backCallback;

    public Intent getIntent() { return intent; }
    public ComponentName getComponentName() { return new ComponentName(); }
    public boolean isChangingConfigurations() { return relaunching; }
    public Window getWindow() { return window; }
    public WindowManager getWindowManager() { return new WindowManagerImpl(); }
    public void setContentView(View view) { window.simSetContent(view); }
    public final void setVolumeControlStream(int stream) {}

    public final void runOnUiThread(Runnable action) {
        if (MainThread.isCurrent()) {
            action.run();
        } else {
            MainThread.post(action);
        }
    }

    public void startActivityForResult(Intent started, int request) {
        Phone.request = request;
        startActivity(started);
        Driver.note("awaits answer " + request);
    }

    public boolean moveTaskToBack(boolean evenIfNotRoot) {
        Driver.note("task moved to back");
        MainThread.post(this::simHide);
        return true;
    }

    public void setContentView(int id) {
        for (String view : Phone.fact("layout." + Integer.toHexString(id)).split(" ")) {
            String name = Phone.fact("id." + view);
            layout.put(name, new TextView(this, Integer.parseInt(view, 16), name));
        }
    }

    public View findViewById(int id) {
        return layout.get(Phone.fact("id." + Integer.toHexString(id)));
    }

    public void simClick(String name) { layout.get(name).simClick(); }
    public boolean isFinishing() { return finishing; }

    public void finish() {
        finishing = true;
        MainThread.post(this::simDestroy);
    }

    public OnBackInvokedDispatcher getOnBackInvokedDispatcher() {
        return (priority, callback) -> backCallback = callback;
    }

    protected void onCreate(Bundle state) { calledThrough = true; }
    protected void onStart() { calledThrough = true; }
    protected void onResume() { calledThrough = true; }
    protected void onPause() { calledThrough = true; }
    protected void onStop() { calledThrough = true; }
    protected void onDestroy() { calledThrough = true; }
    public void onConfigurationChanged(Configuration configuration) { calledThrough = true; }
    protected void onNewIntent(Intent newIntent) {}
    protected void onActivityResult(int request, int result, Intent answer) {}
    public void onWindowFocusChanged(boolean focused) {}
    public void onBackPressed() { finish(); }

    public void simCreate(Intent first) {
        intent = first;
        callBack(() -> onCreate(null));
        simShow();
    }

    /** Android has ended the process behind another app, which now answers. */
    public void simRecreate(int request, int result, Intent answer) {
        intent = new Intent("android.intent.action.MAIN");
        callBack(() -> onCreate(new Bundle()));
        resumeAfter(() -> onActivityResult(request, result, answer));
    }

    public void simShow() { resumeAfter(() -> {}); }

    public void simHide() {
        onWindowFocusChanged(false);
        callBack(this::onPause);
        Phone.visible = false;
        callBack(this::onStop);
    }

    public void simDestroy() {
        if (Phone.visible) {
            simHide();
        }
        callBack(this::onDestroy);
    }

    /** The half of a relaunch that the app's process lives to see. */
    public void simRelaunch() {
        relaunching = true;
        simDestroy();
    }

    /** From Android 13, an app that has opted in gets no onBackPressed. */
    public void simBack() {
        if (Phone.API < 33 || !Phone.declares("enableOnBackInvokedCallback")) {
            onBackPressed();
        } else if (backCallback != null) {
            backCallback.onBackInvoked();
        } else {
            moveTaskToBack(true);
        }
    }

    public void simConfigure() { callBack(() -> onConfigurationChanged(Phone.configuration)); }
    public void simDeliver(Intent newIntent) { resumeAfter(() -> onNewIntent(newIntent)); }
    public void simAnswer(int result, Intent answer) {
        resumeAfter(() -> onActivityResult(Phone.request, result, answer));
    }

    /** Android delivers an intent or a result to an activity that is started and not resumed. */
    private void resumeAfter(Runnable delivery) {
        if (Phone.visible) {
            callBack(this::onPause);
        } else {
            Phone.visible = true;
            callBack(this::onStart);
        }
        delivery.run();
        callBack(this::onResume);
        onWindowFocusChanged(true);
    }

    private void callBack(Runnable callback) {
        calledThrough = false;
        callback.run();
        if (!calledThrough) {
            throw new IllegalStateException("SuperNotCalledException");
        }
    }
}
