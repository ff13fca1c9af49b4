package android.content.res;

import android.os.LocaleList;
import java.util.Locale;

public final class Configuration {
    public float fontScale = 1;
    public int uiMode = 0x11;
    public Locale locale = Locale.US;

    public Configuration() {}
    public Configuration(Configuration other) { locale = other.locale; }

    public void setLocale(Locale newLocale) { locale = newLocale; }
    public LocaleList getLocales() { return new LocaleList(locale); }
}
