package rs.xiangqi.app;

import android.app.Activity;
import android.content.ActivityNotFoundException;
import android.content.ClipData;
import android.content.ContentResolver;
import android.content.Intent;
import android.database.Cursor;
import android.net.Uri;
import android.provider.OpenableColumns;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;

/** Carries files into and out of the app, through the system's pickers and other apps. */
final class Documents {
    private static final int NO_ANSWER = -1;
    private static final int PICK = 1;
    private static final int SAVE = 2;
    private static final int PICK_PICTURE = 3;
    private static final int TAKE_PHOTO = 4;
    private static final int MOST_MEGABYTES = 1024;
    private static final long MOST_BYTES = (long) MOST_MEGABYTES << 20;
    private static final String INCOMING = "incoming";

    private final Activity activity;
    /** A file may come from the cloud and take its time, which must not hold up another. */
    private final Executor background = Executors.newCachedThreadPool();
    /** The last file or text that came in, until the controller has it. */
    private final AtomicReference<Intent> unread = new AtomicReference<>();
    private final AtomicInteger saving = new AtomicInteger();
    private final Runnable afterSaving;
    private boolean holding;

    /** {@code afterSaving} runs on the main thread when a file is written, or cannot be. */
    Documents(Activity activity, Runnable afterSaving) {
        this.activity = activity;
        this.afterSaving = afterSaving;
    }

    /** Work for the background, whose failure the player is told of. */
    private abstract static class Transfer implements Runnable {
        abstract void transfer() throws IOException;

        @Override
        public final void run() {
            try {
                transfer();
            } catch (IOException | RuntimeException error) {
                Events.failedWith(error);
            }
        }
    }

    /** Deletes the copies of files and pictures that a kill left behind. */
    void sweep() {
        File[] files = activity.getCacheDir().listFiles();
        for (File file : files == null ? new File[0] : files) {
            if (file.getName().startsWith(INCOMING)) {
                file.delete();
            }
        }
    }

    /** Takes what another app opened with this one, or shared to it. */
    void receive(Intent intent) {
        String action = intent.getAction();
        if (!Intent.ACTION_VIEW.equals(action) && !Intent.ACTION_SEND.equals(action)) {
            return;
        }
        receive(intent, false);
    }

    void receivePicture(Uri file) {
        receive(new Intent(Intent.ACTION_VIEW).setData(file), true);
    }

    private void receive(final Intent intent, final boolean isPicture) {
        unread.set(intent);
        if (holding) {
            return;
        }
        background.execute(new Transfer() {
            @Override
            void transfer() throws IOException {
                try {
                    String text = textIn(intent);
                    if (text != null) {
                        Events.pasted(text);
                    } else {
                        read(fileIn(intent), isPicture);
                    }
                } finally {
                    unread.compareAndSet(intent, null);
                }
            }
        });
    }

    /** This process can show nothing more, so what comes in is left for the next. */
    void holdIncoming() {
        holding = true;
    }

    /** Makes the intent carry what is unread, and the right to read it. */
    Intent withUnread(Intent restart) {
        Intent intent = unread.get();
        if (intent == null) {
            return restart;
        }
        String text = textIn(intent);
        if (text != null) {
            return restart.setAction(Intent.ACTION_SEND).putExtra(Intent.EXTRA_TEXT, text);
        }
        return restart.setAction(Intent.ACTION_VIEW)
                .setData(fileIn(intent))
                .addFlags(Intent.FLAG_GRANT_READ_URI_PERMISSION);
    }

    boolean isSaving() {
        return saving.get() > 0;
    }

    /** Any type, since records are told by their content. */
    void pick() {
        activity.startActivityForResult(picker(Intent.ACTION_OPEN_DOCUMENT, "*/*"), PICK);
    }

    /** Galleries answer this, and so does the photo picker where there is one. */
    void pickPicture() {
        activity.startActivityForResult(picker(Intent.ACTION_GET_CONTENT, "image/*"), PICK_PICTURE);
    }

    void takePhoto() {
        Camera.file(activity).delete();
        try {
            activity.startActivityForResult(Camera.intent(activity), TAKE_PHOTO);
        } catch (ActivityNotFoundException none) {
            Events.failed(activity.getString(R.string.no_camera));
        }
    }

    /**
     * Takes over the file at the path. It waits under a fixed name, since the system may end the
     * app while its picker is up.
     */
    void save(final String name, final String mediaType, final String path) {
        background.execute(new Transfer() {
            @Override
            void transfer() throws IOException {
                move(path, waitingToBeSaved());
                open(picker(Intent.ACTION_CREATE_DOCUMENT, mediaType)
                        .putExtra(Intent.EXTRA_TITLE, name), SAVE);
            }
        });
    }

    /** Takes over the file at the path. */
    void share(final String name, final String mediaType, final String path) {
        background.execute(new Transfer() {
            @Override
            void transfer() throws IOException {
                File file = SharedFiles.newFile(activity);
                move(path, file);
                Uri uri = SharedFiles.uriOf(activity, file, name, mediaType);
                Intent send = new Intent(Intent.ACTION_SEND)
                        .setType(mediaType)
                        .putExtra(Intent.EXTRA_STREAM, uri)
                        .addFlags(Intent.FLAG_GRANT_READ_URI_PERMISSION);
                // The right to read travels with the clip, which the chooser previews.
                send.setClipData(ClipData.newRawUri(name, uri));
                open(Intent.createChooser(send, null), NO_ANSWER);
            }
        });
    }

    /** A picker or the camera has closed. The file is null unless it named one. */
    void onAnswer(int request, boolean isAccepted, Uri file) {
        if (request == TAKE_PHOTO) {
            if (isAccepted && Camera.file(activity).length() > 0) {
                receivePicture(Camera.uri(activity));
                return;
            }
            Camera.file(activity).delete();
        }
        if (!isAccepted || file == null) {
            return;
        }
        if (request == PICK) {
            receive(new Intent(Intent.ACTION_VIEW).setData(file));
        } else if (request == PICK_PICTURE || request == TAKE_PHOTO) {
            // Some cameras keep the photo themselves, and only say where.
            receivePicture(file);
        } else if (request == SAVE) {
            saveTo(file);
        }
    }

    private void saveTo(final Uri file) {
        saving.incrementAndGet();
        background.execute(new Transfer() {
            @Override
            void transfer() throws IOException {
                try {
                    finishSaving(file);
                } finally {
                    saving.decrementAndGet();
                    activity.runOnUiThread(afterSaving);
                }
            }
        });
    }

    private static Uri fileIn(Intent intent) {
        return Intent.ACTION_SEND.equals(intent.getAction())
                ? intent.<Uri>getParcelableExtra(Intent.EXTRA_STREAM)
                : intent.getData();
    }

    /** Null unless text was shared with no file. */
    private static String textIn(Intent intent) {
        if (!Intent.ACTION_SEND.equals(intent.getAction()) || fileIn(intent) != null) {
            return null;
        }
        CharSequence text = intent.getCharSequenceExtra(Intent.EXTRA_TEXT);
        return text == null ? null : text.toString();
    }

    private static Intent picker(String action, String mediaType) {
        return new Intent(action).addCategory(Intent.CATEGORY_OPENABLE).setType(mediaType);
    }

    private void open(final Intent intent, final int request) {
        activity.runOnUiThread(new Transfer() {
            @Override
            void transfer() {
                activity.startActivityForResult(intent, request);
            }
        });
    }

    /** Only content: by a file: URI another app could name this one's private files. */
    private void read(Uri file, boolean isPicture) throws IOException {
        if (file == null || !ContentResolver.SCHEME_CONTENT.equals(file.getScheme())) {
            throw unavailable();
        }
        if (Camera.isPhoto(activity, file)) {
            Events.picture(Camera.file(activity).getPath());
            Camera.file(activity).delete();
            return;
        }
        if (sizeOf(file) > MOST_BYTES) {
            throw tooLarge();
        }
        // A ZIP is read from its end, which a provider's stream may not allow.
        File copy = File.createTempFile(INCOMING, null, activity.getCacheDir());
        try {
            try (InputStream input = activity.getContentResolver().openInputStream(file);
                    OutputStream output = new FileOutputStream(copy)) {
                if (input == null) {
                    throw unavailable();
                }
                if (!copy(input, output, MOST_BYTES)) {
                    throw tooLarge();
                }
            }
            if (isPicture) {
                Events.picture(copy.getPath());
            } else {
                Events.opened(nameOf(file), copy.getPath());
            }
        } finally {
            // The app has it open, and so keeps it for as long as it needs.
            copy.delete();
        }
    }

    private String nameOf(Uri file) {
        String name = ask(file, OpenableColumns.DISPLAY_NAME);
        String last = file.getLastPathSegment();
        return name != null ? name : last != null ? last : "";
    }

    /** Zero where it is not known beforehand. */
    private long sizeOf(Uri file) {
        try {
            return Long.parseLong(ask(file, OpenableColumns.SIZE));
        } catch (NumberFormatException unknown) {
            return 0;
        }
    }

    /** Not every app answers queries, and a record is worth having all the same. */
    private String ask(Uri file, String column) {
        String[] columns = {column};
        try (Cursor row = activity.getContentResolver().query(file, columns, null, null, null)) {
            boolean isKnown = row != null && row.moveToFirst();
            return isKnown ? row.getString(row.getColumnIndexOrThrow(column)) : null;
        } catch (RuntimeException unanswered) {
            return null;
        }
    }

    private void finishSaving(Uri file) throws IOException {
        try (InputStream input = new FileInputStream(waitingToBeSaved());
                OutputStream output = openToReplace(file)) {
            if (output == null) {
                throw unavailable();
            }
            copy(input, output, Long.MAX_VALUE);
        }
        waitingToBeSaved().delete();
        Events.saved();
    }

    /** Plain "w" may leave the tail of a longer file, but not every provider knows "wt". */
    private OutputStream openToReplace(Uri file) throws IOException {
        try {
            return activity.getContentResolver().openOutputStream(file, "wt");
        } catch (FileNotFoundException | IllegalArgumentException
                | UnsupportedOperationException unknownMode) {
            return activity.getContentResolver().openOutputStream(file, "w");
        }
    }

    private File waitingToBeSaved() {
        return new File(activity.getCacheDir(), "waiting-to-be-saved");
    }

    private IOException unavailable() {
        return new IOException(activity.getString(R.string.file_unavailable));
    }

    private IOException tooLarge() {
        return new IOException(activity.getString(R.string.file_too_large, MOST_MEGABYTES));
    }

    private static void move(String path, File to) throws IOException {
        if (!new File(path).renameTo(to)) {
            throw new FileNotFoundException(path);
        }
    }

    /** Answers false, and stops, if there is more than the limit. */
    private static boolean copy(InputStream input, OutputStream output, long limit)
            throws IOException {
        byte[] buffer = new byte[1 << 16];
        long total = 0;
        for (int count = input.read(buffer); count >= 0; count = input.read(buffer)) {
            total += count;
            if (total > limit) {
                return false;
            }
            output.write(buffer, 0, count);
        }
        return true;
    }
}
