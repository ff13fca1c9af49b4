package android.os;

import java.util.Locale;

public record LocaleList(Locale first) {
    public Locale get(int index) { return index == 0 ? first : null; }
}
