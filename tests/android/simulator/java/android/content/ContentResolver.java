package android.content;

import android.database.Cursor;
import android.database.MatrixCursor;
import android.net.Uri;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import sim.MainThread;
import sim.Phone;

/** Serves content://documents/NAME from a folder, as another app would. */
public class ContentResolver {
    public final InputStream openInputStream(Uri uri) throws FileNotFoundException {
        return new FileInputStream(fileAt(uri));
    }

    public final OutputStream openOutputStream(Uri uri, String mode) throws IOException {
        RandomAccessFile file = new RandomAccessFile(fileAt(uri), "rw");
        // The reference leaves it to each provider whether "w" alone truncates.
        if (mode.contains("t")) {
            file.setLength(0);
        }
        return new FileOutputStream(file.getFD());
    }

    public final Cursor query(
            Uri uri, String[] columns, String where, String[] values, String order) {
        MatrixCursor table = new MatrixCursor(columns, 1);
        table.newRow().add("_display_name", uri.getLastPathSegment())
                .add("_size", String.valueOf(fileAt(uri).length()));
        return table;
    }

    private static File fileAt(Uri uri) {
        if (MainThread.isCurrent()) {
            throw new Error("Application Not Responding: a provider may take any time to answer");
        }
        return new File(Phone.folder("documents"), uri.getLastPathSegment());
    }
}
