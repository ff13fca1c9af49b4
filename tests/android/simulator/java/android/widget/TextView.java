package android.widget;

import android.content.Context;
import android.view.View;

/** A text or a button of a layout, which goes by the name of its id. */
public class TextView extends View {
    private final int id;
    private final String name;
    private OnClickListener listener;

    public TextView(Context context, int id, String name) {
        super(context);
        this.id = id;
        this.name = name;
    }

    @Override public int getId() { return id; }
    public final void setText(CharSequence text) { simChange(name + " says " + text); }
    public void setVisibility(int visibility) { simChange(name + " shows " + (visibility == 0)); }
    public void setOnClickListener(OnClickListener newListener) { listener = newListener; }
    public void simClick() { listener.onClick(this); }
}
