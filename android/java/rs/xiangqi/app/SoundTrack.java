package rs.xiangqi.app;

import android.media.AudioAttributes;
import android.media.AudioFormat;
import android.media.AudioManager;
import android.media.AudioTrack;
import android.os.Process;

/**
 * One opening of the sound device: see src/host/android/audio.rs, which calls these by name.
 * None of them throws when the device is missing or has gone.
 */
public final class SoundTrack {
    /** Too short to be heard as a lag, and enough to outlast a busy moment of the engine's. */
    private static final int BUFFER_MILLIS = 20;

    private AudioTrack track;

    SoundTrack() {}

    /** Answers the sample rate, or 0 if there is no device. */
    public int open() {
        try {
            // Only at the device's own rate is a track given the fast mixer.
            int rate = AudioTrack.getNativeOutputSampleRate(AudioManager.STREAM_MUSIC);
            track = new AudioTrack.Builder()
                    .setAudioAttributes(new AudioAttributes.Builder()
                            .setUsage(AudioAttributes.USAGE_GAME)
                            .setContentType(AudioAttributes.CONTENT_TYPE_SONIFICATION)
                            .build())
                    .setAudioFormat(new AudioFormat.Builder()
                            .setEncoding(AudioFormat.ENCODING_PCM_16BIT)
                            .setChannelMask(AudioFormat.CHANNEL_OUT_MONO)
                            .setSampleRate(rate)
                            .build())
                    .setBufferSizeInBytes(rate * BUFFER_MILLIS / 1000 * Short.SIZE / Byte.SIZE)
                    .setPerformanceMode(AudioTrack.PERFORMANCE_MODE_LOW_LATENCY)
                    .build();
            track.play();
            return rate;
        } catch (RuntimeException noDevice) {
            close();
            return 0;
        }
    }

    public void hurryThisThread() {
        try {
            Process.setThreadPriority(Process.THREAD_PRIORITY_AUDIO);
        } catch (SecurityException refused) {
            // It plays at the ordinary priority.
        }
    }

    /** Waits for room. Answers false if the track has been stopped, or its device has gone. */
    public boolean write(short[] samples) {
        return track.write(samples, 0, samples.length) == samples.length;
    }

    /** From any thread. It ends a write that is waiting. */
    public void stop() {
        try {
            track.pause();
        } catch (IllegalStateException gone) {
            // Then no write is waiting.
        }
    }

    /** Once nothing writes any more. */
    public void close() {
        if (track != null) {
            track.release();
        }
    }
}
