package org.pcipg.calling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pcipg.Samples;

class CoefficientsTest {
    @TempDir
    Path folder;

    private Coefficients read(String text) {
        return Coefficients.read(Samples.write(folder, "c.tsv", text));
    }

    @Test
    void aTableReadsBackEvenFromAEuropeanSpreadsheet() {
        String table = Coefficients.shipped().toTable();
        assertThat(read(table.replace('\t', ';').replace('.', ',')).stages())
                .isEqualTo(Coefficients.shipped().stages());
        assertThatThrownBy(() -> read(table.replace("edge\tlog_load", "#")))
                .hasMessageContaining("no coefficient for 'edge log_load'");
        assertThatThrownBy(() -> read(table + "edge\tluck\t1\n")).hasMessageContaining("'edge luck' is not a stage");
    }
}
