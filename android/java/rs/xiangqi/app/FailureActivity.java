package rs.xiangqi.app;

import android.app.Activity;
import android.content.ActivityNotFoundException;
import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.ComponentName;
import android.content.Context;
import android.content.Intent;
import android.content.res.Configuration;
import android.net.Uri;
import android.os.Bundle;
import android.provider.Settings;
import android.view.View;
import android.widget.TextView;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Locale;
import org.json.JSONException;
import org.json.JSONObject;

/**
 * Tells the player why the app could not start, and what to do. It has a process of its own, and
 * needs neither the library nor a WebView.
 */
public final class FailureActivity extends Activity implements View.OnClickListener {
    private static final String FAILURE = "failure";
    private static final String REPORT = "report";

    private Failure failure;
    private String report;
    /** For the strings, in the player's language. */
    private Context words;

    /** It takes the place of the app's task. */
    static Intent telling(Context context, Failure failure, String report) {
        return new Intent(context, FailureActivity.class)
                .addFlags(Intent.FLAG_ACTIVITY_NEW_TASK | Intent.FLAG_ACTIVITY_CLEAR_TASK)
                .putExtra(FAILURE, failure.name())
                .putExtra(REPORT, report);
    }

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        // A card among the recent apps repeats this intent, when the cause may be long gone.
        if ((getIntent().getFlags() & Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) != 0
                || getIntent().getStringExtra(FAILURE) == null) {
            tryAgain();
            return;
        }
        Launch.forgetFailure(this);
        failure = Failure.valueOf(getIntent().getStringExtra(FAILURE));
        report = getIntent().getStringExtra(REPORT);
        words = inChosenLanguage();

        setContentView(R.layout.failure);
        say(R.id.title, R.string.cannot_start);
        say(R.id.cause, failure.cause);
        text(R.id.remedy).setText(words.getString(failure.remedy, Launch.OLDEST_CHROMIUM));
        say(R.id.try_again, R.string.try_again).setOnClickListener(this);
        say(R.id.copy_report, R.string.copy_report).setOnClickListener(this);
        say(R.id.open_settings, R.string.open_settings).setOnClickListener(this);
        text(R.id.open_settings).setVisibility(settingsPage() == null ? View.GONE : View.VISIBLE);
        text(R.id.report).setText(report);
    }

    @Override
    public void onClick(View button) {
        // The second of two taps would start the app again while it is starting.
        if (isFinishing()) {
            return;
        }
        if (button.getId() == R.id.try_again) {
            tryAgain();
        } else if (button.getId() == R.id.copy_report) {
            ClipboardManager clipboard = (ClipboardManager) getSystemService(CLIPBOARD_SERVICE);
            clipboard.setPrimaryClip(ClipData.newPlainText(REPORT, report));
            say(R.id.copy_report, R.string.report_copied);
        } else {
            openSettings();
        }
    }

    private void tryAgain() {
        startActivity(Intent.makeRestartActivityTask(new ComponentName(this, GameActivity.class)));
        finish();
    }

    /** Null where no setting helps. */
    private Intent settingsPage() {
        switch (failure) {
            case NO_LOOPBACK:
                return new Intent(Settings.ACTION_APPLICATION_DETAILS_SETTINGS)
                        .setData(Uri.parse("package:" + getPackageName()));
            case NO_WEB_VIEW:
            case OLD_WEB_VIEW:
                return new Intent(Settings.ACTION_MANAGE_ALL_APPLICATIONS_SETTINGS);
            default:
                return null;
        }
    }

    private void openSettings() {
        try {
            startActivity(settingsPage().addFlags(Intent.FLAG_ACTIVITY_NEW_TASK));
        } catch (ActivityNotFoundException makerLeftItOut) {
            text(R.id.open_settings).setVisibility(View.GONE);
        }
    }

    /** The language that the player chose in the app, or else the system's. */
    private Context inChosenLanguage() {
        try {
            byte[] file = Files.readAllBytes(new File(getFilesDir(), "settings.json").toPath());
            JSONObject settings = new JSONObject(new String(file, StandardCharsets.UTF_8));
            if (settings.isNull("language")) {
                return this;
            }
            Configuration chosen = new Configuration(getResources().getConfiguration());
            chosen.setLocale(Locale.forLanguageTag(settings.getString("language")));
            return createConfigurationContext(chosen);
        } catch (IOException | JSONException noChoice) {
            return this;
        }
    }

    private TextView text(int id) {
        return (TextView) findViewById(id);
    }

    private TextView say(int id, int string) {
        text(id).setText(words.getString(string));
        return text(id);
    }
}
