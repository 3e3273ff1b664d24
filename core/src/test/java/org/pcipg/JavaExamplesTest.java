package org.pcipg;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pcipg.folding.Folding;
import org.pcipg.folding.Job;
import org.pcipg.io.files.Resources;
import org.pcipg.io.files.Tsv;
import org.pcipg.protein.Chain;
import org.pcipg.protein.structure.AtomFile;
import org.pcipg.protein.structure.Models;
import org.pcipg.run.Analysis;
import org.pcipg.run.Complex;
import org.pcipg.run.RunFolder;
import org.pcipg.run.StoredRun;
import org.pcipg.simulation.Coils;
import org.pcipg.simulation.Experiment;
import org.pcipg.simulation.Interactome;

/** The Java in the manual, straight from the Markdown. A block is a whole program, or carries on from the one before. */
class JavaExamplesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"java.md", "analyses.md", "structures.md", "report.md"})
    void everyBlockCompiles(String page) throws IOException {
        StringBuilder statements = new StringBuilder();
        for (String block : Api.blocks(Files.readString(Path.of("../docs", page)))) {
            if (block.contains("public class Example")) {
                Api.compile(folder, "Example", block);
            } else {
                statements.append(block);
            }
        }
        Api.compile(folder, "Page", Api.program("Page", statements.toString()));
    }

    private static List<String> released(String page) {
        return Api.blocks(Resources.text(JavaExamplesTest.class, "manual-0.3.0/" + page + ".md"));
    }

    @Test
    void theFirstOfTheReleasedManualPrintsWhatItStores() throws IOException {
        Api.compile(folder, "Example", released("java").get(0));
        String printed = Api.run(
                folder, "Example", Experiment.simulate(folder, 1).saint().toString(), "run");
        List<Complex> stored = RunFolder.read(folder.resolve("run")).complexes();
        assertThat(stored).hasSizeGreaterThan(30);
        assertThat(printed)
                .hasLineCount(stored.size())
                .contains(stored.get(0).members().toString());
    }

    @Test
    void theOthersOfTheReleasedManualRunUnchanged() throws IOException {
        writeInputs();
        Api.compile(
                folder,
                "Library",
                Api.program("Library", released("java").stream().skip(1).collect(joining())));
        Api.run(folder, "Library");

        StoredRun run = StoredRun.open(folder.resolve("run"));
        Job job = Folding.jobs(run, List.of("C3"), run.prediction().chains(), Job.SERVER_RESIDUES, false)
                .jobs()
                .get(0);
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("folds.zip")))) {
            zip.putNextEntry(new ZipEntry("fold_" + job.name() + "_summary_confidences_0.json"));
            zip.write("{\"iptm\":0.81,\"ptm\":0.7,\"ranking_score\":0.9}".getBytes(UTF_8));
        }
        String pages = Stream.of("analyses", "structures", "report")
                .map(page -> "{" + String.join("", released(page)) + "}")
                .collect(joining());
        Api.compile(folder, "Analyses", Api.program("Analyses", pages));

        assertThat(Api.run(folder, "Analyses")).hasLineCount(3).contains("CFTR NOT_HIT");
        assertThat(StoredRun.open(run.folder()).analyses())
                .extracting(Analysis.Stored::name)
                .contains("cores", "interfaces", "fold", "report");
        assertThat(run.folder().resolve("fold.tsv")).content().contains("0.8100");
        assertThat(folder.resolve("figure.cx2")).isNotEmptyFile();
    }

    /** Every protein has the same chain, so that one alignment and one bound pair suit any complex. */
    private void writeInputs() throws IOException {
        Interactome truth = Interactome.simulate(150, 0.5, 1);
        List<String> names = truth.network().names().list().stream()
                .map(name -> name.replaceFirst("^SIM1$", "ARP2"))
                .toList();
        Tsv pairs = new Tsv("a", "b", "score");
        truth.network()
                .forEachEdge((u, v, arc) -> pairs.row(
                        names.get(u), names.get(v), 0.8 + 0.2 * truth.network().strength(arc)));
        Samples.write(folder, "list.txt", pairs.toString());
        Samples.write(
                folder,
                "curated.tsv",
                truth.planted().complexes().stream()
                        .map(set -> String.join("\t", set).replaceFirst("SIM1\\b", "ARP2") + "\n")
                        .collect(joining()));
        Files.copy(folder.resolve("curated.tsv"), folder.resolve("portal.tsv"));
        Samples.write(folder, "go.obo", Resources.text(Samples.class, "tables/go.obo"));
        Samples.write(
                folder,
                "yeast.gaf",
                names.stream()
                        .map(name -> "SGD\t" + name + "\t" + name
                                + "\t\tGO:0000011\tPMID:1\tIDA\t\tP\t\t\tprotein\ttaxon:4932\n")
                        .collect(joining()));

        Chain chain = Coils.coil(40, new Random(1));
        names.forEach(name -> Samples.write(folder.resolve("models"), name + ".pdb", Models.pdb(chain)));
        Samples.write(folder, "model.cif", cif(longer()));
        Samples.write(
                folder.resolve("msas"),
                "all.fasta",
                IntStream.range(0, 12)
                        .mapToObj(i -> ">s" + i + "\n" + "W".repeat(i)
                                + chain.sequence().substring(i) + "\n")
                        .collect(joining()));
        String partner = cif(Models.placed(chain, "B", false, 9));
        String mutated = cif(Models.placed(longer(), "C", false, 200));
        Samples.write(
                folder,
                "bound.cif",
                cif(chain)
                        + partner.substring(partner.indexOf("ATOM")).replace("#\n", "")
                        + mutated.substring(mutated.indexOf("ATOM")));
    }

    /** The manual stops this chain at a glycine 542. */
    private static Chain longer() {
        Chain coil = Coils.coil(600, new Random(1));
        String sequence =
                new StringBuilder(coil.sequence()).replace(541, 542, "G").toString();
        return new Chain("A", sequence, coil.numbers(), coil.insertionCodes(), coil.coordinates());
    }

    private static String cif(Chain chain) throws IOException {
        return new String(Samples.bytes(AtomFile.trace(chain, (id, residue) -> 0)), UTF_8);
    }
}
