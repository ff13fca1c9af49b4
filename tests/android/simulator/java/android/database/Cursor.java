package android.database;

import java.io.Closeable;

public interface Cursor extends Closeable {
    boolean moveToFirst();
    int getColumnIndexOrThrow(String column);
    String getString(int column);
    @Override void close();
}
