package rs.xiangqi.app;

import android.content.ContentProvider;
import android.content.ContentResolver;
import android.content.ContentValues;
import android.content.Context;
import android.database.Cursor;
import android.database.MatrixCursor;
import android.net.Uri;
import android.os.ParcelFileDescriptor;
import android.provider.OpenableColumns;
import java.io.File;
import java.io.FileNotFoundException;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;

/**
 * Lets the app that the player chose read a shared file, at content://AUTHORITY/ID/NAME?type=TYPE.
 * On disk a file goes by its id alone, so no name can lead out of the folder. It also lets the
 * {@link Camera} write its photo.
 */
public final class SharedFiles extends ContentProvider {
    private static final String[] COLUMNS = {OpenableColumns.DISPLAY_NAME, OpenableColumns.SIZE};

    /** A mail app may read its attachment only when it sends it. */
    private static final long KEPT_MILLIS = TimeUnit.DAYS.toMillis(1);

    /** Names a file to be shared, and clears away those shared long ago. */
    static File newFile(Context context) {
        File folder = folder(context);
        folder.mkdirs();
        File[] earlier = folder.listFiles();
        for (File file : earlier != null ? earlier : new File[0]) {
            if (System.currentTimeMillis() - file.lastModified() > KEPT_MILLIS) {
                file.delete();
            }
        }
        return new File(folder, UUID.randomUUID().toString());
    }

    static Uri uriOf(Context context, File file, String name, String mediaType) {
        return Uri.parse(ContentResolver.SCHEME_CONTENT + "://" + authority(context) + "/"
                + file.getName() + "/" + Uri.encode(name) + "?type=" + Uri.encode(mediaType));
    }

    static String authority(Context context) {
        return context.getPackageName() + ".shared";
    }

    private static File folder(Context context) {
        return new File(context.getCacheDir(), "shared");
    }

    private File fileAt(Uri uri) throws FileNotFoundException {
        if (Camera.isPhoto(getContext(), uri)) {
            return Camera.file(getContext());
        }
        List<String> path = uri.getPathSegments();
        if (path.size() != 2 || !path.get(0).matches("[0-9a-f-]{36}")) {
            throw new FileNotFoundException(uri.toString());
        }
        return new File(folder(getContext()), path.get(0));
    }

    @Override
    public boolean onCreate() {
        return true;
    }

    @Override
    public String getType(Uri uri) {
        return uri.getQueryParameter("type");
    }

    @Override
    public ParcelFileDescriptor openFile(Uri uri, String mode) throws FileNotFoundException {
        if (!mode.equals("r") && !Camera.isPhoto(getContext(), uri)) {
            throw new SecurityException("A shared file can only be read");
        }
        return ParcelFileDescriptor.open(fileAt(uri), ParcelFileDescriptor.parseMode(mode));
    }

    /** Columns other than the name and the size are null. */
    @Override
    public Cursor query(Uri uri, String[] columns, String where, String[] values, String order) {
        MatrixCursor table = new MatrixCursor(columns != null ? columns : COLUMNS, 1);
        try {
            long size = fileAt(uri).length();
            table.newRow()
                    .add(OpenableColumns.DISPLAY_NAME, uri.getLastPathSegment())
                    .add(OpenableColumns.SIZE, size);
            return table;
        } catch (FileNotFoundException notOurs) {
            return table;
        }
    }

    @Override
    public Uri insert(Uri uri, ContentValues row) {
        throw new UnsupportedOperationException();
    }

    @Override
    public int update(Uri uri, ContentValues row, String where, String[] values) {
        return 0;
    }

    @Override
    public int delete(Uri uri, String where, String[] values) {
        return 0;
    }
}
