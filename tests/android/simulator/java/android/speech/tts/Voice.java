package android.speech.tts;

import java.util.Locale;
import java.util.Set;

public class Voice {
    private final String name;
    private final Locale locale;
    private final int quality;

    /** Its name says whether it is remote, or has yet to be downloaded. */
    Voice(String name, String tag, int quality) {
        this.name = name;
        this.locale = Locale.forLanguageTag(tag);
        this.quality = quality;
    }

    public String getName() { return name; }
    public Locale getLocale() { return locale; }
    public int getQuality() { return quality; }
    public boolean isNetworkConnectionRequired() { return name.endsWith("remote"); }
    public Set<String> getFeatures() { return name.endsWith("absent") ? Set.of("notInstalled") : Set.of(); }
}
