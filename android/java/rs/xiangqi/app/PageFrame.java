package rs.xiangqi.app;

import android.app.Activity;
import android.graphics.Insets;
import android.view.View;
import android.view.Window;
import android.view.WindowInsets;
import android.view.WindowInsetsController;
import android.webkit.WebView;
import android.widget.FrameLayout;

/** Holds the page clear of the bars, the cut-out and the keyboard, and paints what lies around. */
final class PageFrame extends FrameLayout {
    private static final int LIGHT_BARS = WindowInsetsController.APPEARANCE_LIGHT_STATUS_BARS
            | WindowInsetsController.APPEARANCE_LIGHT_NAVIGATION_BARS;
    private static final int LIGHT_BAR_FLAGS =
            SYSTEM_UI_FLAG_LIGHT_STATUS_BAR | SYSTEM_UI_FLAG_LIGHT_NAVIGATION_BAR;

    private final Window window;
    /** Null until wry has made it, and after the system has ended it. */
    private WebView page;
    private int paper;

    PageFrame(Activity activity) {
        super(activity);
        window = activity.getWindow();
    }

    @Override
    public WindowInsets onApplyWindowInsets(WindowInsets insets) {
        Insets covered = insets.getInsets(WindowInsets.Type.systemBars()
                | WindowInsets.Type.displayCutout() | WindowInsets.Type.ime());
        setPadding(covered.left, covered.top, covered.right, covered.bottom);
        return WindowInsets.CONSUMED;
    }

    void setPage(WebView page) {
        this.page = page;
        page.setBackgroundColor(paper);
    }

    void removePage() {
        removeView(page);
        page = null;
    }

    /** A WebView reads the system's font size only when it is made. */
    void setFontScale(float scale) {
        if (page != null) {
            page.getSettings().setTextZoom(Math.round(100 * scale));
        }
    }

    void setDark(boolean dark) {
        paper = getContext().getColor(dark ? R.color.paper_dark : R.color.paper_light);
        setBackgroundColor(paper);
        if (page != null) {
            page.setBackgroundColor(paper);
        }
        // On Android 11 the flags that the theme set overrule the controller, so both are set.
        View decor = window.getDecorView();
        int otherFlags = decor.getSystemUiVisibility() & ~LIGHT_BAR_FLAGS;
        decor.setSystemUiVisibility(dark ? otherFlags : otherFlags | LIGHT_BAR_FLAGS);
        window.getInsetsController().setSystemBarsAppearance(dark ? 0 : LIGHT_BARS, LIGHT_BARS);
    }
}
