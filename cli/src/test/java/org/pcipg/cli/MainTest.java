package org.pcipg.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pcipg.network.Network;
import org.pcipg.simulation.Interactome;
import picocli.CommandLine;

class MainTest {
    @TempDir
    Path folder;

    private record Outcome(int code, String out, String err) {}

    private static Outcome run(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int code = Main.run(
                new PrintWriter(out),
                new PrintWriter(err),
                Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
        return new Outcome(code, out.toString(), err.toString());
    }

    private static List<String> lines(Network network, boolean flipped) {
        List<String> lines = new ArrayList<>();
        network.forEachEdge((u, v, arc) -> lines.add(network.names().get(flipped ? v : u) + "\t"
                + network.names().get(flipped ? u : v) + "\t" + network.strength(arc)));
        return lines;
    }

    @Test
    void thePlainestCommandsSkipTheParserAndGiveWhatItGives() throws IOException {
        Path pairs = Files.write(
                folder.resolve("pairs.tsv"),
                lines(Interactome.simulate(200, 2, 1).network(), false));
        assertThat(Predict.plain("predict", pairs.toString(), "-o", "run")).isPresent();
        assertThat(Predict.plain("predict", "--help")).isEmpty();
        assertThat(Predict.plain("predict", pairs.toString(), "-o", "--resume")).isEmpty();
        assertThat(run("predict", pairs).out).isNotEmpty().isEqualTo(run("predict", "--", pairs).out);
        assertThat(run("predict", folder.resolve("gone"))).isEqualTo(run("predict", "--", folder.resolve("gone")));

        run("predict", pairs, "-o", folder.resolve("plain"));
        run("predict", "-o", folder.resolve("parsed"), pairs);
        for (String file : List.of("complexes.tsv", "run.json")) {
            assertThat(folder.resolve("plain/" + file)).hasSameTextualContentAs(folder.resolve("parsed/" + file));
        }
    }

    @Test
    void lineOrderThreadsAndLocaleChangeNothing() throws IOException {
        Network network = Interactome.simulate(200, 2, 1).network();
        Path tidy = Files.write(folder.resolve("tidy.tsv"), lines(network, false));
        List<String> shuffled = lines(network, true);
        Collections.shuffle(shuffled, new Random(1));
        Path untidy = Files.write(folder.resolve("untidy.tsv"), shuffled);

        assertThat(run("predict", tidy, "-o", folder.resolve("a"), "--threads", 1, "--steps", 20).code)
                .isZero();
        Locale before = Locale.getDefault();
        try {
            Locale.setDefault(Locale.forLanguageTag("tr-TR"));
            assertThat(run("predict", untidy, "-o", folder.resolve("b"), "--threads", 5, "--steps", 20).code)
                    .isZero();
        } finally {
            Locale.setDefault(before);
        }
        for (String name : List.of("complexes.tsv", "model.safetensors", "data.safetensors")) {
            assertThat(folder.resolve("b").resolve(name))
                    .isNotEmptyFile()
                    .hasSameBinaryContentAs(folder.resolve("a").resolve(name));
        }
    }

    @Test
    void withoutAFolderTheSameListIsPrintedAndNothingIsWritten() throws IOException {
        Path pairs = Files.write(
                folder.resolve("pairs.tsv"),
                lines(Interactome.simulate(200, 2, 1).network(), false));
        Outcome printed = run("predict", pairs, "--min-size", 2, "--threads", 1);
        assertThat(folder.toFile().list()).containsExactly("pairs.tsv");
        run("predict", pairs, "--min-size", 2, "-o", folder.resolve("run"));
        assertThat(folder.resolve("run/complexes.txt")).content().isNotBlank().isEqualTo(printed.out);
    }

    @Test
    void evaluatePrintsATable() throws IOException {
        Path network = Files.writeString(folder.resolve("net"), "A B\nB C\nC D\n");
        Path predicted = Files.writeString(folder.resolve("found"), "A B C\n");
        Path reference = Files.writeString(folder.resolve("known"), "A\tB\tC\tD\n");
        assertThat(run("evaluate", predicted, "--network", network, "--reference", reference).out)
                .endsWith(
                        "\t1\t1\t1.0000\t0.7500\t1.0000\t1.0000\t1.0000\t0.7500\t1.0000\t0.8660\t0.7500\t1.0000\t0.7500\n");
    }

    @Test
    void badInputGetsOneLineAndLeavesNothingBehind() throws IOException {
        Path network = Files.writeString(folder.resolve("net.tsv"), "A B 0.5\nB C 7\n");
        Outcome outcome = run("predict", network, "-o", folder.resolve("run"));
        assertThat(outcome.code).isEqualTo(Main.BAD_INPUT);
        assertThat(outcome.err).hasLineCount(1).contains("net.tsv, line 2", "'7'");
        assertThat(folder.resolve("run")).doesNotExist();
    }

    @Test
    void aFileThatIsDeclaredDirectedMustBeOneOfTheNetworks() throws IOException {
        Path network = Files.writeString(folder.resolve("net.tsv"), "A B\nB C\nA C\n");
        assertThat(run("predict", network, "--directed-file", network).code).isZero();
        Outcome outcome = run("predict", network, "--directed-file", "other.tsv");
        assertThat(outcome.code).isEqualTo(Main.BAD_INPUT);
        assertThat(outcome.err).contains("other.tsv is none of the networks");
    }

    @Test
    void aMistypedOptionGetsASuggestion() {
        Outcome outcome = run("predict", "x", "-o", "y", "--stepz", 3);
        assertThat(outcome.code).isEqualTo(2);
        assertThat(outcome.err).contains("--steps");
    }

    /** In a JVM of its own, which the launcher starts a second time with the vector module. */
    @Test
    void tooLittleMemoryGetsOneLineThroughTheLauncher() throws IOException, InterruptedException {
        Path network = Files.writeString(folder.resolve("net.tsv"), "A B\nB C\n");
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx32m",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Launcher.class.getName(),
                        "predict",
                        network.toString(),
                        "-o",
                        folder.resolve("run").toString(),
                        "--profile",
                        "paper")
                .redirectErrorStream(true)
                .start();
        String said = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).isEqualTo(Main.CANNOT_COMPUTE);
        assertThat(said).contains("pcipg: out of memory").doesNotContain("\tat ", "start Java with");
    }

    @Test
    void theDemoSaysThatItIsSimulatedAndBeatsChance() {
        Outcome outcome = run("demo", "-o", folder);
        assertThat(outcome.err)
                .contains("SIMULATED")
                .containsPattern("complexes: 0\\.[7-9]\\d+ \\(with names shuffled: 0\\.0");
    }

    @Test
    void calibrateThenPredictThenSelect() throws IOException {
        Interactome simulated = Interactome.simulate(1600, 3, 2);
        Path network = Files.write(folder.resolve("net.tsv"), lines(simulated.network(), false));
        Path curated = Files.write(
                folder.resolve("curated.tsv"),
                simulated.planted().complexes().stream()
                        .map(c -> String.join("\t", c))
                        .toList());
        Path mine = folder.resolve("mine.tsv");
        Object[] calibrate = {"calibrate", "--reference", curated, "--networks", network, "-o", mine, "--steps", 5};
        assertThat(run(calibrate).out).containsPattern("net.tsv\t\\d+\t0\\.[89]");
        assertThat(run(calibrate).err).contains("exists already");

        Path plain = folder.resolve("plain");
        Path labelled = folder.resolve("labelled");
        run("predict", network, "-o", plain, "--coefficients", mine, "--steps", 5);
        assertThat(run("predict", network, "-o", labelled, "--coefficients", mine, "--steps", 5, "--known", curated)
                        .err)
                .contains(" known, ");
        assertThat(labelled.resolve("complexes.txt")).hasSameBinaryContentAs(plain.resolve("complexes.txt"));

        List<String> before = Files.readAllLines(labelled.resolve("complexes.txt"));
        assertThat(run("select", labelled, "--min-size", 6).err).contains(" known, ");
        assertThat(Files.readAllLines(labelled.resolve("complexes.txt")))
                .isNotEmpty()
                .isEqualTo(before.stream()
                        .filter(line -> line.split("\t", -1).length >= 6)
                        .toList());
    }

    @Test
    void predictedEdgesAreMarkedAndCapped() throws IOException {
        Network network = Interactome.simulate(200, 1, 2).network();
        Path file = Files.write(folder.resolve("net.tsv"), lines(network, false));
        run(
                "predict",
                file,
                "-o",
                folder.resolve("run"),
                "--steps",
                10,
                "--complete",
                "--max-added",
                0.02,
                "--calling",
                "top-q");
        List<String> edges = Files.readAllLines(folder.resolve("run/edges.tsv"));
        assertThat(edges).filteredOn(line -> line.contains("\tmeasured\t")).hasSize(network.edgeCount());
        assertThat(edges).filteredOn(line -> line.contains("\tpredicted\t")).hasSize((int)
                Math.ceil(0.02 * network.edgeCount()));
    }

    @Test
    void inspectDescribesWhatPredictRefusesAndListsUnmatchedNames() throws IOException {
        Path saint = Files.writeString(
                folder.resolve("list.txt"),
                "Bait\tPrey\tPreyGene\tSaintScore\nA_bait\tP1\tB\t0.9\nA_bait\tP2\t2-Sep\t1\n");
        Path ids = Files.writeString(folder.resolve("ids.txt"), "A\tQ1\nB\tQ2\n");
        assertThat(run("inspect", saint, "--ids", ids).out)
                .contains("SAINT", "too few baits", "look like dates", "A  B  0.9000", "1 unmatched (2-Sep)");
        Outcome refused = run("predict", saint, "-o", folder.resolve("run"));
        assertThat(refused.code).isEqualTo(Main.BAD_INPUT);
        assertThat(refused.err).contains("too few baits");
    }

    @Test
    void aMistypedWordGetsASuggestion() {
        assertThat(run("predcit").err).contains("Did you mean predict?");
        assertThat(run("select", "run", "--min-confidnce", 1).err).contains("Did you mean --min-confidence?");
        assertThat(run("select", "run", "--zebra").err).doesNotContain("Did you mean");
    }

    @Test
    void everyVerbsHelpLeadsWithAnExample() {
        Main.commandLine().getSubcommands().keySet().forEach(verb -> {
            assertThat(run("--help").out).contains("\n  " + verb + " ");
            assertThat(run(verb, "--help").out).contains("\n  pcipg " + verb);
        });
    }

    @Test
    void analysesWriteTheirTablesQuietlyOrSayWhatTheyLack() throws IOException {
        Interactome simulated = Interactome.simulate(100, 1, 1);
        Path pairs = Files.write(folder.resolve("pairs.tsv"), lines(simulated.network(), false));
        Path sets = Files.write(
                folder.resolve("sets.gmt"),
                simulated.planted().complexes().stream()
                        .map(set -> "S\tplanted\t" + String.join("\t", set))
                        .toList());
        Path out = folder.resolve("run");
        assertThat(run("--quiet", "predict", pairs, "-o", out, "--steps", 5)).isEqualTo(new Outcome(0, "", ""));

        for (List<Object> verb : List.<List<Object>>of(
                List.of("cores", "--against"), List.of("modules", "--against"), List.of("enrich", "--gmt"))) {
            Outcome outcome = run(verb.get(0), out, verb.get(1), sets, "--quiet");
            assertThat(outcome.err).isEmpty();
            assertThat(outcome.out).contains("against");
            assertThat(Files.readAllLines(out.resolve(verb.get(0) + ".tsv"))).hasSizeGreaterThan(5);
        }
        assertThat(run("coherence", out).err).contains("give --annotations");
        assertThat(run("variant", out, "--protein", "SIM1", "--edit", "A1G").err)
                .contains("predict again with --structures");
        assertThat(run("cores", folder).code).isEqualTo(Main.BAD_INPUT);
    }

    @Test
    void theHelpHasEveryVerbAndOptionWithThePapersExperimentsLast() {
        CommandLine pcipg = Main.commandLine();
        assertThat(pcipg.getUsageMessage())
                .containsSubsequence("Find complexes:", "  predict", "The paper's experiments:", "  benchmark");
        pcipg.getSubcommands()
                .values()
                .forEach(verb -> verb.getCommandSpec()
                        .options()
                        .forEach(option -> assertThat(verb.getUsageMessage())
                                .containsPattern("(?m)^ +(-\\S+, )?" + option.longestName())));
        assertThat(pcipg.getSubcommands().get("predict").getUsageMessage())
                .containsSubsequence(
                        "Options:",
                        "--output",
                        "Training the neural model:",
                        "--steps",
                        "The paper's experiments:",
                        "--loss");
    }

    @Test
    void templatesLabelAListAndOutlastSelection() throws IOException {
        Interactome truth = Interactome.simulate(200, 2, 1);
        Path pairs = Files.write(folder.resolve("pairs.tsv"), lines(truth.network(), false));
        Path templates = Files.write(
                folder.resolve("fly.gmt"),
                truth.planted().complexes().stream()
                        .map(members -> "T\ta ring of flies\tfly" + String.join("\tfly", members))
                        .toList());
        Path hits = Files.write(
                folder.resolve("hits.tsv"),
                truth.network().names().list().stream()
                        .map(name -> name + "\tfly" + name)
                        .toList());
        Path output = folder.resolve("run");

        assertThat(run("predict", "-o", output).err).contains("--profiles");
        assertThat(run("predict", pairs, "--templates", templates, "-o", output).err)
                .contains("--template-hits");
        assertThat(run("predict", pairs, "--templates", templates, "--template-sequences", hits, "-o", output).err)
                .contains("needs their sequences");
        assertThat(run("predict", pairs, "--templates", templates, "--template-hits", hits, "-o", output).code)
                .isZero();
        assertThat(run("select", output, "--min-size", 4, "-o", folder.resolve("larger")).code)
                .isZero();
        assertThat(Files.readAllLines(folder.resolve("larger/complexes.tsv")).get(1))
                .contains("\ttemplates\ta ring of flies [T]\t1.0000\tno");
        assertThat(folder.resolve("larger/report.html")).content().contains("like a ring of flies");
    }
}
