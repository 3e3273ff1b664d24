package org.pcipg.binding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.pcipg.Pcipg;
import org.pcipg.Samples;
import org.pcipg.conservation.Targets;
import org.pcipg.conservation.targets.ChosenChains;
import org.pcipg.model.KeyResidues;
import org.pcipg.model.sites.SiteEncoder;
import org.pcipg.network.Network;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Structure;
import org.pcipg.protein.structure.Models;
import org.pcipg.report.Report;
import org.pcipg.run.Prediction;
import org.pcipg.run.RunFolder;
import org.pcipg.run.StoredRun;
import org.pcipg.simulation.Coils;
import org.pcipg.simulation.Interactome;
import org.pcipg.surface.Sites;
import org.pcipg.surface.Target;

class InterfacesTest {
    private static final Chain FIRST = Coils.coil(120, new Random(1));
    private static final Chain SECOND = Coils.coil(90, new Random(2));
    private static Prediction run;

    @TempDir
    Path folder;

    @BeforeAll
    static void train() {
        Network network = Interactome.simulate(60, 1, 1).network();
        run = new Pcipg().steps(3).predict(network, Coils.simulate(network, 1));
    }

    private Path file(Chain... chains) {
        return Samples.write(folder, "in.pdb", Models.pdb(chains));
    }

    /** A straight chain along x, at some distance from that axis. */
    private static Chain line(String id, String sequence, int from, float y) {
        float[] xyz = new float[3 * sequence.length()];
        for (int i = 0; i < sequence.length(); i++) {
            xyz[3 * i] = 3.8f * (from + i);
            xyz[3 * i + 1] = y;
        }
        return new Chain(
                id,
                sequence,
                IntStream.rangeClosed(1, sequence.length()).toArray(),
                " ".repeat(sequence.length()),
                xyz);
    }

    @ParameterizedTest
    @EnumSource(Interfaces.Method.class)
    void movingThePartnerChangesNothing(Interfaces.Method method) {
        Interfaces bound = Interfaces.predict(
                Targets.structure(run, file(FIRST, Models.placed(SECOND, "B", false, 16))), method, 1);
        Interfaces apart = Interfaces.predict(
                Targets.structure(run, file(FIRST, Models.placed(SECOND, "B", true, 300))), method, 2);
        for (int c = 0; c < 2; c++) {
            assertThat(apart.sites.get(c).target().key().residues())
                    .isNotEmpty()
                    .isEqualTo(bound.sites.get(c).target().key().residues());
            assertThat(apart.sites.get(c).residues())
                    .isEqualTo(bound.sites.get(c).residues());
            assertThat(apart.sites.get(c).scores())
                    .containsExactly(bound.sites.get(c).scores(), within(1e-4));
        }
    }

    @Test
    void theDefaultTrainsNothingAndNeedsNoRun() {
        Prediction lazy = new Pcipg().predict(run.network(), run.chains());
        Interfaces all = Interfaces.predict(Targets.all(lazy), Interfaces.Method.DEFAULT, 2);
        Report.write(RunFolder.write(lazy, folder.resolve("run")));
        assertThat(lazy.model().ifKnown()).isEmpty();

        Sites first = all.sites.get(0);
        Targets alone = Targets.structure(file(first.target().chain()));
        assertThat(Interfaces.predict(alone, Interfaces.Method.DEFAULT, 1)
                        .sites
                        .get(0)
                        .scores())
                .containsExactly(first.scores(), within(1e-6));
        assertThatThrownBy(() -> Interfaces.predict(alone, Interfaces.Method.PAPER, 1))
                .hasMessageContaining("needs a run");

        boolean[] key = first.target().isKey();
        double least = Arrays.stream(first.target().key().residues())
                .mapToDouble(i -> first.scores()[i])
                .min()
                .orElseThrow();
        assertThat(IntStream.range(0, key.length).filter(i -> !key[i])).allMatch(i -> first.scores()[i] <= least);
    }

    @Test
    void aNewTableTakesTheOlderFilesWithItUnlessTheyWereEditedOrRead() throws IOException {
        StoredRun stored = RunFolder.write(run, folder.resolve("run"));
        List<String> names = run.network().names().list().subList(0, 3);
        stored.add(Interfaces.predict(Targets.proteins(run, names), Interfaces.Method.DEFAULT, 1)
                .toAnalysis());
        Path files = folder.resolve("run/interfaces");
        Files.writeString(files.resolve(names.get(1) + ".defattr"), "mine");
        Path copy = Files.copy(files.resolve(names.get(2) + ".cif"), folder.resolve("copy.cif"));
        stored.add(Interfaces.predict(Targets.structure(run, copy), Interfaces.Method.DEFAULT, 1)
                .toAnalysis());
        assertThat(files.toFile().list())
                .containsExactlyInAnyOrder(
                        "chains.tsv", "copy.cif", "copy.defattr", names.get(1) + ".defattr", names.get(2) + ".cif");
    }

    @Test
    void theForestKeepsACloseGroupAndLeavesAFarResidue() {
        // The distances run from 1 to 39 places. A prize is tanh 1 = 0.76, and the last residue costs 35/38 to reach.
        Chain chain = line("A", Models.sequence(40, 3), 0, 0);
        KeyResidues key = new KeyResidues(new int[] {0, 1, 2, 3, 39}, new float[] {1, 1, 1, 1, 1});
        Target target = new Target("P", chain, key);
        assertThat(Sites.steinerForest(target).residues()).containsExactly(0, 1, 2, 3);
        Sites ofAssembly = Interfaces.predict(
                        new ChosenChains(List.of(target), true, null, null, true), Interfaces.Method.PAPER, 1)
                .sites
                .get(0);
        assertThat(ofAssembly.residues()).isEqualTo(key.residues());
        assertThat(ofAssembly.patches()).startsWith(1, 1, 1, 1, 0).endsWith(0, 2);
    }

    @Test
    void precisionCountsOnlyWhatTheBoundStructureResolves() {
        // B lies 7.5 Å from places 30 to 34 of A, and 8.4 Å from the next. Places 0 to 9 are unresolved.
        Chain whole = line("A", Models.sequence(40, 3), 0, 0);
        Chain resolved = Models.placed(Models.without(whole, 0, 10), "X", false, 0);
        Truth truth = new Truth(Structure.read(file(resolved, line("B", "GGGGG", 30, 7.5f))));
        Truth.Precision precision = truth.of(whole).orElseThrow().precision(new int[] {2, 29, 30, 34, 35});
        assertThat(precision.value()).isEqualTo(0.5);
        assertThat(precision.chance()).isCloseTo(5.0 / 30, within(1e-12));
        assertThat(truth.of(FIRST)).isEmpty();
        assertThatThrownBy(() -> new Truth(Structure.read(file(whole)))).hasMessageContaining("no two protein chains");
    }

    @Test
    void theFilesKeepTheNumberingAndAgree() throws IOException {
        int[] numbers = IntStream.range(0, 120).map(i -> i / 2 - 30).toArray();
        Path file = file(new Chain("H", FIRST.sequence(), numbers, " A".repeat(60), FIRST.coordinates()));
        StoredRun stored = RunFolder.write(run, folder.resolve("run"));
        stored.add(Interfaces.predict(Targets.structure(run, file), Interfaces.Method.DEFAULT, 1)
                .toAnalysis());
        List<Map<String, String>> rows = Samples.rows(stored.folder().resolve("interfaces.tsv"));
        SiteEncoder.Encoding expected = SiteEncoder.shipped().encode(FIRST);
        assertThat(rows)
                .filteredOn(row -> "yes".equals(row.get("site")))
                .isNotEmpty()
                .hasSameSizeAs(expected.sites());
        assertThat(rows)
                .filteredOn(row -> "yes".equals(row.get("key")))
                .hasSameSizeAs(expected.keyResidues().residues());
        String attributes = Files.readString(folder.resolve("run/interfaces/in.defattr"));
        List<String> atoms = Files.readAllLines(folder.resolve("run/interfaces/in.pdb"));
        for (Map<String, String> row : rows) {
            int place = Integer.parseInt(row.get("position")) - 1;
            String residue = numbers[place] + (place % 2 == 1 ? "A" : "");
            assertThat(row)
                    .containsEntry("protein", "in.pdb")
                    .containsEntry("chain", "H")
                    .containsEntry("residue", residue);
            assertThat(attributes).contains("\t/H:" + residue + "\t" + row.get("score") + "\n");
            assertThat(Double.parseDouble(atoms.get(place).substring(60, 66)))
                    .isCloseTo(100 * Double.parseDouble(row.get("score")), within(0.011));
        }
    }

    @Test
    void namesBecomeDistinctPlainFileNames() {
        assertThat(ChosenChains.stems(List.of("../a", "-x", "Haus4", "HAUS4", "NUL")))
                .containsExactly("___a", "_x", "Haus4", "HAUS4_2", "NUL_");
    }
}
