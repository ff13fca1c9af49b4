package android.content;

import android.app.ActivityManager;
import android.app.NotificationManager;
import android.app.Service;
import android.content.pm.PackageManager;
import android.content.res.AssetManager;
import android.content.res.Configuration;
import android.content.res.Resources;
import android.net.wifi.WifiManager;
import java.io.File;
import sim.Driver;
import sim.MainThread;
import sim.Phone;

public class Context {
    private static final ClipboardManager CLIPBOARD = new ClipboardManager();
    private static Service running;

    private Configuration configuration = Phone.configuration;

    public Context getApplicationContext() { return new Context(); }
    public Resources getResources() { return new Resources(); }
    public AssetManager getAssets() { return new AssetManager(); }
    public ContentResolver getContentResolver() { return new ContentResolver(); }
    public File getFilesDir() { return Phone.folder("files"); }
    public File getCacheDir() { return Phone.folder("cache"); }
    public File getNoBackupFilesDir() { return Phone.folder("no_backup"); }
    public final String getString(int id) { return Phone.resource(id, configuration.locale); }
    public final String getString(int id, Object... values) {
        return getString(id).formatted(values);
    }
    public final int getColor(int id) { return Long.decode(getString(id)).intValue(); }
    public String getPackageName() { return Phone.fact("package"); }
    public PackageManager getPackageManager() { return new PackageManager(); }

    public Context createConfigurationContext(Configuration chosen) {
        Context context = new Context();
        context.configuration = chosen;
        return context;
    }

    public void startActivity(Intent intent) {
        if (intent.getData() != null && "file".equals(intent.getData().getScheme())) {
            throw new RuntimeException("FileUriExposedException");
        }
        if (Phone.hasFault("no-camera") && intent.toString().contains("IMAGE_CAPTURE")) {
            throw new ActivityNotFoundException();
        }
        if (intent.component != null) {
            if (!Phone.declares("activity=" + intent.component.getName())) {
                throw new ActivityNotFoundException();
            }
            Driver.send(intent.simFields());
        }
        Driver.note("started " + intent);
    }

    public Object getSystemService(String name) {
        return switch (name) {
            case "activity" -> new ActivityManager();
            case "clipboard" -> CLIPBOARD;
            case "notification" -> new NotificationManager();
            case "wifi" -> new WifiManager();
            default -> null;
        };
    }

    public ComponentName startService(Intent intent) {
        if (!Phone.visible && running == null) {
            throw new IllegalStateException("Not allowed to start service: app is in background");
        }
        if (!Phone.declares("service=" + intent.component.getName())) {
            return null;
        }
        if (running == null) {
            running = (Service) Phone.instantiate(intent.component.getName());
        }
        Service service = running;
        MainThread.post(() -> service.onStartCommand(intent, 0, 1));
        return new ComponentName();
    }

    public boolean stopService(Intent intent) {
        boolean wasRunning = running != null;
        running = null;
        Driver.note("service stopped");
        return wasRunning;
    }
}
