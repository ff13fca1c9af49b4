package android.content.res;

import android.os.LocaleList;
import java.util.Locale;

public final class Configuration {
    public float fontScale = 1;
    public int uiMode = 0x11;
    public Locale locale = Locale.US;

    public LocaleList getLocales() { return new LocaleList(locale); }
}
