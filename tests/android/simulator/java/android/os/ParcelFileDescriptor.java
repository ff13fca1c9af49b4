package android.os;

import java.io.File;
import java.io.FileNotFoundException;

public record ParcelFileDescriptor(File simFile) {
    public static int parseMode(String mode) { return mode.equals("r") ? 0x10000000 : 0x2c000000; }

    public static ParcelFileDescriptor open(File file, int mode) throws FileNotFoundException {
        boolean creates = (mode & 0x08000000) != 0;
        if (!creates && !file.isFile()) {
            throw new FileNotFoundException(file.getPath());
        }
        return new ParcelFileDescriptor(file);
    }
}
