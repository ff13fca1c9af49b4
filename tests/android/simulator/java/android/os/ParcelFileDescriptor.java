package android.os;

import java.io.File;
import java.io.FileNotFoundException;

public record ParcelFileDescriptor(File simFile) {
    public static ParcelFileDescriptor open(File file, int mode) throws FileNotFoundException {
        if (!file.isFile()) {
            throw new FileNotFoundException(file.getPath());
        }
        return new ParcelFileDescriptor(file);
    }
}
