package rs.xiangqi.app;

import android.app.Activity;
import android.os.Build;
import android.view.View;
import android.view.Window;
import android.view.WindowInsets;
import android.webkit.WebView;
import android.widget.FrameLayout;

/** Holds the page clear of the bars, the cut-out and the keyboard, and paints what lies around. */
final class PageFrame extends FrameLayout {
    private static final int UNDER_BARS_FLAGS = SYSTEM_UI_FLAG_LAYOUT_STABLE
            | SYSTEM_UI_FLAG_LAYOUT_FULLSCREEN | SYSTEM_UI_FLAG_LAYOUT_HIDE_NAVIGATION;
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

    /** Once it is the window's content. */
    void extendUnderBars() {
        if (Build.VERSION.SDK_INT >= 30) {
            Api30.extendUnderBars(window);
        } else {
            View decor = window.getDecorView();
            decor.setSystemUiVisibility(decor.getSystemUiVisibility() | UNDER_BARS_FLAGS);
        }
    }

    @Override
    public WindowInsets onApplyWindowInsets(WindowInsets insets) {
        if (Build.VERSION.SDK_INT >= 30) {
            return Api30.padClearOf(insets, this);
        }
        // These include the keyboard. The window itself keeps clear of a cut-out at the side.
        setPadding(insets.getSystemWindowInsetLeft(), insets.getSystemWindowInsetTop(),
                insets.getSystemWindowInsetRight(), insets.getSystemWindowInsetBottom());
        return insets.consumeSystemWindowInsets();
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
        if (Build.VERSION.SDK_INT >= 30) {
            Api30.setDarkBars(window, dark);
        }
    }
}
