package sim;

import android.app.Activity;
import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.ContentProvider;
import android.content.Intent;
import android.database.Cursor;
import android.media.AudioTrack;
import android.net.Uri;
import android.os.Handler;
import android.view.WindowInsets;
import android.webkit.ConsoleMessage;
import android.webkit.WebResourceRequest;
import android.webkit.WebResourceResponse;
import android.webkit.WebView;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.stream.Stream;

/** Does what phone.py asks, each thing on the thread where Android would. */
final class Commands implements Runnable {
    private final Executor network = Executors.newCachedThreadPool();
    private final Executor javaBridge = Executors.newSingleThreadExecutor();
    private Activity activity;

    private interface Task {
        void run() throws Exception;
    }

    private record Request(Uri getUrl, String getMethod, Map<String, String> getRequestHeaders)
            implements WebResourceRequest {
        @Override public boolean isForMainFrame() { return false; }
        @Override public boolean hasGesture() { return false; }
    }

    @Override
    public void run() {
        unchecked(() -> {
            for (List<String> line = Driver.receive(); line != null; line = Driver.receive()) {
                dispatch(line.get(0), line.subList(1, line.size()));
            }
            Runtime.getRuntime().halt(0);
        }).run();
    }

    private void dispatch(String command, List<String> fields) {
        switch (command) {
            case "request" -> network.execute(unchecked(() -> intercept(fields)));
            case "call" -> javaBridge.execute(unchecked(() -> WebView.simCurrent.simCall(
                    fields.get(0), fields.get(1), fields.subList(2, fields.size()))));
            case "read-shared" ->
                    network.execute(unchecked(() -> readShared(Uri.parse(fields.get(0)))));
            case "write-shared" -> network.execute(
                    unchecked(() -> writeShared(Uri.parse(fields.get(0)), Path.of(fields.get(1)))));
            default -> MainThread.post(unchecked(() -> onMainThread(command, fields)));
        }
    }

    private void onMainThread(String command, List<String> fields) throws Exception {
        WebView page = WebView.simCurrent;
        switch (command) {
            case "launch" -> {
                boolean named = fields.get(0).equals("ACTIVITY");
                activity = (Activity) Phone.instantiate(named ? fields.get(1) : Phone.fact("activity"));
                if (fields.get(0).equals("ANSWER")) {
                    activity.simRecreate(Integer.parseInt(fields.get(1)), -1, null);
                } else {
                    activity.simCreate(intent(fields));
                }
            }
            case "show" -> activity.simShow();
            case "hide" -> activity.simHide();
            case "back" -> activity.simBack();
            case "destroy" -> activity.simDestroy();
            case "relaunch" -> activity.simRelaunch();
            case "intent" -> activity.simDeliver(intent(fields));
            case "choose" ->
                    activity.simAnswer(-1, new Intent("").setData(Uri.parse(fields.get(0))));
            case "accept" -> activity.simAnswer(-1, null);
            case "copy-picture" -> ((ClipboardManager) activity.getSystemService("clipboard"))
                    .setPrimaryClip(ClipData.newRawUri("", Uri.parse(fields.get(0))));
            case "cancel" -> activity.simAnswer(0, null);
            case "configure" -> configure(fields);
            case "cover" -> cover(fields.stream().map(Integer::valueOf).toList());
            case "device" -> callDevice(fields.get(0), fields.subList(1, fields.size()));
            case "page-started" -> page.simClient.onPageStarted(page, fields.get(0), null);
            case "page-finished" -> page.simClient.onPageFinished(page, fields.get(0));
            case "evaluated" -> page.simEvaluated(Integer.parseInt(fields.get(0)));
            case "navigate" ->
                    Driver.note("navigation stopped " + page.simClient.shouldOverrideUrlLoading(
                    page, new Request(Uri.parse(fields.get(0)), "GET", Map.of())));
            case "page-error" -> page.simChromeClient.onConsoleMessage(
                    new ConsoleMessage(fields.get(0), ConsoleMessage.MessageLevel.ERROR));
            case "pass-time" -> {
                Handler.simPass(Long.parseLong(fields.get(0)));
                Driver.note("time passed");
            }
            case "plug" -> {
                AudioTrack.simPlug(Boolean.parseBoolean(fields.get(0)));
                Driver.note("plugged");
            }
            case "click" -> activity.simClick(fields.get(0));
            case "lose-page" -> losePage(page);
            default -> throw new IllegalArgumentException(command);
        }
    }

    /**
     * VIEW and a URI; SEND and a text, or a content URI; ACTIVITY, a class, and extras' names and
     * values; or MAIN.
     */
    private static Intent intent(List<String> fields) {
        Intent intent = new Intent("android.intent.action." + fields.get(0));
        for (int i = 2; i < fields.size(); i += 2) {
            intent.putExtra(fields.get(i), fields.get(i + 1));
        }
        return switch (fields.get(0)) {
            case "VIEW" -> intent.setData(Uri.parse(fields.get(1)));
            case "SEND" -> fields.get(1).startsWith("content:")
                    ? intent.putExtra("android.intent.extra.STREAM", Uri.parse(fields.get(1)))
                    : intent.putExtra("android.intent.extra.TEXT", fields.get(1));
            default -> intent;
        };
    }

    private void configure(List<String> fields) {
        Phone.configuration.locale = Locale.forLanguageTag(fields.get(0));
        Phone.configuration.uiMode = fields.get(1).equals("dark") ? 0x21 : 0x11;
        Phone.configuration.fontScale = Float.parseFloat(fields.get(2));
        activity.simConfigure();
    }

    private void cover(List<Integer> sizes) {
        activity.getWindow()
                .simCover(new WindowInsets(sizes.get(0), sizes.get(1), sizes.get(2), sizes.get(3)));
    }

    private static void losePage(WebView page) {
        if (!page.simClient.onRenderProcessGone(page, null)) {
            throw new Error("Render process gone, and not handled");
        }
    }

    /** Calls Device.java as Rust would, for the requests that no stable hook in the page makes. */
    private void callDevice(String name, List<String> fields) throws ReflectiveOperationException {
        Object device = activity.getClass().getMethod("device").invoke(activity);
        Method method = Stream.of(device.getClass().getMethods())
                .filter(candidate -> candidate.getName().equals(name)).findFirst().orElseThrow();
        Object[] values = new Object[fields.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = switch (method.getParameterTypes()[i].getSimpleName()) {
                case "boolean" -> Boolean.valueOf(fields.get(i));
                default -> fields.get(i);
            };
        }
        method.invoke(device, values);
    }

    /** The fields are an id, the URL, the method, and the headers' names and values in turn. */
    private static void intercept(List<String> fields) throws IOException {
        Map<String, String> headers = new HashMap<>();
        for (int i = 3; i < fields.size(); i += 2) {
            headers.put(fields.get(i), fields.get(i + 1));
        }
        WebView page = WebView.simCurrent;
        WebResourceResponse response = page.simClient.shouldInterceptRequest(
                page, new Request(Uri.parse(fields.get(1)), fields.get(2), headers));
        if (response == null) {
            throw new Error("the WebView was left to fetch " + fields.get(1) + " by itself");
        }
        Driver.send("response", fields.get(0), "" + response.getStatusCode(),
                Objects.toString(response.getMimeType(), ""),
                Base64.getEncoder().encodeToString(response.getData().readAllBytes()));
    }

    private static ContentProvider providerOf(Uri uri) {
        return (ContentProvider) Phone.instantiate(Phone.fact("provider." + uri.getAuthority()));
    }

    /** Writes a file as the camera would. */
    private static void writeShared(Uri uri, Path source) throws IOException {
        try {
            Files.write(providerOf(uri).openFile(uri, "w").simFile().toPath(), Files.readAllBytes(source));
            Driver.note("written");
        } catch (SecurityException refusal) {
            Driver.note("not writable");
        }
    }

    /** Reads a file as the app that it was shared to would. */
    private static void readShared(Uri uri) throws IOException {
        ContentProvider provider = providerOf(uri);
        Cursor row = provider.query(
                uri, new String[] {"_size", "_data", "_display_name"}, null, null, null);
        if (!row.moveToFirst()) {
            Driver.note("shared nothing");
            return;
        }
        String text = Files.readString(provider.openFile(uri, "r").simFile().toPath());
        Driver.note("shared " + String.join(
                " | ", row.getString(2), provider.getType(uri), row.getString(0), text));
    }

    private static Runnable unchecked(Task task) {
        return () -> {
            try {
                task.run();
            } catch (Exception error) {
                throw new Error(error);
            }
        };
    }
}
