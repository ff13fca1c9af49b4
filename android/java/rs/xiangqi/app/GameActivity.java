package rs.xiangqi.app;

import android.content.Intent;
import android.content.res.Configuration;
import android.media.AudioManager;
import android.os.Build;
import android.os.Bundle;
import android.os.Process;
import android.os.SystemClock;
import android.view.View;
import dev.dioxus.main.RustWebView;
import dev.dioxus.main.WryActivity;

/** The app's one activity: turns what Android tells it into {@link Events}. */
public final class GameActivity extends WryActivity {
    /** A page lost in view sooner than this would be lost again, so the app does not restart. */
    private static final long SETTLED_MILLIS = 10_000;

    private final long startedAt = SystemClock.elapsedRealtime();
    private Launch launch;
    private PageFrame frame;
    /** Null until wry has made the page. */
    private PageBridge bridge;
    private Documents documents;
    private Device device;
    private boolean resumed;
    private boolean pageLost;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        launch = new Launch(this);
        launch.prepare();
        setVolumeControlStream(AudioManager.STREAM_MUSIC);

        Configuration configuration = getResources().getConfiguration();
        frame = new PageFrame(this);
        super.setContentView(frame);
        frame.extendUnderBars();
        frame.setDark(isDark(configuration));
        documents = new Documents(this, new Runnable() {
            @Override
            public void run() {
                restartIfPageLost();
            }
        });
        device = new Device(this, frame, documents);
        if (Build.VERSION.SDK_INT >= 33) {
            Api33.reportBack(this);
        }

        report(configuration);
        if (state == null && !Camera.isPhoto(this, getIntent().getData())) {
            // No camera will answer a new activity, so a photo that is left is nobody's.
            Camera.file(this).delete();
        }
        if (state == null) {
            documents.sweep();
        }
        // A return to the app repeats the intent that first started it.
        if (state == null
                && (getIntent().getFlags() & Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) == 0) {
            documents.receive(getIntent());
        }
        launch.whenLoopbackAnswers(new Runnable() {
            @Override
            public void run() {
                startDioxus();
            }
        });
    }

    /** Where Rust's {@code main} begins. */
    public Device device() {
        return device;
    }

    @Override
    public void setWebView(RustWebView page) {
        frame.setPage(page);
        frame.setFontScale(getResources().getConfiguration().fontScale);
        bridge = new PageBridge(page, launch);
        page.addJavascriptInterface(bridge, "host");
    }

    /** wry passes the WebView, which belongs inside the frame. */
    @Override
    public void setContentView(View page) {
        frame.addView(page);
        page.requestFocus();
    }

    @Override
    protected void onStart() {
        super.onStart();
        launch.onShown();
        Events.visible(true);
    }

    /** By now a picker's answer, or another app's file, has arrived. */
    @Override
    protected void onResume() {
        super.onResume();
        resumed = true;
        restartIfPageLost();
    }

    @Override
    protected void onPause() {
        super.onPause();
        resumed = false;
    }

    @Override
    public void onWindowFocusChanged(boolean focused) {
        super.onWindowFocusChanged(focused);
        launch.onFocus(focused);
    }

    /** Not onPause: in split screen the app is paused and still in view. */
    @Override
    protected void onStop() {
        super.onStop();
        launch.onHidden();
        Events.visible(false);
    }

    /** For a change that the manifest cannot claim, Android would make a second activity here. */
    @Override
    protected void onDestroy() {
        if (isChangingConfigurations()) {
            startAfresh();
        }
        super.onDestroy();
    }

    /** From Android 13, by way of {@link Api33}. */
    @Override
    public void onBackPressed() {
        if (!launch.hasDrawn()) {
            device.leave();
        } else if (!bridge.takeInterruptedDrag()) {
            Events.back();
        }
    }

    @Override
    public void onConfigurationChanged(Configuration configuration) {
        super.onConfigurationChanged(configuration);
        frame.setFontScale(configuration.fontScale);
        report(configuration);
    }

    @Override
    protected void onNewIntent(Intent intent) {
        super.onNewIntent(intent);
        documents.receive(intent);
    }

    @Override
    protected void onActivityResult(int request, int result, Intent answer) {
        super.onActivityResult(request, result, answer);
        documents.onAnswer(request, result == RESULT_OK, answer == null ? null : answer.getData());
    }

    /** Behind another app the restart waits, so that a network game goes on meanwhile. */
    @Override
    protected void onPageLost(RustWebView page) {
        boolean settled =
                launch.hasDrawn() && SystemClock.elapsedRealtime() - startedAt >= SETTLED_MILLIS;
        if (resumed && !settled) {
            launch.fail(Failure.NO_PAGE, "The system ended the process that draws the page.");
        }
        frame.removePage();
        page.destroy();
        pageLost = true;
        documents.holdIncoming();
        restartIfPageLost();
    }

    @Override
    protected void onPageError(String message) {
        launch.onPageError(message);
    }

    /** Only a new process can make a new page. It opens with the saved game. */
    private void restartIfPageLost() {
        if (!pageLost || !resumed || documents.isSaving()) {
            return;
        }
        startAfresh();
        Process.killProcess(Process.myPid());
    }

    /** Asks for the activity that follows this process, and passes it what is still unread. */
    private void startAfresh() {
        try {
            startActivity(documents.withUnread(Intent.makeRestartActivityTask(getComponentName())));
        } catch (RuntimeException notOursToPassOn) {
            startActivity(Intent.makeRestartActivityTask(getComponentName()));
        }
    }

    private static void report(Configuration configuration) {
        Events.locale(Device.localeOf(configuration));
        Events.dark(isDark(configuration));
    }

    private static boolean isDark(Configuration configuration) {
        return (configuration.uiMode & Configuration.UI_MODE_NIGHT_MASK)
                == Configuration.UI_MODE_NIGHT_YES;
    }
}
