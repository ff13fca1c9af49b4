package rs.xiangqi.app;

import android.content.ClipData;
import android.content.ContentResolver;
import android.content.Context;
import android.content.Intent;
import android.net.Uri;
import android.provider.MediaStore;
import java.io.File;

/**
 * The one file that the system's camera may write, through {@link SharedFiles}. It has a fixed name,
 * since Android often ends the app while the camera is open.
 */
final class Camera {
    private Camera() {}

    static File file(Context context) {
        return new File(context.getCacheDir(), "photo");
    }

    static Uri uri(Context context) {
        return Uri.parse(ContentResolver.SCHEME_CONTENT + "://" + SharedFiles.authority(context)
                + "/camera/photo.jpg?type=image%2Fjpeg");
    }

    static boolean isPhoto(Context context, Uri uri) {
        return uri != null && uri.toString().equals(uri(context).toString());
    }

    /** The camera is another app, so this one needs no permission. */
    static Intent intent(Context context) {
        Intent capture = new Intent(MediaStore.ACTION_IMAGE_CAPTURE)
                .putExtra(MediaStore.EXTRA_OUTPUT, uri(context))
                .addFlags(Intent.FLAG_GRANT_READ_URI_PERMISSION
                        | Intent.FLAG_GRANT_WRITE_URI_PERMISSION);
        // The right to write travels with the clip.
        capture.setClipData(ClipData.newRawUri("", uri(context)));
        return capture;
    }
}
