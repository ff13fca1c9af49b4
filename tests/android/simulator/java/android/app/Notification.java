package android.app;

import android.content.Context;

public class Notification {
    String channel;
    int icon;
    CharSequence text;

    public static class Builder {
        private final Notification built = new Notification();

        public Builder(Context context, String channel) { built.channel = channel; }
        public Builder setContentTitle(CharSequence title) { return this; }
        public Builder setContentIntent(PendingIntent intent) { return this; }
        public Builder setOngoing(boolean ongoing) { return this; }
        public Notification build() { return built; }

        public Builder setSmallIcon(int icon) {
            built.icon = icon;
            return this;
        }

        public Builder setContentText(CharSequence text) {
            built.text = text;
            return this;
        }
    }
}
