package android.content;

import android.net.Uri;

public class ClipData {
    private final Item item;

    private ClipData(Item item) { this.item = item; }

    public static ClipData newPlainText(CharSequence label, CharSequence text) {
        return new ClipData(new Item(text, null));
    }
    public static ClipData newRawUri(CharSequence label, Uri uri) {
        return new ClipData(new Item(null, uri));
    }
    public int getItemCount() { return 1; }
    public Item getItemAt(int index) { return item; }

    public record Item(CharSequence getText, Uri getUri) {}
}
