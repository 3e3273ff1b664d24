package org.pcipg.run.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pcipg.Pcipg;
import org.pcipg.SampleAnalyses;
import org.pcipg.Samples;
import org.pcipg.calling.Selection;
import org.pcipg.io.FileContent;
import org.pcipg.io.files.Tsv;
import org.pcipg.run.Analysis;
import org.pcipg.run.Complex;
import org.pcipg.run.Prediction;
import org.pcipg.run.RunFolder;
import org.pcipg.run.StoredRun;
import org.pcipg.simulation.Interactome;

class StoredRunTest {
    private static final Prediction RUN =
            new Pcipg().steps(2).predict(Interactome.simulate(80, 1, 1).network());
    private static final Prediction OTHER = RUN.with(new Selection(0.0, 2));
    private static final Analysis CORES = SampleAnalyses.analysis("cores", "fine", "", new Tsv("protein").row("=A1"));

    @TempDir
    Path folder;

    @Test
    void anAnalysisIsReadBackAndOutlivesTheSameRunWrittenAgain() {
        RunFolder.write(RUN, folder).add(CORES);
        StoredRun again = RunFolder.write(RUN, folder);

        assertThat(Samples.rows(again.folder().resolve("cores.tsv"))).containsExactly(Map.of("protein", "=A1"));
        assertThat(again.analyses()).extracting(Analysis.Stored::summary).containsExactly("fine");
    }

    @Test
    void anotherRunSetsTheAnalysesAsideAndRefusesLateOnes() {
        StoredRun first = RunFolder.write(RUN, folder);
        first.add(CORES.with("cores/more.txt", "more"));
        StoredRun second = RunFolder.write(
                new Pcipg().predict(Interactome.simulate(80, 1, 2).network()), folder);

        assertThat(second.analyses()).isEmpty();
        assertThat(folder.resolve("cores.tsv")).doesNotExist();
        assertThat(folder.resolve("outdated-1/cores/more.txt")).hasContent("more");
        assertThatThrownBy(() -> first.add(CORES)).hasMessageContaining("was replaced");
    }

    @Test
    void rowsAreRenumberedWhenABetterComplexLeavesTheList() {
        List<Complex> all = RUN.complexes();
        Prediction larger = RUN.with(
                new Selection(null, all.stream().mapToInt(Complex::size).max().orElseThrow()));
        Tsv table = new Tsv("complex", "members", "change");
        all.forEach(complex -> table.row(complex.id(), complex.members(), -0.5));
        RunFolder.write(RUN, folder).add(SampleAnalyses.analysis("own", "", "", table));
        RunFolder.write(larger, folder);

        assertThat(larger.keys())
                .isNotEqualTo(RUN.keys().subList(0, larger.keys().size()));
        assertThat(Samples.rows(folder.resolve("own.tsv")))
                .isEqualTo(larger.complexes().stream()
                        .map(c -> Map.of(
                                "complex", c.id(), "members", String.join(" ", c.members()), "change", "-0.5000"))
                        .toList());
    }

    @Test
    void aUsersFileIsNeverReplacedAndNoPathLeavesTheFolder() {
        StoredRun run = RunFolder.write(RUN, folder);
        Path mine = Samples.write(folder, "cores.tsv", "mine");

        assertThatThrownBy(() -> run.add(CORES)).hasMessageContaining("did not write this file");
        assertThat(mine).hasContent("mine");
        assertThatThrownBy(() -> CORES.with("../out.txt", "")).hasMessageContaining("cannot name a file");
    }

    @Test
    void aFullDiskLeavesTheEarlierFilesAndNoOthers() {
        StoredRun run = RunFolder.write(RUN, folder);
        run.add(CORES);
        Analysis failing = new Analysis(
                CORES.kind(),
                "",
                "",
                List.of(),
                new TreeMap<>(Map.of("cores.tsv", FileContent.of("new"), "later.tsv", out -> {
                    throw new IOException("No space left on device");
                })));

        assertThatThrownBy(() -> run.add(failing)).hasMessageContaining("No space left");
        assertThat(Samples.rows(run.folder().resolve("cores.tsv"))).containsExactly(Map.of("protein", "=A1"));
        assertThat(folder.resolve(".pcipg-unfinished")).doesNotExist();
    }

    /** Makes, by hand, each state that a kill can leave once the new files are committed. */
    @Test
    void aKillAmongTheRenamesIsMadeGoodByTheNextReader(@TempDir Path spare) throws IOException {
        RunFolder.write(OTHER, spare);
        List<String> names = List.copyOf(RunFiles.contents(OTHER).keySet());
        for (int moved = 0; moved <= names.size(); moved++) {
            RunFolder.write(RUN, folder);
            Path committed = Files.createDirectories(folder.resolve(".pcipg-unfinished/committed"));
            Files.move(folder.resolve("run.json"), committed.resolve("run.json"));
            Files.copy(spare.resolve("run.json"), committed.resolve("run.json"), StandardCopyOption.REPLACE_EXISTING);
            for (int i = 0; i < names.size(); i++) {
                String name = names.get(i);
                Files.copy(
                        spare.resolve(name),
                        (i < moved ? folder : committed).resolve(name),
                        StandardCopyOption.REPLACE_EXISTING);
            }
            assertThat(RunFolder.read(folder).complexList()).isEqualTo(OTHER.complexList());
            assertThat(folder.resolve("complexes.tsv")).hasSameBinaryContentAs(spare.resolve("complexes.tsv"));
        }
    }
}
