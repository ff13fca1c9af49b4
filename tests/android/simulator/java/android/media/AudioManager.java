package android.media;

public class AudioManager {
    public AudioDeviceInfo[] getDevices(int flags) { return new AudioDeviceInfo[0]; }
}
