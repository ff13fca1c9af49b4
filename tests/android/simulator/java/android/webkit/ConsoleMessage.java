package android.webkit;

public record ConsoleMessage(String message, MessageLevel messageLevel) {
    public enum MessageLevel { ERROR }
}
