package rs.xiangqi.app;

import android.app.Activity;
import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.ContentResolver;
import android.content.Context;
import android.content.Intent;
import android.content.res.Configuration;
import android.net.Uri;
import android.net.wifi.WifiManager;
import android.os.Build;
import android.view.HapticFeedbackConstants;

/**
 * What the app asks of the phone: see src/host/android/device.rs, which calls these by name.
 *
 * <p>Rust queues its requests and calls {@link #wake}. The requests then run on the main thread,
 * and Rust turns what one throws into a message for the player.
 */
public final class Device {
    private final Activity activity;
    private final PageFrame frame;
    private final Documents documents;
    private final Caller caller;
    private WifiManager.MulticastLock multicastLock;

    Device(Activity activity, PageFrame frame, Documents documents) {
        this.activity = activity;
        this.frame = frame;
        this.documents = documents;
        caller = new Caller(activity.getApplicationContext());
    }

    // From any thread.

    public String dataFolder() {
        return activity.getFilesDir().getPath();
    }

    public String cacheFolder() {
        return activity.getCacheDir().getPath();
    }

    public SoundTrack soundTrack() {
        return new SoundTrack();
    }

    public String locale() {
        return localeOf(activity.getResources().getConfiguration());
    }

    static String localeOf(Configuration configuration) {
        return configuration.getLocales().get(0).toLanguageTag();
    }

    public void wake() {
        activity.runOnUiThread(new Runnable() {
            @Override
            public void run() {
                performRequests();
            }
        });
    }

    private native void performRequests();

    // On the main thread.

    /** As touch feedback, which needs no permission and obeys the system's setting. */
    public void vibrate(boolean heavy) {
        frame.performHapticFeedback(
                heavy ? HapticFeedbackConstants.LONG_PRESS : HapticFeedbackConstants.VIRTUAL_KEY);
    }

    public void speak(String text, String languageTag) {
        caller.say(text, languageTag);
    }

    public void stopSpeaking() {
        caller.close();
    }

    public void keepAwake(boolean awake) {
        frame.setKeepScreenOn(awake);
    }

    public void darkBars(boolean dark) {
        frame.setDark(dark);
    }

    public void shareText(String text) {
        Intent send = new Intent(Intent.ACTION_SEND).setType("text/plain");
        activity.startActivity(Intent.createChooser(send.putExtra(Intent.EXTRA_TEXT, text), null));
    }

    public void shareFile(String name, String mediaType, String path) {
        documents.share(name, mediaType, path);
    }

    public void saveFile(String name, String mediaType, String path) {
        documents.save(name, mediaType, path);
    }

    public void pickFile() {
        documents.pick();
    }

    public void takePhoto() {
        documents.takePhoto();
    }

    public void pickPicture() {
        documents.pickPicture();
    }

    public void pastePicture() {
        ClipData clip = clipboard().getPrimaryClip();
        Uri picture = clip == null || clip.getItemCount() == 0 ? null : clip.getItemAt(0).getUri();
        if (picture != null && ContentResolver.SCHEME_CONTENT.equals(picture.getScheme())) {
            documents.receivePicture(picture);
        } else {
            Events.pasted("");
        }
    }

    public void copy(String text) {
        String label = activity.getString(R.string.app_name);
        clipboard().setPrimaryClip(ClipData.newPlainText(label, text));
        // From Android 13 the system confirms a copy by itself.
        if (Build.VERSION.SDK_INT < 33) {
            Events.copied();
        }
    }

    public void paste() {
        ClipData clip = clipboard().getPrimaryClip();
        CharSequence text =
                clip == null || clip.getItemCount() == 0 ? null : clip.getItemAt(0).getText();
        Events.pasted(text == null ? "" : text.toString());
    }

    public void stayAlive(String text) {
        NetworkGameService.start(activity, text);
    }

    public void stopStayingAlive() {
        NetworkGameService.stop(activity);
    }

    /** Without the lock, Wi-Fi drops the packets in which other phones announce their games. */
    public void multicast(boolean listening) {
        if (multicastLock == null) {
            WifiManager wifi = (WifiManager)
                    activity.getApplicationContext().getSystemService(Context.WIFI_SERVICE);
            if (wifi == null) {
                return;
            }
            multicastLock = wifi.createMulticastLock("xiangqi");
            multicastLock.setReferenceCounted(false);
        }
        if (listening) {
            multicastLock.acquire();
        } else {
            multicastLock.release();
        }
    }

    /** The activity lives on behind the launcher, so that coming back is instant. */
    public void leave() {
        activity.moveTaskToBack(true);
    }

    private ClipboardManager clipboard() {
        return (ClipboardManager) activity.getSystemService(Context.CLIPBOARD_SERVICE);
    }
}
