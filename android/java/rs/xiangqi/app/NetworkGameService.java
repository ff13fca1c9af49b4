package rs.xiangqi.app;

import android.app.Notification;
import android.app.NotificationChannel;
import android.app.NotificationManager;
import android.app.PendingIntent;
import android.app.Service;
import android.content.Context;
import android.content.Intent;
import android.os.IBinder;

/** Keeps Android from freezing the process while a network game goes on in the background. */
public final class NetworkGameService extends Service {
    private static final String CHANNEL = "network-game";
    private static final int NOTIFICATION = 1;

    /**
     * Starts the service, or changes its text. Not by startForegroundService, after which a stop
     * that comes before the service has started crashes the app.
     */
    static void start(Context context, String text) {
        context.startService(
                new Intent(context, NetworkGameService.class).putExtra(Intent.EXTRA_TEXT, text));
    }

    static void stop(Context context) {
        context.stopService(new Intent(context, NetworkGameService.class));
    }

    @Override
    public int onStartCommand(Intent intent, int flags, int startId) {
        try {
            startForeground(NOTIFICATION, notification(intent.getStringExtra(Intent.EXTRA_TEXT)));
        } catch (IllegalStateException | SecurityException refused) {
            // From Android 12, if the app went out of view before this ran.
            Events.failedWith(refused);
            stopSelf(startId);
        }
        // Without the activity there is no game to keep alive.
        return START_NOT_STICKY;
    }

    private Notification notification(String text) {
        String title = getString(R.string.network_game);
        NotificationManager manager = (NotificationManager) getSystemService(NOTIFICATION_SERVICE);
        manager.createNotificationChannel(
                new NotificationChannel(CHANNEL, title, NotificationManager.IMPORTANCE_LOW));
        PendingIntent backToGame = PendingIntent.getActivity(
                this, 0, new Intent(this, GameActivity.class), PendingIntent.FLAG_IMMUTABLE);
        return new Notification.Builder(this, CHANNEL)
                .setSmallIcon(R.drawable.notification)
                .setContentTitle(title)
                .setContentText(text)
                .setContentIntent(backToGame)
                .setOngoing(true)
                .build();
    }

    @Override
    public IBinder onBind(Intent intent) {
        return null;
    }
}
