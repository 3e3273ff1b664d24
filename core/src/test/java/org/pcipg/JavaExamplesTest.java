package org.pcipg;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pcipg.run.Complex;
import org.pcipg.run.RunFolder;
import org.pcipg.simulation.Experiment;

/** The Java in the manual, straight from the Markdown. A block is a whole program, or carries on from the one before. */
class JavaExamplesTest {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```java\n(.*?)^```");
    private static final String PROGRAM = "public class Example";

    @TempDir
    Path folder;

    private static List<String> blocks(String page) throws IOException {
        return BLOCK.matcher(Files.readString(Path.of("..", page)))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    private static String imports() throws IOException {
        Path root = Path.of("src/main/java");
        try (Stream<Path> files = Files.walk(root.resolve("org/pcipg"))) {
            Stream<String> ours = files.filter(Files::isDirectory)
                    .map(path -> root.relativize(path).toString().replaceAll("\\W", "."));
            return Stream.concat(ours, Stream.of("java.nio.file", "java.util", "java.util.concurrent"))
                    .map(name -> "import " + name + ".*;\n")
                    .collect(joining());
        }
    }

    private void compile(String source) throws IOException {
        Path file = Files.writeString(folder.resolve("Example.java"), source);
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler()
                .run(null, said, said, "-proc:none", "-encoding", "UTF-8", file.toString());
        assertThat(status).as(said.toString(UTF_8)).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"docs/java.md", "docs/analyses.md", "docs/structures.md", "docs/report.md"})
    void everyBlockCompiles(String page) throws IOException {
        StringBuilder statements = new StringBuilder();
        for (String block : blocks(page)) {
            if (block.contains(PROGRAM)) {
                compile(block);
            } else {
                statements.append(block);
            }
        }
        compile(imports() + "class Example { void run() throws Exception {\n" + statements + "}}");
    }

    @Test
    void theExamplesOfEarlierReleasesStillCompile() throws IOException {
        compile(Files.readString(Path.of("src/test/resources/org/pcipg/examples-0.2.0.txt")));
    }

    @Test
    void theFirstPrintsWhatItStores() throws IOException, ReflectiveOperationException {
        compile(blocks("docs/java.md").get(0));
        Path run = folder.resolve("run");
        String[] arguments = {Experiment.simulate(folder, 1).saint().toString(), run.toString()};
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        PrintStream out = System.out;
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            System.setOut(new PrintStream(printed, true, UTF_8));
            loader.loadClass("Example").getMethod("main", String[].class).invoke(null, (Object) arguments);
        } finally {
            System.setOut(out);
        }
        List<Complex> stored = RunFolder.read(run).complexes();
        assertThat(stored).hasSizeGreaterThan(30);
        assertThat(printed.toString(UTF_8))
                .hasLineCount(stored.size())
                .contains(stored.get(0).members().toString());
    }
}
