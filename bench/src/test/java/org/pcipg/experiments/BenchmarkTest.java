package org.pcipg.experiments;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pcipg.SampleNetworks;
import org.pcipg.Samples;
import org.pcipg.calling.Coefficients;
import org.pcipg.io.Progress;
import org.pcipg.io.files.Decimals;
import org.pcipg.io.files.Disk;
import org.pcipg.model.Completion;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;
import org.pcipg.simulation.Interactome;

class BenchmarkTest {
    @TempDir
    Path data;

    @TempDir
    Path output;

    private final Interactome yeast = Interactome.simulate(120, 1, 1);

    /** Simulated data stands in under the real names. The second organism's proteins are called otherwise. */
    @BeforeEach
    void simulate() {
        write(yeast, "collins", "cyc2008", "SIM");
        write(yeast, "collins", "yeast-union", "SIM");
        write(Interactome.simulate(900, 3, 2), "huri", "corum", "HUM");
    }

    private void write(Interactome simulated, String network, String reference, String prefix) {
        Samples.write(
                data.resolve("networks"),
                network + ".tsv",
                SampleNetworks.pairs(simulated.network())
                        .replace(' ', '\n')
                        .replaceAll("[-:]", "\t")
                        .replace("SIM", prefix));
        Samples.write(data, reference + ".txt", lines(simulated.planted()).replace("SIM", prefix));
    }

    private static String lines(ComplexList list) {
        return list.complexes().stream()
                .map(set -> String.join("\t", set) + "\n")
                .collect(joining());
    }

    private Figures run(PaperStudy experiment, int seeds, Path coefficients, Path rivals) {
        Plan plan = new Plan();
        plan.experiment = experiment;
        plan.data = data;
        plan.output = output;
        plan.networks = List.of("collins");
        plan.seeds = seeds;
        plan.steps = 0;
        plan.coefficients = coefficients;
        plan.rivals = rivals;
        return new Benchmark(plan, 2, Progress.SILENT).run();
    }

    private Path shipped() {
        return Samples.write(data, "shipped.tsv", Coefficients.shipped().toTable());
    }

    @Test
    void accuracyScoresBothProfilesAndARivalUnderAnotherOrganismsCoefficients(@TempDir Path rivals) {
        Samples.write(rivals.resolve("oracle"), "collins.txt", lines(yeast.planted()));
        Figures results = run(PaperStudy.ACCURACY, 1, null, rivals);

        assertThat(results.get("collins", "oracle", "matched_f1").mean()).isEqualTo(1);
        assertThat(results.get("collins", "pcipg default", "matched_f1").mean()).isGreaterThan(0.7);
        assertThat(results.get("collins", "pcipg default", "matched_f1_shuffled")
                        .mean())
                .isLessThan(0.2);
        assertThat(results.get("collins", "pcipg paper, published protocol", "candidates")
                        .mean())
                .isGreaterThan(results.get("collins", "pcipg paper, published protocol", "predicted")
                        .mean());
        assertThat(output.resolve("accuracy.html")).content().contains("oracle");
    }

    @Test
    void aSecondRunKeepsTheStoredTrialsAndAddsOnlyTheNewSeed() {
        Figures first = run(PaperStudy.ROBUSTNESS, 1, shipped(), null);
        Figures second = run(PaperStudy.ROBUSTNESS, 2, shipped(), null);

        assertThat(second.get("collins", "20% removed", "matched_f1").size()).isEqualTo(2);
        assertThat(Disk.files(output.resolve("trials"), 2)).hasSize(14);
        assertThat(output.resolve("robustness-trials.tsv"))
                .content()
                .contains("collins\tunchanged\t1\tseconds\t"
                        + Decimals.format(
                                first.get("collins", "unchanged", "seconds").mean()));
    }

    @Test
    void everyWayOfCompletingAddsAsManyEdges() {
        Figures results = run(PaperStudy.COMPLETION, 1, shipped(), null);
        double added = results.get("collins", "embedding", "added").mean();

        assertThat(added).isPositive();
        assertThat(Stream.of("random", "Adamic–Adar", "none")
                        .map(way -> results.get("collins", way, "added").mean()))
                .containsExactly(added, added, 0.0);
    }

    @Test
    void aFolderWithOtherFilesIsLeftAlone() {
        Path mine = Samples.write(output, "robustness.tsv", "mine");
        assertThatThrownBy(() -> run(PaperStudy.ROBUSTNESS, 1, shipped(), null))
                .hasMessageContaining("holds other files");
        assertThat(mine).hasContent("mine");
    }

    @Test
    void adamicAdarWorkedByHand() {
        // A and B share C, with three partners, and D, with two. C and D share A and B, with two each.
        List<Completion.Edge> best = NewEdges.adamicAdar(
                SampleNetworks.network("A-C B-C A-D B-D C-E").graph(), 2);

        assertThat(best)
                .extracting(edge -> List.of(edge.first(), edge.second()))
                .containsExactly(List.of(2, 3), List.of(0, 1));
        assertThat(best.get(1).cosine()).isCloseTo((float) (1 / Math.log(3) + 1 / Math.log(2)), within(1e-5f));
    }

    @ParameterizedTest
    @ValueSource(ints = {20, -20})
    void perturbingChangesExactlyTheShareAskedFor(int percent) {
        Network network = yeast.network();
        Set<String> before = Set.of(SampleNetworks.pairs(network).split(" ", -1));
        Set<String> after = Set.of(
                SampleNetworks.pairs(NewEdges.perturbed(network, percent, 1)).split(" ", -1));

        assertThat(after.size() - before.size()).isEqualTo(Math.round(network.edgeCount() * percent / 100f));
        assertThat(percent > 0 ? after : before).containsAll(percent > 0 ? before : after);
    }

    @Test
    void aNetworkOfAnotherNameIsScoredOnTheOrganismThatItsProteinsAreOf() {
        write(Interactome.simulate(900, 3, 2), "mine", "corum", "HUM");
        assertThat(new Data(data).reference("mine").sourceName()).isEqualTo("corum.txt");
        assertThat(new Data(data).ofOtherSpecies("mine")).containsExactly("collins");
    }

    @Test
    void theReceiptsInTheCacheAreNotTakenForData() {
        Samples.write(data.resolve("datasets"), "dip.tsv.receipt", "{}");
        Data found = new Data(data);
        assertThat(List.of(found.has("collins"), found.has("dip"))).containsExactly(true, false);
    }
}
