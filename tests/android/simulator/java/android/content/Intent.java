package android.content;

import android.net.Uri;
import android.os.Parcelable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

public class Intent {
    private final Map<String, Object> extras = new TreeMap<>();
    private String action;
    private String type;
    private Uri data;
    private int flags;
    private boolean restarts;
    Class<?> component;

    public Intent(String action) { this.action = action; }
    public Intent(Context context, Class<?> component) { this.component = component; }

    public static Intent makeRestartActivityTask(ComponentName activity) {
        Intent intent = new Intent("android.intent.action.MAIN");
        intent.restarts = true;
        return intent;
    }

    public static Intent createChooser(Intent target, CharSequence title) {
        return new Intent("chooser of " + target);
    }

    public String getAction() { return action; }
    public Uri getData() { return data; }
    public int getFlags() { return flags; }
    public String getStringExtra(String name) { return (String) extras.get(name); }
    public CharSequence getCharSequenceExtra(String name) {
        return (CharSequence) extras.get(name);
    }
    public Parcelable getParcelableExtra(String name) { return (Parcelable) extras.get(name); }
    public Intent addCategory(String category) { return this; }
    public void setClipData(ClipData clip) {}
    public Intent putExtra(String name, String value) {
        return with(() -> extras.put(name, value));
    }
    public Intent putExtra(String name, Parcelable value) {
        return with(() -> extras.put(name, value));
    }
    public Intent addFlags(int more) { return with(() -> flags |= more); }
    public Intent setAction(String newAction) { return with(() -> action = newAction); }
    public Intent setType(String newType) { return with(() -> type = newType); }
    public Intent setData(Uri newData) { return with(() -> data = newData); }

    /** For phone.py, which starts the activity in a new process. */
    String[] simFields() {
        List<String> fields = new ArrayList<>(List.of("activity", component.getName()));
        extras.forEach((name, value) -> fields.addAll(List.of(name, value.toString())));
        return fields.toArray(String[]::new);
    }

    @Override
    public String toString() {
        return (restarts ? "restart " : "") + action + " " + type + " flags=" + flags + " " + extras
                + (data == null ? "" : " " + data);
    }

    private Intent with(Runnable change) {
        change.run();
        return this;
    }
}
