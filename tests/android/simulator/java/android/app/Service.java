package android.app;

import android.content.Context;
import android.content.Intent;
import sim.Driver;
import sim.Phone;

public abstract class Service extends Context {
    public abstract int onStartCommand(Intent intent, int flags, int startId);

    public final void startForeground(int id, Notification notification) {
        Phone.requirePermission("FOREGROUND_SERVICE");
        if (Phone.API >= 34) {
            if (!Phone.declares("foregroundServiceType=connectedDevice")) {
                throw new IllegalStateException("MissingForegroundServiceTypeException");
            }
            Phone.requirePermission("FOREGROUND_SERVICE_CONNECTED_DEVICE");
            // Or one of the others that the type accepts, of which the app has no need.
            Phone.requirePermission("CHANGE_WIFI_MULTICAST_STATE");
        }
        if (id == 0 || notification.icon == 0
                || !NotificationManager.CHANNELS.contains(notification.channel)) {
            throw new Error("Bad notification for startForeground");
        }
        Driver.note("service in foreground: " + notification.text);
    }

    public final void stopSelf(int startId) { stopService(null); }
}
