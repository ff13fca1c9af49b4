import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/**
 * Adds the declarations of newer-api.txt to Debian's API 23 jar, so that the host classes call
 * newer Android directly, with the compiler checking them, and not by reflection.
 *
 * <p>Arguments: the list, the highest API level to add, the jar to read, the jar to write.
 */
public final class NewerApi implements Opcodes {
    private final FileSystem jar;

    private NewerApi(FileSystem jar) {
        this.jar = jar;
    }

    public static void main(String[] arguments) throws IOException {
        int level = Integer.parseInt(arguments[1]);
        Path output = Files.copy(Path.of(arguments[2]), Path.of(arguments[3]));
        try (FileSystem jar = FileSystems.newFileSystem(output, (ClassLoader) null)) {
            NewerApi api = new NewerApi(jar);
            for (String line : Files.readAllLines(Path.of(arguments[0]))) {
                List<String> words = List.of(line.split(" +"));
                if (!line.isEmpty() && !line.startsWith("#")
                        && Integer.parseInt(words.get(0)) <= level) {
                    api.add(words.get(1), words.get(2), words.subList(3, words.size()));
                }
            }
        }
    }

    private void add(String kind, String owner, List<String> member) throws IOException {
        if (kind.equals("class") || kind.equals("interface")) {
            addType(owner, ACC_PUBLIC | (kind.equals("class") ? 0 : ACC_INTERFACE | ACC_ABSTRACT));
            return;
        }
        ClassNode type = read(owner);
        String name = member.get(0);
        String descriptor = member.get(1);
        int access = ACC_PUBLIC | (kind.equals("static") ? ACC_STATIC : 0);
        if (!descriptor.startsWith("(")) {
            Integer constant = member.size() > 2 ? Integer.decode(member.get(2)) : null;
            type.visitField(access | ACC_FINAL, name, descriptor, null, constant);
        } else if ((type.access & ACC_INTERFACE) != 0) {
            type.visitMethod(access | ACC_ABSTRACT, name, descriptor, null, null);
        } else {
            // Like the jar's own methods, it only throws.
            String[] thrown = member.subList(2, member.size()).toArray(String[]::new);
            var method = type.visitMethod(access, name, descriptor, null, thrown);
            method.visitInsn(ACONST_NULL);
            method.visitInsn(ATHROW);
        }
        write(type);
    }

    private void addType(String name, int access) throws IOException {
        ClassNode type = new ClassNode();
        type.visit(V1_7, access, name, null, "java/lang/Object", null);
        String[] nesting = name.split("\\$");
        if (nesting.length == 2) {
            ClassNode outer = read(nesting[0]);
            outer.visitInnerClass(name, nesting[0], nesting[1], access | ACC_STATIC);
            type.visitInnerClass(name, nesting[0], nesting[1], access | ACC_STATIC);
            write(outer);
        }
        write(type);
    }

    private ClassNode read(String name) throws IOException {
        ClassNode type = new ClassNode();
        new ClassReader(Files.readAllBytes(jar.getPath("/" + name + ".class"))).accept(type, 0);
        return type;
    }

    private void write(ClassNode type) throws IOException {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(writer);
        Path file = jar.getPath("/" + type.name + ".class");
        Files.createDirectories(file.getParent());
        Files.write(file, writer.toByteArray());
    }
}
