package android.os;

import sim.Driver;

public class Process {
    public static int myPid() { return (int) ProcessHandle.current().pid(); }

    public static void setThreadPriority(int priority) {}

    public static void killProcess(int pid) {
        Driver.note("process ended itself");
        Runtime.getRuntime().halt(0);
    }
}
