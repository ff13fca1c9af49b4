package android.app;

import android.content.Context;
import android.content.Intent;
import sim.Phone;

public final class PendingIntent {
    private static final int MUTABLE_OR_IMMUTABLE = 1 << 25 | 1 << 26;

    public static PendingIntent getActivity(
            Context context, int request, Intent intent, int flags) {
        if (Phone.API >= 31 && (flags & MUTABLE_OR_IMMUTABLE) == 0) {
            throw new IllegalArgumentException("FLAG_IMMUTABLE or FLAG_MUTABLE is required");
        }
        return new PendingIntent();
    }
}
