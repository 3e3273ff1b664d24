package org.pcipg;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.assertj.core.api.Assertions;

/** The library as a program outside it sees it: on the module path, with only what its modules export. */
final class Api {
    private static final Path CLASSES = Path.of("target/classes").toAbsolutePath();
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```java\n(.*?)^```");

    private Api() {}

    static Set<String> packages() {
        return ModuleFinder.of(Stream.of(path().split(File.pathSeparator))
                        .map(Path::of)
                        .toArray(Path[]::new))
                .findAll()
                .stream()
                .map(ModuleReference::descriptor)
                .filter(module -> module.name().startsWith("org.pcipg"))
                .flatMap(module -> module.exports().stream())
                .filter(export -> !export.isQualified())
                .map(ModuleDescriptor.Exports::source)
                .collect(toSet());
    }

    static List<String> blocks(String markdown) {
        return BLOCK.matcher(markdown).results().map(block -> block.group(1)).toList();
    }

    /** Returns a class whose main method has the statements, with all the imports that a manual leaves out. */
    static String program(String name, String statements) {
        return Stream.concat(packages().stream(), Stream.of("java.nio.file", "java.util", "java.util.concurrent"))
                        .map(one -> "import " + one + ".*;\n")
                        .collect(joining())
                + "public class " + name + " { public static void main(String[] args) {\n" + statements + "}}";
    }

    private static String path() {
        return CLASSES + File.pathSeparator + Assertions.contentOf(new File("target/libraries.txt"), UTF_8);
    }

    static void compile(Path folder, String name, String source) throws IOException {
        Path file = Files.writeString(folder.resolve(name + ".java"), source);
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        String[] options = {
            "--module-path=" + path(),
            "--add-modules=org.pcipg",
            "-cp",
            folder.toString(),
            "-proc:none",
            "-encoding",
            "UTF-8",
            file.toString()
        };
        int status = ToolProvider.getSystemJavaCompiler().run(null, said, said, options);
        assertThat(status).as(said.toString(UTF_8)).isZero();
    }

    /** Runs a compiled class in its folder, and returns what it printed. */
    static String run(Path folder, String... classAndArguments) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Stream<String> start =
                Stream.of(java, "--module-path=" + path(), "--add-modules=org.pcipg,jdk.incubator.vector", "-cp", ".");
        Path errors = folder.resolve("errors.log");
        Process process = new ProcessBuilder(
                        Stream.concat(start, Stream.of(classAndArguments)).toList())
                .directory(folder.toFile())
                .redirectError(errors.toFile())
                .start();
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.onExit().join().exitValue())
                .as(Files.readString(errors))
                .isZero();
        return printed;
    }
}
