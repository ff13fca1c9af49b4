package android.app;

import java.util.HashSet;
import java.util.Set;

public class NotificationManager {
    static final Set<String> CHANNELS = new HashSet<>();

    public void createNotificationChannel(NotificationChannel channel) { CHANNELS.add(channel.id); }
}
