package org.pcipg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pcipg.baits.BaitComplexes;
import org.pcipg.baits.BaitSearch;
import org.pcipg.calling.Profiles;
import org.pcipg.calling.Templates;
import org.pcipg.calling.results.Fractionation;
import org.pcipg.calling.templates.Aligner;
import org.pcipg.calling.templates.Catalogue;
import org.pcipg.calling.templates.Hit;
import org.pcipg.calling.templates.HitTable;
import org.pcipg.contacts.outputs.Outputs;
import org.pcipg.inspection.Inspection;
import org.pcipg.io.files.InputFile;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;
import org.pcipg.network.NetworkFile;
import org.pcipg.network.NetworkOptions;
import org.pcipg.protein.Chains;

/** Files as search engines, aligners and databases export them. Many hold the profiles of {@code matrix.tsv}. */
class ExportedFilesTest {
    private static final Path FILES = Path.of("src/test/resources/org/pcipg/exports");

    private static List<Fractionation> profiles(String file) {
        return Profiles.read(List.of(FILES.resolve(file)), note -> {}).experiments();
    }

    private static String inspect(String file) {
        return Inspection.of(FILES.resolve(file), NetworkOptions.DEFAULT).get(0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', quoteCharacter = '"', textBlock = """
            fractions-in-text-order/mq_textorder.txt > 12 fractions, 'Intensity 1' to 'Intensity 12'
            fractions-out-of-order/alphabetical.tsv > 24 fractions, 'Intensity F1' to 'Intensity F24'
            fractions-out-of-order/by-file-size.tsv > '/data/sec_F01.mzML' to '/data/sec_F24.mzML'
            fragpipe-contaminants/fp.tsv > 56 proteins in 12 fractions
            fragpipe-contaminants/fp.tsv > 4 contaminants
            inspect-denies-matrix/gene-and-id.tsv > 60 proteins in 24 fractions
            inspect-denies-matrix/pg-matrix.tsv > 60 proteins in 24 fractions
            inspect-search-engines/diann19.tsv > proteins in 12 fractions
            inspect-search-engines/diann2.tsv > proteins in 12 fractions
            inspect-search-engines/fp.tsv > proteins in 12 fractions, 'F01 Intensity'
            inspect-search-engines/sn.tsv > proteins in 12 fractions, '[1] sec_F01.raw.PG.Quantity'
            long-form-profiles/report.tsv > 60 proteins in 24 fractions, 'sec_01' to 'sec_24', with amounts from 'PG.MaxLFQ'
            measures-mixed/fp_counts.tsv > 12 fractions, 'F01 Spectral Count' to 'F12 Spectral Count'
            measures-mixed/fp_zero.tsv > 12 fractions, 'F01 Spectral Count' to 'F12 Spectral Count'
            measures-mixed/mq_tmt.txt > (20 in all), 'Reporter intensity corrected 1 A' to
            measures-mixed/sn_ms2.tsv > 12 fractions, '[1] sec_F01.raw.PG.MS2Quantity'
            other-columns-as-fractions/psm-counts.tsv > 24 fractions, 'F1' to 'F24'
            other-columns-as-fractions/ratios.tsv > 24 fractions, 'frac1' to 'frac24', read as logarithms
            other-columns-as-fractions/two-row-header.csv > 24 fractions, 'F1' to 'F24'
            replicates-in-one-file/side-by-side.tsv > 60 proteins in 2 experiments of 24 fractions
            replicates-in-one-file/stacked.csv > 60 proteins in 2 experiments of 24 fractions
            text-among-amounts/filtered.tsv > 60 proteins in 24 fractions
            text-among-amounts/numeric-genes.tsv > 60 proteins in 24 fractions
            text-among-amounts/counts-above-header.tsv > 60 proteins in 24 fractions
            """)
    void inspectSaysOfProfilesWhatPredictDoes(String file, String said) {
        List<String> notes = new ArrayList<>();
        Profiles.read(List.of(FILES.resolve(file)), notes::add);
        assertThat(inspect(file)).startsWith("Profiles").contains(said).endsWith(notes.get(0));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "fractions-out-of-order/alphabetical.tsv",
                "fractions-out-of-order/by-file-size.tsv",
                "inspect-denies-matrix/gene-and-id.tsv",
                "inspect-denies-matrix/pg-matrix.tsv",
                "long-form-profiles/report.tsv",
                "long-form-profiles/runs.tsv",
                "long-form-profiles/tidy.tsv",
                "other-columns-as-fractions/psm-counts.tsv",
                "other-columns-as-fractions/two-row-header.csv",
                "replicates-in-one-file/side-by-side.tsv",
                "replicates-in-one-file/stacked.csv",
                "text-among-amounts/counts-above-header.tsv",
                "text-among-amounts/filtered.tsv",
                "text-among-amounts/numeric-genes.tsv"
            })
    void profilesHaveTheShapesOfThePlainMatrix(String file) {
        List<float[]> expected = profiles("matrix.tsv").get(0).amounts();
        List<float[]> read = profiles(file).get(0).amounts();
        assertThat(read).hasSize(60);
        for (int row = 0; row < read.size(); row++) {
            assertThat(shares(read.get(row))).containsExactly(shares(expected.get(row)), within(1e-3));
        }
    }

    private static double[] shares(float[] amounts) {
        double[] shares = new double[amounts.length];
        Arrays.setAll(shares, f -> amounts[f]);
        double total = Arrays.stream(shares).sum();
        return Arrays.stream(shares).map(amount -> amount / total).toArray();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', quoteCharacter = '"', textBlock = """
            corum5-line-breaks/corum5q.txt > 12 complexes of 60 proteins
            corum5-line-breaks/corum5u.txt > 12 complexes of 60 proteins
            graphml-default/default.graphml > 60 proteins, 174 pairs with strengths
            graphml-default/yed.graphml > 60 proteins, 174 pairs without strengths
            hippie-entry-names/hippie_blank.txt > 60 proteins, 174 pairs with strengths
            iptm-not-a-strength/pairs.csv > strength 'iptm': 15 proteins, 32 pairs
            pair-in-one-cell/jobs.csv > strength 'iptm': 15 proteins, 32 pairs
            pair-in-one-cell/screen.csv > 'jobs', strength 'iptm': 15 proteins, 32 pairs
            pair-in-one-cell/peptides-and-spectra.csv > 'Proteins': 15 proteins, 30 pairs without strengths
            pair-in-one-cell/spectra.csv > 'Proteins': 15 proteins, 30 pairs without strengths
            target-decoy-letters/links.csv > 15 proteins, 30 pairs without strengths; contaminants and decoys dropped: 2
            target-decoy-letters/one-flag.tsv > 15 proteins, 30 pairs without strengths; contaminants and decoys dropped: 2
            """)
    void pairsAndComplexesAreAllThere(String file, String said) {
        assertThat(inspect(file)).contains(said);
    }

    @ParameterizedTest
    @CsvSource({
        "graphml-default/yed.graphml,GEN\\d+",
        "hippie-entry-names/hippie_blank.txt,GEN\\d+_HUMAN|1\\d\\d",
        "pair-in-one-cell/screen.csv,CX[ABC]\\d",
        "pair-in-one-cell/peptides-and-spectra.csv,CX[ABC]\\d"
    })
    void eachProteinHasOneName(String file, String form) {
        assertThat(Network.read(FILES.resolve(file)).names().list()).allMatch(name -> name.matches(form));
    }

    @ParameterizedTest
    @CsvSource({
        "volcano.tsv,unnamed 1 5/5",
        "marked.txt,unnamed 1 5/5",
        "contrasts.tsv,CXA1 1 4/4;CXB1 2 4/4;CXC1 3 4/4"
    })
    void foldChangesGiveEachBaitItsComplex(String file, String found) {
        Path folder = FILES.resolve("fold-change-tables");
        Network table =
                NetworkFile.read(folder.resolve(file), NetworkOptions.DEFAULT).network();
        BaitComplexes searched = new BaitSearch().search(table, ComplexList.read(folder.resolve("complexes.txt")));
        assertThat(searched.baits()).allMatch(bait -> bait.unexplained().isEmpty());
        assertThat(searched.baits().stream().flatMap(bait -> bait.complexes().stream()))
                .map(row -> row.bait() + " " + row.complex().split(" ", -1)[1] + " " + row.found() + "/" + row.size())
                .containsExactly(found.split(";", -1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"b6.tsv", "b6x.tsv", "b6y.tsv"})
    void blastGivesTheSameHitsWhateverItsColumns(String file) throws IOException {
        Path folder = FILES.resolve("blast-more-columns");
        Network network = Network.read(folder.resolve("net.tsv"));
        Catalogue catalogue = Catalogue.read(List.of(folder.resolve("tpl.gmt")));
        List<Hit> expected = Files.readAllLines(folder.resolve("b6.tsv")).stream()
                .map(line -> line.split("\t", -1))
                .filter(cells -> Double.parseDouble(cells[10]) <= 0.001)
                .map(cells -> new Hit(
                        network.names().find(cells[0]),
                        catalogue.subunits().indexOf(cells[1]),
                        Float.parseFloat(cells[11])))
                .toList();
        assertThat(InputFile.read(folder.resolve(file), in -> HitTable.read(in, network.names(), catalogue))
                        .onSubunits())
                .hasSize(60)
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "orthologue-tables,tpl.gmt,of_groups.tsv,60 of the 60",
        "orthologue-tables,tpl.gmt,egg_orth.tsv,60 of the 60",
        "gi-names,templates.txt,orthologues.tsv,30 of the 30"
    })
    void everyProteinFindsItsOrthologue(String name, String templates, String hits, String found) {
        Path folder = FILES.resolve(name);
        Network network = Network.read(folder.resolve("net.tsv"));
        assertThat(Templates.read(
                                List.of(folder.resolve(templates)), folder.resolve(hits), network, Chains.none(network))
                        .summary())
                .contains(found);
    }

    @Test
    void aSequenceThatLooksLikeDnaStopsNoSearch() {
        assumeTrue(Aligner.DIAMOND.isInstalled(), "DIAMOND is not installed");
        Path folder = FILES.resolve("diamond-dna-letters");
        Chains chains = Chains.read(Network.read(folder.resolve("net.tsv")), null, folder.resolve("acgt.fa"), 1);
        assertThat(Templates.align(List.of(folder.resolve("tpl.gmt")), List.of(folder.resolve("sub.fa")), chains, 1)
                        .summary())
                .contains("59 of the 60");
    }

    @Test
    void scoresAreKnownByTheirFolder() {
        Outputs outputs = new Outputs(
                List.of(FILES.resolve("scores-named-by-folder/results")),
                job -> Optional.of(job).filter("c3_1dccd0c4"::equals));
        assertThat(outputs.best())
                .hasEntrySatisfying(
                        "c3_1dccd0c4", scores -> assertThat(scores.iptm()).isEqualTo(0.83));
    }
}
