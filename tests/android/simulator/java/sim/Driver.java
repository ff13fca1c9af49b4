package sim;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The line to phone.py: a message is one line of fields, each in Base64. */
public final class Driver {
    private static PrintStream output;
    private static BufferedReader input;

    private Driver() {}

    static void connect(int port) throws IOException {
        Socket socket = new Socket("127.0.0.1", port);
        socket.setTcpNoDelay(true);
        output = new PrintStream(socket.getOutputStream(), true);
        input = new BufferedReader(new InputStreamReader(socket.getInputStream()));
    }

    /** Tells the test of something that the app did to the phone. */
    public static void note(String text) { send("note", text); }

    public static void send(String... fields) {
        output.println(Stream.of(fields)
                .map(field -> field.getBytes(StandardCharsets.UTF_8))
                .map(Base64.getEncoder()::encodeToString)
                .collect(Collectors.joining(" ")));
    }

    /** Null once the driver has gone. */
    static List<String> receive() throws IOException {
        String line = input.readLine();
        return line == null ? null : Stream.of(line.split(" ", -1))
                .map(field -> new String(Base64.getDecoder().decode(field), StandardCharsets.UTF_8))
                .toList();
    }
}
