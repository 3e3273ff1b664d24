package org.pcipg.io.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProgramsTest {
    /** A Java that waits for a long search. */
    static final class Searcher {
        private Searcher() {}

        public static void main(String[] arguments) throws IOException {
            try (Programs programs = new Programs()) {
                Files.writeString(programs.file("queries.fasta"), ">a\nMK\n");
                programs.run("sleep 600");
            }
        }
    }

    @Test
    void stoppingJavaEndsItsProgramAndRemovesItsFiles(@TempDir Path folder) throws IOException, InterruptedException {
        assumeTrue(Programs.isInstalled("sleep"), "sleep is not installed");
        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Djava.io.tmpdir=" + folder,
                        "-cp",
                        "target/classes" + File.pathSeparator + "target/test-classes",
                        Searcher.class.getName())
                .start();
        Optional<ProcessHandle> program = Optional.empty();
        while (program.isEmpty() && java.isAlive()) {
            Thread.sleep(20);
            program = java.children().findAny();
        }
        assertThat(folder).isNotEmptyDirectory();
        java.destroy();
        java.waitFor();
        assertThat(program.orElseThrow().isAlive()).isFalse();
        assertThat(folder).isEmptyDirectory();
    }
}
