package android.content;

public final class ComponentName {
    public ComponentName() {}
    public ComponentName(Context context, Class<?> component) {}
}
