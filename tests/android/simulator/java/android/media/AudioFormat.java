package android.media;

public record AudioFormat(int simRate) {
    public static class Builder {
        private int rate;

        public Builder setEncoding(int encoding) { return this; }
        public Builder setChannelMask(int mask) { return this; }
        public AudioFormat build() { return new AudioFormat(rate); }

        public Builder setSampleRate(int newRate) {
            rate = newRate;
            return this;
        }
    }
}
