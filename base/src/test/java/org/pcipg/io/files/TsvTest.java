package org.pcipg.io.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pcipg.Samples;

class TsvTest {
    private record Hit(
            String proteinA, int size, double meanScore, double qValue, boolean core, List<String> members) {}

    private static final List<Hit> HITS = List.of(
            new Hit("=1+1", 2, -0.25, 1.5e-30, true, List.of("-a", "b")),
            new Hit("#7", 0, Double.NaN, Double.NaN, false, List.of()),
            new Hit("\"q\", r; s", 3, 1, 0.5, false, List.of("c")));

    @TempDir
    Path folder;

    @Test
    void recordsAreWrittenUnderTheirHeadingsAndReadBackAfterASpreadsheetSavesThem() {
        String text = Tsv.of(Hit.class, HITS.stream()).toString();
        assertThat(text)
                .startsWith(
                        "protein_a\tsize\tmean_score\tq_value\tcore\tmembers\n'=1+1\t2\t-0.2500\t1.50E-30\tyes\t'-a b\n");
        for (String saved : List.of(text, "\ufeff" + text.replace("\n", "\r\n") + "\r\n")) {
            assertThat(Tsv.read(Samples.write(folder, "t.tsv", saved), Hit.class))
                    .isEqualTo(HITS);
        }
    }

    @Test
    void aSpoiltCellIsNamedWithItsLine() {
        Path file = Samples.write(folder, "t.tsv", "protein_a\tsize\nA\t2\nB\tmany\n");
        assertThatThrownBy(() -> Tsv.read(file, Hit.class)).hasMessageEndingWith("t.tsv, line 3: 'many' is no size");
    }
}
