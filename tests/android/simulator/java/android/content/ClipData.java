package android.content;

import android.net.Uri;

public class ClipData {
    private final CharSequence text;

    private ClipData(CharSequence text) { this.text = text; }

    public static ClipData newPlainText(CharSequence label, CharSequence text) {
        return new ClipData(text);
    }
    public static ClipData newRawUri(CharSequence label, Uri uri) { return new ClipData(null); }
    public int getItemCount() { return 1; }
    public Item getItemAt(int index) { return new Item(text); }

    public record Item(CharSequence getText) {}
}
