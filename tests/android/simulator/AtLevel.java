import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;

/**
 * Takes out of the fakes all that an API level lacks, so that to use it throws what Android would.
 *
 * <p>Arguments: the level, the folder of classes to change, and lists such as newer-api.txt.
 */
public final class AtLevel {
    public static void main(String[] arguments) throws IOException {
        int level = Integer.parseInt(arguments[0]);
        for (String list : List.of(arguments).subList(2, arguments.length)) {
            for (String line : Files.readAllLines(Path.of(list))) {
                String[] words = line.split(" +");
                if (words[0].matches("\\d+") && Integer.parseInt(words[0]) > level) {
                    remove(Path.of(arguments[1], words[2] + ".class"), words);
                }
            }
        }
    }

    private static void remove(Path file, String[] words) throws IOException {
        if (words.length == 3) {
            Files.deleteIfExists(file);
        } else if (Files.exists(file)) {
            ClassNode type = new ClassNode();
            new ClassReader(Files.readAllBytes(file)).accept(type, 0);
            type.methods.removeIf(it -> it.name.equals(words[3]) && it.desc.equals(words[4]));
            ClassWriter writer = new ClassWriter(0);
            type.accept(writer);
            Files.write(file, writer.toByteArray());
        }
    }
}
