package android.content;

import android.database.Cursor;
import android.net.Uri;
import android.os.ParcelFileDescriptor;
import java.io.FileNotFoundException;

public abstract class ContentProvider {
    public final Context getContext() { return new Context(); }
    public abstract String getType(Uri uri);
    public abstract ParcelFileDescriptor openFile(Uri uri, String mode)
            throws FileNotFoundException;
    public abstract Cursor query(
            Uri uri, String[] columns, String where, String[] values, String order);
}
