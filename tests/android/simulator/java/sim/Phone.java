package sim;

import android.content.res.Configuration;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Properties;

/** The state of the phone that the fakes share, and the process's entry point. */
public final class Phone {
    public static final int API = Integer.getInteger("sim.api");
    public static final Configuration configuration = new Configuration();
    public static volatile boolean visible;
    /** The request code of the activity last started for a result. */
    public static int request;

    /** What the APK's manifest and resources say, as phone.py read them. */
    static final Properties APK = new Properties();

    private Phone() {}

    public static void main(String[] arguments) throws IOException {
        try (Reader facts = Files.newBufferedReader(Path.of(System.getProperty("sim.apk")))) {
            APK.load(facts);
        }
        configuration.locale = Locale.forLanguageTag(System.getProperty("sim.locale"));
        Driver.connect(Integer.parseInt(System.getenv("SIM_PORT")));
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> crash(error));
        MainThread.prepare(System.getProperty("sim.libraries"));
        new Thread(new Commands()).start();
        MainThread.loop();
    }

    public static boolean declares(String fact) {
        return List.of(APK.getProperty("declared").split(" ")).contains(fact);
    }

    public static void requirePermission(String name) {
        if (!declares("android.permission." + name)) {
            throw new SecurityException("the manifest does not ask for " + name);
        }
    }

    public static boolean hasFault(String name) {
        return List.of(System.getenv("SIM_FAULTS").split(" ")).contains(name);
    }

    public static String fact(String name) { return APK.getProperty(name); }

    /** Android matches a language by its script, which a region may imply. */
    public static String resource(int id, Locale locale) {
        String name = Integer.toHexString(id);
        boolean traditional = locale.toLanguageTag().matches("zh-(Hant|TW|HK).*");
        String own = fact(name + "." + (traditional ? "b+zh+Hant" : locale.getLanguage()));
        return own != null ? own : Objects.requireNonNull(fact(name), "no such resource");
    }

    public static File folder(String name) {
        File folder = new File(System.getProperty("sim.storage"), name);
        folder.mkdirs();
        return folder;
    }

    public static Object instantiate(String className) {
        try {
            return Class.forName(className).getConstructor().newInstance();
        } catch (ReflectiveOperationException error) {
            throw new Error("Unable to instantiate " + className, error);
        }
    }

    private static void crash(Throwable error) {
        StringWriter trace = new StringWriter();
        error.printStackTrace(new PrintWriter(trace));
        Driver.note("FATAL EXCEPTION " + trace);
        Runtime.getRuntime().halt(1);
    }
}
