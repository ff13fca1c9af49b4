package android.speech.tts;

import android.content.Context;
import android.os.Bundle;
import java.util.Set;
import sim.Driver;
import sim.MainThread;
import sim.Phone;

/** An engine that starts a moment later, and whose best voices are not on the phone. */
public class TextToSpeech {
    private static final Set<Voice> VOICES = Set.of(
            new Voice("american-remote", "en-US", 500),
            new Voice("british", "en-GB", 300),
            new Voice("mainland", "zh-CN", 300),
            new Voice("taiwan", "zh-TW", 400),
            new Voice("vietnamese-absent", "vi-VN", 400),
            new Voice("vietnamese-remote", "vi-VN", 500));

    private volatile boolean bound;
    private Voice voice;

    public interface OnInitListener {
        void onInit(int status);
    }

    public TextToSpeech(Context context, OnInitListener listener) {
        boolean isSeen = Phone.API < 30 || Phone.declares("android.intent.action.TTS_SERVICE");
        MainThread.post(() -> {
            bound = isSeen;
            listener.onInit(isSeen ? 0 : -1);
        });
    }

    public Set<Voice> getVoices() { return bound ? VOICES : null; }

    public int setVoice(Voice voice) {
        this.voice = voice;
        return bound ? 0 : -1;
    }

    public int speak(CharSequence text, int mode, Bundle parameters, String id) {
        Driver.note(bound ? "spoken by " + voice.getName() + ": " + text : "FATAL: speech with no engine");
        return 0;
    }

    public void shutdown() {
        bound = false;
        Driver.note("speech engine closed");
    }
}
