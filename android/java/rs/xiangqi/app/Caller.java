package rs.xiangqi.app;

import android.content.Context;
import android.os.SystemClock;
import android.speech.tts.TextToSpeech;
import android.speech.tts.Voice;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;

/**
 * Says "check" and the like in a voice that is on the phone, or else says nothing. A WebView has no
 * speech of its own.
 *
 * <p>Every call to the speech engine waits for another process, so all of them are made on one
 * thread of this class's, which alone touches the fields.
 */
final class Caller {
    /** A call that had to wait longer for the engine would seem to be about the next move. */
    private static final long STALE_MILLIS = 2500;

    private final Context context;
    private final Executor thread = Executors.newSingleThreadExecutor();
    /** By language tag, with null where there is none. Listing them is slow. */
    private final Map<String, Voice> voices = new HashMap<>();

    private Connection connection;
    private String waitingText;
    private String waitingTag;
    private long waitingSince;

    Caller(Context context) {
        this.context = context;
    }

    void say(final String text, final String languageTag) {
        final long now = SystemClock.elapsedRealtime();
        later(new Runnable() {
            @Override
            public void run() {
                waitingText = text;
                waitingTag = languageTag;
                waitingSince = now;
                if (connection == null) {
                    connection = new Connection();
                }
                sayWhatWaits();
            }
        });
    }

    /** Lets the engine go. The next call starts it again, and finds any voice installed meanwhile. */
    void close() {
        later(new Runnable() {
            @Override
            public void run() {
                Connection closing = connection;
                connection = null;
                waitingText = null;
                voices.clear();
                if (closing != null) {
                    closing.engine.shutdown();
                }
            }
        });
    }

    private void later(final Runnable step) {
        thread.execute(new Runnable() {
            @Override
            public void run() {
                try {
                    step.run();
                } catch (RuntimeException brokenEngine) {
                    // The move has had its sound.
                }
            }
        });
    }

    private void sayWhatWaits() {
        if (waitingText == null || !connection.isReady) {
            return;
        }
        String text = waitingText;
        waitingText = null;
        TextToSpeech engine = connection.engine;
        if (!voices.containsKey(waitingTag)) {
            voices.put(waitingTag, choose(engine.getVoices(), Locale.forLanguageTag(waitingTag)));
        }
        Voice voice = voices.get(waitingTag);
        if (voice != null
                && engine.setVoice(voice) == TextToSpeech.SUCCESS
                && SystemClock.elapsedRealtime() - waitingSince <= STALE_MILLIS) {
            engine.speak(text, TextToSpeech.QUEUE_FLUSH, null, "call");
        }
    }

    /** A voice that needs the network would send the words to its maker. */
    private static Voice choose(Set<Voice> all, Locale wanted) {
        if (all == null) {
            return null;
        }
        Voice best = null;
        for (Voice voice : all) {
            Set<String> features = voice.getFeatures();
            boolean isHere = !voice.isNetworkConnectionRequired()
                    && (features == null
                            || !features.contains(TextToSpeech.Engine.KEY_FEATURE_NOT_INSTALLED));
            // Some engines name a language by three letters.
            if (isHere
                    && voice.getLocale().getISO3Language().equals(wanted.getISO3Language())
                    && (best == null || fit(voice, wanted) > fit(best, wanted))) {
                best = voice;
            }
        }
        return best;
    }

    private static int fit(Voice voice, Locale wanted) {
        String region = voice.getLocale().getCountry();
        boolean isOfRegion =
                region.equals(wanted.getCountry()) || region.equals(wanted.getISO3Country());
        return (isOfRegion ? Voice.QUALITY_VERY_HIGH : 0) + voice.getQuality();
    }

    /** One start of the engine, which may answer after it has been closed. */
    private final class Connection implements TextToSpeech.OnInitListener {
        final TextToSpeech engine = new TextToSpeech(context, this);
        boolean isReady;

        @Override
        public void onInit(final int status) {
            later(new Runnable() {
                @Override
                public void run() {
                    isReady = status == TextToSpeech.SUCCESS;
                    if (connection == Connection.this) {
                        sayWhatWaits();
                    }
                }
            });
        }
    }
}
