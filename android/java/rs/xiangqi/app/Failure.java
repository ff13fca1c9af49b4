package rs.xiangqi.app;

import java.io.PrintWriter;
import java.io.StringWriter;

/** Why a launch came to no page, with the strings that tell the player. */
enum Failure {
    NO_LIBRARY(R.string.no_library, R.string.no_library_remedy),
    NO_WEB_VIEW(R.string.no_web_view, R.string.no_web_view_remedy),
    OLD_WEB_VIEW(R.string.old_web_view, R.string.old_web_view_remedy),
    NO_LOOPBACK(R.string.no_loopback, R.string.no_loopback_remedy),
    NO_PAGE(R.string.no_page, R.string.no_page_remedy),
    CRASH(R.string.crash, R.string.crash_remedy);

    final int cause;
    final int remedy;

    Failure(int cause, int remedy) {
        this.cause = cause;
        this.remedy = remedy;
    }

    /** Not Log's getStackTraceString, which is empty for some errors of the network. */
    static String describe(Throwable error) {
        StringWriter trace = new StringWriter();
        error.printStackTrace(new PrintWriter(trace));
        return trace.toString();
    }
}
