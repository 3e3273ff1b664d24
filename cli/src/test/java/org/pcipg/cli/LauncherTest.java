package org.pcipg.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LauncherTest {
    @TempDir
    Path folder;

    @Test
    void theUsersOptionsComeLastAndTheirCollectorReplacesOurs() {
        assertThat(Launcher.options(List.of("-Xmx1g")))
                .contains("-XX:+UseParallelGC")
                .endsWith("-Xmx1g");
        assertThat(Launcher.options(List.of("-XX:+UseG1GC")))
                .filteredOn(option -> option.endsWith("GC"))
                .containsExactly("-XX:+UseG1GC");
    }

    @Test
    void onlyTrainingOrALargeInputNeedsASecondJava() throws IOException {
        String file = Files.write(folder.resolve("net.tsv"), new byte[1000]).toString();
        assertThat(Launcher.needsOptions(List.of("predict", file, "--seed", "2"), 1 << 20))
                .isFalse();
        assertThat(Launcher.needsOptions(List.of("predict", file, "--steps=5"), 1 << 20))
                .isTrue();
        assertThat(Launcher.needsOptions(List.of("predict", file), 1 << 18)).isTrue();
        assertThat(Launcher.needsOptions(List.of("report", folder.toString()), 1 << 18))
                .isTrue();
        assertThat(Launcher.needsOptions(List.of("predict", "/dev/fd/63", "--steps=5"), 1 << 20))
                .isFalse();
        assertThat(Launcher.needsOptions(List.of("benchmark", "--help"), 1 << 20))
                .isFalse();
    }

    @Test
    void everyCommandOfTheRehearsalWorks() throws IOException {
        assertThat(Rehearsal.run(folder)).isZero();
        assertThat(folder.resolve("run/complexes.txt")).content().startsWith("P");
    }

    /** Plain kernels would log a line, and so would {@code --add-modules}. */
    @Test
    void plainJavaGetsTheVectorKernelsAndPrintsNoWarning() throws IOException, InterruptedException {
        Path network = Files.writeString(folder.resolve("net.tsv"), "A B\nB C\nA C\n");
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Launcher.class.getName(),
                        "predict",
                        network.toString(),
                        "--steps",
                        "1",
                        "-o",
                        folder.resolve("run").toString())
                .redirectErrorStream(true)
                .start();
        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
                .contains("complexes in")
                .doesNotContainIgnoringCase("warning", "start Java with");
        assertThat(process.waitFor()).isZero();
    }
}
