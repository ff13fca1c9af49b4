package android.app;

public record ApplicationExitInfo(String getProcessName, int getReason) {}
