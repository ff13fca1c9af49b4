package android.media;

import sim.Driver;

/** Notes each sound that it hears. A track dies with the device that it was opened on. */
public class AudioTrack {
    private static final int RATE = 48_000;
    private static final int DEAD_OBJECT = -6;

    /** Null while there is none. */
    private static volatile Object device = new Object();

    private final Object openedOn = device;
    private volatile boolean playing;
    private volatile boolean writing;
    private volatile boolean released;
    private int peak;

    public static void simPlug(boolean present) { device = present ? new Object() : null; }
    public static int getNativeOutputSampleRate(int stream) { return RATE; }

    public void play() { playing = true; }
    public void pause() { playing = false; }

    /** A sound is taken at full speed, so that it ends before the next begins on any machine. */
    public int write(short[] samples, int offset, int count) throws InterruptedException {
        if (released) {
            Driver.note("FATAL: a track was written to after its release");
        }
        if (openedOn != device) {
            Driver.note("sound device lost");
            return DEAD_OBJECT;
        }
        if (!playing) {
            return 0;
        }
        int loudest = 0;
        for (int i = offset; i < offset + count; i += 7) {
            loudest = Math.max(loudest, Math.abs(samples[i]));
        }
        peak = Math.max(peak, loudest);
        if (loudest == 0) {
            if (peak > 300) {
                Driver.note("sound heard, peak " + peak);
            }
            peak = 0;
            writing = true;
            Thread.sleep(30);
            writing = false;
        }
        return count;
    }

    public void release() {
        released = true;
        Driver.note(writing ? "FATAL: a track was released during a write" : "sound device closed");
    }

    public static class Builder {
        private boolean lowLatency;
        private int rate;

        public Builder setAudioAttributes(AudioAttributes attributes) { return this; }
        public Builder setBufferSizeInBytes(int bytes) { return this; }

        public Builder setAudioFormat(AudioFormat format) {
            rate = format.simRate();
            return this;
        }

        public Builder setPerformanceMode(int mode) {
            lowLatency = mode == 1;
            return this;
        }

        public AudioTrack build() {
            if (device == null) {
                Driver.note("sound device refused");
                throw new UnsupportedOperationException("Cannot create AudioTrack");
            }
            Driver.note("sound device opened, fast " + (lowLatency && rate == RATE));
            return new AudioTrack();
        }
    }
}
