package org.pcipg.cuda;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.Platform;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.pcipg.Samples;
import org.pcipg.io.files.Resources;

/** Builds {@code emulator.cpp} with our kernels in it, into {@code target/emulator}, under the three libraries' names. */
final class Emulator {
    static final Path FOLDER = Path.of("target", "emulator").toAbsolutePath();

    private static Controls controls;

    private Emulator() {}

    /** Counts of calls by name, settings, and the first rule that was broken since the last question. */
    interface Controls extends Library {
        long emulator_get(String name);

        void emulator_set(String name, long value);

        String emulator_problem();
    }

    static List<String> kernelNames() {
        return Pattern.compile("(?m)^KERNEL (\\w+)\\(")
                .matcher(KernelSource.text())
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    static synchronized Controls controls() {
        if (controls == null) {
            try {
                controls = Native.load(build().toString(), Controls.class);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return controls;
    }

    private static Path build() throws IOException {
        byte[] kernels = KernelSource.text().getBytes(UTF_8);
        String source = "#define SOURCE_BYTES " + kernels.length + "\n#define ENTRIES "
                + kernelNames().stream().map(name -> "ENTRY(" + name + ")").collect(joining(" ")) + "\n"
                + Resources.text(Emulator.class, "emulator.cpp");
        Path library = FOLDER.resolve("emulator-" + Objects.hash(source, Arrays.hashCode(kernels)) + ".so");
        if (!Files.exists(library)) {
            Samples.write(FOLDER, "kernels.cu", kernels);
            compile(
                    Samples.write(FOLDER, "emulator.cpp", source),
                    "-O1",
                    "-march=native",
                    "-fopenmp-simd",
                    "-fno-strict-aliasing",
                    "-shared",
                    "-fPIC",
                    "-o",
                    library.toString());
        }
        for (String name : List.of("libcuda.so.1", "libnvrtc.so.13", "libcublas.so.13")) {
            Files.deleteIfExists(FOLDER.resolve(name));
            Files.createSymbolicLink(FOLDER.resolve(name), library);
        }
        return library.toRealPath();
    }

    /** Skips the test where there is no g++ of version 12 or later, which has 16-bit floats. */
    static void compile(Path source, String... options) throws IOException {
        assumeTrue(
                Platform.isLinux()
                        && run(List.of("sh", "-c", "test \"$(g++ -dumpversion | cut -d. -f1)\" -ge 12"))
                                .isEmpty(),
                "needs Linux and g++ 12");
        assertThat(run(Stream.concat(Stream.of("g++", "-std=c++17", source.toString()), Stream.of(options))
                        .toList()))
                .isEmpty();
    }

    /** Returns what went wrong, or nothing. */
    static String run(List<String> command) throws IOException {
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        return process.onExit().join().exitValue() == 0 ? "" : "failed: " + output;
    }
}
