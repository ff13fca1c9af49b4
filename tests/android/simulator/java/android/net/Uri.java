package android.net;

import android.os.Parcel;
import android.os.Parcelable;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

public class Uri implements Parcelable {
    private static final Pattern PARTS = Pattern.compile(
            "(?:([^:/?#]+):)?(?://([^/?#]*))?([^?#]*)(?:\\?([^#]*))?.*", Pattern.DOTALL);

    private final Matcher parts;

    private Uri(String text) {
        parts = PARTS.matcher(text);
        parts.matches();
    }

    public static Uri parse(String text) { return new Uri(text); }
    public static String encode(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8).replace("+", "%20");
    }
    public static String decode(String text) {
        return URLDecoder.decode(text, StandardCharsets.UTF_8);
    }
    public String getScheme() { return parts.group(1); }
    public String getAuthority() { return parts.group(2); }

    public List<String> getPathSegments() {
        return Stream.of(parts.group(3).split("/")).filter(part -> !part.isEmpty())
                .map(Uri::decode).toList();
    }

    public String getLastPathSegment() {
        return getPathSegments().stream().reduce(null, (earlier, later) -> later);
    }

    public String getQueryParameter(String key) {
        Matcher pair = Pattern.compile("(?:^|&)" + key + "=([^&]*)").matcher("" + parts.group(4));
        return pair.find() ? decode(pair.group(1)) : null;
    }

    @Override public String toString() { return parts.group(); }
    @Override public int describeContents() { return 0; }
    @Override public void writeToParcel(Parcel parcel, int flags) {}
}
