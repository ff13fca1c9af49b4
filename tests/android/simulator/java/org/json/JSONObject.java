package org.json;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Enough for a text that has no escapes, under a name that is used once. */
public class JSONObject {
    private final String json;

    public JSONObject(String json) { this.json = json; }

    public boolean isNull(String name) { return getString(name) == null; }

    public String getString(String name) {
        Matcher pair = Pattern.compile('"' + name + "\":\"([^\"]*)").matcher(json);
        return pair.find() ? pair.group(1) : null;
    }
}
