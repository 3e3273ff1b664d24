package org.pcipg.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pcipg.Pcipg;
import org.pcipg.Samples;
import org.pcipg.io.files.Disk;
import org.pcipg.network.Network;
import org.pcipg.protein.Chain;
import org.pcipg.protein.structure.Models;
import org.pcipg.run.Complex;
import org.pcipg.run.Complex.Wiring;
import org.pcipg.run.Prediction;
import org.pcipg.run.StoredRun;
import org.pcipg.simulation.Interactome;

class ContactsTest {
    private static final Network NETWORK = Interactome.simulate(300, 1, 1).network();
    private static final Prediction PLAIN = new Pcipg().predict(NETWORK);
    private static final List<String> FIRST = PLAIN.complexes().get(0).members();

    @TempDir
    Path folder;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    private int run(Object... arguments) {
        return Main.run(
                new PrintWriter(out, true),
                new PrintWriter(err, true),
                Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
    }

    private Path network(String name, int skipped) {
        List<String> lines = new ArrayList<>();
        NETWORK.forEachEdge((u, v, arc) ->
                lines.add(NETWORK.names().get(u) + "\t" + NETWORK.names().get(v) + "\t" + NETWORK.strength(arc)));
        return Samples.write(folder, name, String.join("\n", lines.subList(skipped, lines.size())));
    }

    private Path screen(Stream<String> rows) {
        return Samples.write(folder, "screen.csv", rows.collect(joining("\n", "protein_a,protein_b,ipTM\n", "\n")));
    }

    private static Stream<String> allPairs(List<String> names, double score) {
        return names.stream()
                .flatMap(a -> names.stream().filter(b -> a.compareTo(b) < 0).map(b -> a + "," + b + "," + score));
    }

    private Prediction predict(Object... inputs) {
        assertThat(run(Stream.concat(Stream.of("predict", "-o", folder.resolve("run")), Stream.of(inputs))
                        .toArray()))
                .as(err::toString)
                .isZero();
        return StoredRun.open(folder.resolve("run")).prediction();
    }

    private List<Map<String, String>> rows(String table) {
        return Samples.rows(folder.resolve("run").resolve(table));
    }

    @Test
    void contactsAddASubunitThatNoBaitSawAndAreNeverCalledMeasured() {
        Path screen = screen(Stream.concat(
                FIRST.stream().skip(1).map(member -> "UNSEEN," + member + ",0.9"),
                Stream.of("LONER," + FIRST.get(0) + ",0.9")));
        Prediction run = predict(network("ours.tsv", 0), "--contacts", screen);
        assertThat(run.network().size()).isEqualTo(NETWORK.size() + 1);
        assertThat(run.complexes())
                .anyMatch(c -> c.members().contains("UNSEEN") && c.members().containsAll(FIRST));
        assertThat(rows("edges.tsv").stream()
                        .collect(Collectors.groupingBy(
                                row -> row.get("origin") + " " + row.get("support"), Collectors.counting())))
                .isEqualTo(Map.of(
                        "measured ours.tsv", (long) NETWORK.edgeCount(), "predicted screen.csv", FIRST.size() - 1L));
        assertThat(rows("contacts.tsv")).hasSize(FIRST.size() - 1).allMatch(row -> row.containsValue("UNSEEN"));
        assertThat(run.wirings()).anyMatch(wiring -> wiring.unattached().equals(FIRST.subList(0, 1)));
    }

    @Test
    void eachMeasuredPairNamesOnlyTheNetworksThatHaveIt() {
        predict(network("all.tsv", 0), network("most.tsv", 10));
        assertThat(rows("edges.tsv").stream().map(row -> row.get("support")).toList())
                .filteredOn("all.tsv"::equals)
                .hasSize(10);
        assertThat(StoredRun.open(folder.resolve("run"))
                        .prediction()
                        .support(0, NETWORK.graph().target(0)))
                .containsExactly("all.tsv");
    }

    @Test
    void failedFoldsCountAgainstAMemberAndUnfoldedPairsDoNot() {
        Path pairs = network("ours.tsv", 0);
        ToDoubleBiFunction<Prediction, String> chance =
                (run, name) -> run.explain(name).get(0).ties().get(0).support().probability();
        Prediction before = predict(pairs);
        Prediction after = predict(
                pairs, "--contacts", screen(FIRST.stream().skip(1).map(member -> FIRST.get(0) + "," + member + ",0")));
        String other = before.complexes().get(1).members().get(0);
        assertThat(chance.applyAsDouble(after, FIRST.get(0))).isLessThan(chance.applyAsDouble(before, FIRST.get(0)));
        assertThat(chance.applyAsDouble(after, other))
                .isCloseTo(chance.applyAsDouble(before, other), Offset.offset(1e-3));
        assertThat(rows("contacts.tsv")).isEmpty();
    }

    @Test
    void aSetOfPredictionsAloneIsListedOnlyWithoutANetworkAndIsMarked() {
        List<Integer> strangers = new ArrayList<>();
        IntStream.range(0, NETWORK.size())
                .filter(p -> strangers.size() < 6
                        && strangers.stream().allMatch(q -> NETWORK.graph().arc(p, q) < 0))
                .forEach(strangers::add);
        List<String> family = strangers.stream().map(NETWORK.names()::get).toList();
        Path screen =
                screen(Stream.concat(allPairs(family, 0.9), allPairs(List.of("X1", "X2", "X3", "X4", "X5"), 0.9)));
        Prediction beside = predict(network("ours.tsv", 0), "--contacts", screen);
        assertThat(beside.complexes()).isNotEmpty().noneMatch(complex -> family.containsAll(complex.members()));
        Prediction alone = predict("--contacts", screen);
        assertThat(alone.complexes())
                .allMatch(complex -> complex.origin().equals("predicted"))
                .extracting(Complex::members)
                .contains(family);
        assertThat(rows("edges.tsv")).allMatch(row -> "predicted".equals(row.get("origin")));
    }

    @Test
    void aScreenOfRandomPairsIsLeftOutAndADatabasesScoreIsRefused() {
        Path pairs = network("ours.tsv", 0);
        Random random = new Random(1);
        Supplier<String> any = () -> NETWORK.names().get(random.nextInt(NETWORK.size()));
        List<List<String>> before =
                predict(pairs).complexes().stream().map(Complex::members).toList();
        Prediction after = predict(
                pairs,
                "--contacts",
                screen(Stream.generate(() -> any.get() + "," + any.get() + ",0.9")
                        .limit(900)));
        assertThat(after.complexes()).isNotEmpty().extracting(Complex::members).isEqualTo(before);
        assertThat(run(
                        "predict",
                        pairs,
                        "--contacts",
                        Samples.write(folder, "known.csv", "protein_a,protein_b,STRING_score\nA,B,0.9\nB,C,0.8\n")))
                .isEqualTo(1);
        assertThat(run("predict", pairs, folder.resolve("screen.csv"))).isEqualTo(1);
        assertThat(err.toString())
                .contains(
                        "screen.csv is not used", "Give them with --contacts", "'STRING_score' comes from a database");
    }

    /** A straight chain along x, with its residues 3.8 Å apart. */
    private static Chain rod(String id, int seed, int length, int from, float y) {
        float[] xyz = new float[3 * length];
        for (int i = 0; i < length; i++) {
            xyz[3 * i] = 3.8f * (from + i);
            xyz[3 * i + 1] = y;
        }
        return new Chain(
                id,
                Models.sequence(length, seed),
                IntStream.rangeClosed(1, length).toArray(),
                " ".repeat(length),
                xyz);
    }

    /** Rods that lie 6 Å apart touch up to one residue along, as √(6² + 3.8²) < 8 < √(6² + 7.6²). */
    @Test
    void modelsAreMatchedBySequenceAndGiveResiduesClashesAndVariants() throws IOException {
        Chain hub = rod("A", 0, 80, 0, 0);
        List<Chain> partners = List.of(rod("B", 1, 20, 10, 6), rod("B", 2, 20, 14, 6), rod("B", 3, 20, 50, 6));
        Path models = Files.createDirectory(folder.resolve("models"));
        StringBuilder fasta = new StringBuilder(">HUB\n" + hub.sequence() + "\n");
        for (int p = 0; p < 3; p++) {
            Samples.write(models, "job" + p + "_unrelaxed_rank_001_x.pdb", Models.pdb(hub, partners.get(p)));
            Samples.write(models, "job" + p + "_scores_rank_001_x.json", "{\"iptm\":0.8,\"ptm\":0.8}");
            fasta.append(">P" + p + "\n" + partners.get(p).sequence() + "\n");
        }
        Prediction run =
                predict("--contacts", models, "--sequences", Samples.write(folder, "all.fasta", fasta.toString()));
        assertThat(rows("pair-models.tsv"))
                .extracting(row -> Stream.of("protein_b", "probability", "residues_a", "residues_b")
                        .map(row::get)
                        .collect(joining(" ")))
                .containsExactly("P0 0.9000 10-31 1-20", "P1 0.9000 14-35 1-20", "P2 0.9000 50-71 1-20");
        assertThat(run.explain("HUB").get(0).wiring().clashes()).containsExactly(new Wiring.Clash("P0", "P1", "HUB"));

        assertThat(run(
                        "variant",
                        folder.resolve("run"),
                        "--protein",
                        "HUB",
                        "--edit",
                        hub.sequence().charAt(44) + "45*"))
                .as(err::toString)
                .isZero();
        assertThat(rows("variant-partners.tsv"))
                .extracting(row -> row.get("partner") + " " + row.get("verdict"))
                .containsExactlyInAnyOrder("P0 not hit", "P1 not hit", "P2 lost");

        assertThat(run("interfaces", models.resolve("job2_unrelaxed_rank_001_x.pdb"), "-o", folder.resolve("solved")))
                .isZero();
        assertThat(Samples.rows(folder.resolve("solved/contacts.tsv")))
                .singleElement()
                .matches(row -> "50-71".equals(row.get("residues_a")));
    }

    @Test
    void foldSkipsKnownPairsAndWritesCombFoldsSubunits() throws IOException {
        Path fasta = Samples.write(
                folder,
                "all.fasta",
                IntStream.range(0, NETWORK.size())
                        .mapToObj(p -> ">" + NETWORK.names().get(p) + "\n" + Models.sequence(60, p) + "\n")
                        .collect(joining()));
        Prediction run = predict(
                network("ours.tsv", 0),
                "--sequences",
                fasta,
                "--contacts",
                screen(allPairs(FIRST.subList(1, FIRST.size()), 0.9)));
        Complex complex = run.complexes().stream()
                .filter(c -> c.members().containsAll(FIRST))
                .findFirst()
                .orElseThrow();
        assertThat(run("fold", folder.resolve("run"), "--pairs", "--complex", complex.id()))
                .isZero();
        assertThat(rows("fold.tsv"))
                .extracting(row -> row.get("subunit"))
                .contains(FIRST.get(0))
                .doesNotContainAnyElementsOf(FIRST.subList(1, FIRST.size()));

        assertThat(run("fold", folder.resolve("run"), "--combfold", "--complex", complex.id()))
                .isZero();
        assertThat(Files.readString(folder.resolve("run/fold/colabfold.fasta")).lines())
                .hasSize(complex.size() * (complex.size() - 1));
        assertThat(Disk.files(folder.resolve("run/fold-combfold"), 2).get(0))
                .content()
                .containsIgnoringWhitespaces("{\"chain_names\":[\"A\"],\"name\":\"" + FIRST.get(0)
                        + "\",\"sequence\":\"" + Models.sequence(60, run.find(FIRST.get(0))) + "\",\"start_res\":1}");
    }
}
