package org.pcipg.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pcipg.Pcipg;
import org.pcipg.network.Names;
import org.pcipg.network.Network;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Chains;
import org.pcipg.run.RunFolder;
import org.pcipg.run.StoredRun;
import org.pcipg.simulation.Coils;
import org.pcipg.simulation.Interactome;

class StructureVerbsTest {
    @TempDir
    Path folder;

    /** Returns the exit status and then all that was printed. */
    private String run(String verb, String... options) {
        StringWriter said = new StringWriter();
        String[] arguments = Stream.concat(Stream.of(verb, folder.resolve("run").toString()), Stream.of(options))
                .toArray(String[]::new);
        return Main.run(new PrintWriter(said), new PrintWriter(said), arguments) + " " + said;
    }

    private StoredRun store(boolean structures) {
        Network network = Interactome.simulate(60, 1, 1).network();
        Chains chains = structures ? Coils.simulate(network, 1) : Chains.none(network);
        return RunFolder.write(new Pcipg().steps(3).predict(network, chains), folder.resolve("run"));
    }

    /** Reads a table without the product's help, each row by its headings. */
    private static List<Map<String, String>> rows(Path file) {
        List<String[]> lines = Assertions.linesOf(file).stream()
                .map(line -> line.split("\t", -1))
                .toList();
        return lines.stream()
                .skip(1)
                .map(cells -> IntStream.range(0, cells.length)
                        .boxed()
                        .collect(Collectors.toMap(c -> lines.get(0)[c], c -> cells[c])))
                .toList();
    }

    @Test
    void eachVerbWritesItsTable() throws IOException {
        StoredRun stored = store(true);
        Names names = stored.prediction().network().names();
        List<Chain> chains = stored.prediction().chains().list();
        assertThat(run("interfaces")).startsWith("0 ");
        assertThat(rows(stored.folder().resolve("interfaces.tsv")).stream()
                        .map(row -> row.get("protein"))
                        .distinct())
                .hasSize((int) chains.stream().filter(Chain::hasStructure).count());
        assertThat(run("interfaces", "--pair", names.get(0), names.get(9), "--method", "paper"))
                .startsWith("0 ")
                .contains("in 1 chain", "want of a structure: " + names.get(9));

        Path alignment = Files.writeString(
                folder.resolve("x.a3m"), (">q\n" + chains.get(8).sequence() + "\n").repeat(3));
        assertThat(run("conservation", "--alignments", alignment.toString())).startsWith("0 1 of ");
        assertThat(rows(stored.folder().resolve("conservation.tsv")))
                .extracting(row -> row.get("protein"))
                .containsExactly(names.get(8), "(pooled)");
        assertThat(rows(stored.folder().resolve("conservation-residues.tsv")))
                .hasSize(chains.get(8).length());

        Path fasta = Files.write(
                folder.resolve("all.fasta"),
                names.list().stream().map(name -> ">" + name + "\nMKVLA").toList());
        assertThat(run("fold", "--top", "2", "--sequences", fasta.toString())).startsWith("0 Jobs written: 2");
        assertThat(rows(stored.folder().resolve("fold.tsv")).get(1))
                .containsEntry("residues", "" + 5 * stored.prediction().sets().get(1).length);
    }

    @Test
    void aStructureNeedsNoRunAndNeverWritesIntoOne() throws IOException {
        StoredRun stored = store(true);
        String name = stored.prediction().network().names().get(0);
        String edit = stored.prediction().chains().list().get(0).sequence().charAt(1) + "2*";
        assertThat(run("variant", "--protein", name, "--edit", edit, "--retraining", "--seeds", "3"))
                .startsWith("0 ")
                .contains("is a loss", "retraining test");
        assertThat(stored.folder().resolve("variant.tsv")).exists();
        assertThat(run("variant", "--protein", name, "--edit", edit))
                .startsWith("0 ")
                .contains("is a loss")
                .doesNotContain("retraining")
                .isEqualTo(run("variant", "--protein", name, "--edit", edit, "--no-retraining"));
        assertThat(stored.folder().resolve("variant.tsv")).doesNotExist();
        assertThat(run("interfaces", "--proteins", name)).startsWith("0 ");
        String file = stored.folder().resolve("interfaces/" + name + ".cif").toString();
        String out = folder.resolve("alone").toString();
        PrintWriter said = new PrintWriter(new StringWriter());
        assertThat(Main.run(said, said, "interfaces", "--structure", file, "-o", out))
                .isZero();
        assertThat(Main.run(said, said, "variant", file, "--edit", edit, "-o", out))
                .isZero();
        assertThat(rows(Path.of(out, "interfaces.tsv")))
                .hasSameSizeAs(rows(stored.folder().resolve("interfaces.tsv")));
        assertThat(rows(Path.of(out, "variant-residues.tsv")))
                .isEqualTo(rows(stored.folder().resolve("variant-residues.tsv")));
        assertThat(Main.run(
                        said, said, "interfaces", file, "-o", stored.folder().toString()))
                .isEqualTo(Main.BAD_INPUT);
    }

    @Test
    void whatIsLackingIsNamedWithItsRemedy() {
        store(false);
        assertThat(run("interfaces")).startsWith("1 ").contains("--structures");
        assertThat(run("interfaces", "--complex", "C999")).startsWith("1 ").contains("Its complexes are C1 to");
        assertThat(run("interfaces", "--proteins", "nobody")).startsWith("1 ").contains("no protein 'nobody'");
        assertThat(run("conservation")).startsWith("1 ").contains("--alignments", "--database");
        assertThat(run("conservation", "--alignments", "x.a3m"))
                .startsWith("1 ")
                .contains("--sequences");
        assertThat(run("fold")).startsWith("1 ").contains("--sequences");
        assertThat(run("fold", "--results", folder.toString())).startsWith("1 ").contains("holds no");
    }
}
