package org.pcipg.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pcipg.Pcipg;
import org.pcipg.network.Network;
import org.pcipg.run.RunFolder;

class DemoTest {
    @Test
    void theDemoLeavesARealRunAlone(@TempDir Path folder) throws IOException {
        Path network = Files.writeString(folder.resolve("net.tsv"), "A B\nB C\nA C\n");
        RunFolder.write(new Pcipg().steps(1).predict(Network.read(network)), folder);
        StringWriter said = new StringWriter();
        assertThat(Main.run(new PrintWriter(said), new PrintWriter(said), "demo", "-o", folder.toString()))
                .isEqualTo(Main.BAD_INPUT);
        assertThat(said.toString()).contains("holds a run on other data");
        assertThat(RunFolder.read(folder).network().size()).isEqualTo(3);
        assertThat(folder.resolve("saint-1.txt")).doesNotExist();
    }
}
