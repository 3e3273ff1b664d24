package org.pcipg;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pcipg.annotation.Ontology;
import org.pcipg.annotation.ProteinTerms;
import org.pcipg.conservation.alignment.Msa;
import org.pcipg.inspection.Inspection;
import org.pcipg.io.InputException;
import org.pcipg.io.files.InputFile;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Identifiers;
import org.pcipg.network.Network;
import org.pcipg.network.NetworkFile;
import org.pcipg.network.NetworkOptions;
import org.pcipg.network.complexes.ComplexFile;

/** Files as labs and other programs save them. Most hold the network of {@code net.tsv}, or its three complexes. */
class AwkwardFilesTest {
    private static final Path FILES = Path.of("src/test/resources/org/pcipg/tables");
    private static final Network NETWORK = Network.read(FILES.resolve("net.tsv"));

    @TempDir
    Path folder;

    private static String inspect(Path file) {
        return String.join("\n", Inspection.of(file, NetworkOptions.DEFAULT));
    }

    @ParameterizedTest
    @CsvSource({
        "decoys-kept/tags.tsv,true",
        "group-with-empty-first/net.tsv,true",
        "header-read-as-pair/pandas.csv,false",
        "header-read-as-pair/query.csv,false",
        "header-read-as-pair/v1v2.csv,false",
        "index-column-as-strength/pandas-default.csv,true",
        "index-column-as-strength/pandas.csv,false",
        "index-column-as-strength/r-v1v2.csv,false",
        "index-column-as-strength/r.csv,false",
        "mcl-sif-weights/net.sif,true",
        "networks-refused/adjacency.csv,true",
        "networks-refused/gephi.csv,true",
        "networks-refused/nx-unweighted.edgelist,false",
        "networks-refused/nx.edgelist,true",
        "networks-refused/nx.graphml,true",
        "one-blank-cell/blank-name.tsv,true",
        "r-write-table/edges.txt,true",
        "saint-bait-with-condition/tags.txt,true",
        "scores-ignored/mist.tsv,true"
    })
    void networksAreTheOneThatWasWritten(String file, boolean weighted) {
        assertThat(SampleNetworks.pairs(Network.read(FILES.resolve(file))))
                .isEqualTo(SampleNetworks.pairs(weighted ? NETWORK : NETWORK.withoutStrengths()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            decoys-kept/tags.tsv > contaminants and decoys dropped: 6
            decoys-kept/xiview.csv > 22 pairs with strengths; contaminants and decoys dropped: 2
            inspect-wrong-kind/association.tsv > 13 rows of genes and GO terms
            inspect-wrong-kind/gene-to-term.tsv > 13 rows of genes and GO terms
            inspect-wrong-kind/complexes.txt > 3 complexes of 13 proteins
            networks-refused/hippie.txt > 13 proteins, 24 pairs with strengths
            networks-refused/string-api.tsv > 13 proteins, 22 pairs with strengths
            one-blank-cell/blank-name.tsv > missing name dropped: 1
            one-blank-cell/na-score.csv > 23 pairs with strengths; pairs without a score dropped: 1
            own-tables/edges.tsv > strength 'strength': 7 proteins, 10 pairs
            saint-bait-with-condition/list.txt > 13 proteins, 24 pairs
            saint-bait-with-condition/list.txt > conditions: HeLa
            saint-bait-with-condition/uniprot-headers.tsv > 13 proteins, 24 pairs
            scores-ignored/mist.tsv > columns not used: 'Abundance', 'Reproducibility', 'Specificity'
            segments-merged/two.pdb > chain PROB: 24 residues
            xlsx-no-styles/nostyles.xlsx > 10 proteins, 20 pairs
            """)
    void inspectSaysWhatTheyHold(String file, String said) {
        assertThat(inspect(FILES.resolve(file))).contains(said);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            cut-tar/cut-head.tar > damaged or cut short
            cut-tar/mac.tar.gz > a packed tar
            own-tables/tab.csv > has a tab in it
            pep-as-strength/pep.tsv > lower is better
            quant-matrix-as-network/reprint.spc.tsv > a matrix of counts
            scores-ignored/comppass.tsv > columns 'AvePSM', 'Z', 'WD', 'Entropy'
            """)
    void refusalsNameTheCause(String file, String cause) {
        assertThatThrownBy(() -> inspect(FILES.resolve(file)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "clusters-row-per-member/clustermaker.csv",
                "clusters-row-per-member/no-header.tsv",
                "clusters-row-per-member/string-clusters.tsv",
                "complex-lists-refused/complex-genes.tsv",
                "complex-lists-refused/humap2.csv",
                "complex-lists-refused/mcode.txt",
                "complex-lists-refused/python-lists.csv",
                "complexes-label-and-list/list.csv",
                "complexes-one-per-column/wide.csv"
            })
    void listsAreTheOneThatWasWritten(String file) {
        ComplexFile read = ComplexFile.read(FILES.resolve(file), NETWORK);
        assertThat(read.list().complexes())
                .isEqualTo(ComplexList.read(FILES.resolve("ref.txt")).complexes());
        assertThat(read.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "gaf-not-last/a.gaf,5",
        "go-table-gene-not-first/a.gpad,5",
        "go-table-gene-not-first/biomart.csv,0",
        "go-table-gene-not-first/gene2go,5",
        "go-table-gene-not-first/quickgo.tsv,5",
        "go-table-gene-not-first/rowname.csv,0",
        "go-table-gene-not-first/uniprot.tsv,0"
    })
    void annotationsMeetEveryProteinAndLeaveOutNegations(String file, int negated) {
        Ontology ontology = Ontology.read(FILES.resolve("go.obo"));
        Network network = file.endsWith("gene2go")
                ? NETWORK.identifiedBy(Identifiers.read(FILES.resolve("go-table-gene-not-first/ids.tsv")))
                : NETWORK;
        ProteinTerms terms = ProteinTerms.read(List.of(FILES.resolve(file)), ontology, network, Set.of());
        assertThat(terms.summary()).startsWith("13 of 13 proteins are annotated, leaving out " + negated + " rows");
        assertThat(terms.terms().get(network.names().find("ARPC2")))
                .contains(ontology.find("GO:0000011"))
                .doesNotContain(ontology.find("GO:0000015"));
    }

    @Test
    void aQuotationMarkIsTextInFormatsWithoutQuoting() {
        Path file = Samples.write(folder, "biogrid.txt", """
                #BioGRID Interaction ID|Official Symbol Interactor A|Official Symbol Interactor B|Experimental System Type|Notes
                1|A|B|physical|"bound" in vitro
                2|B|C|physical|"never closed
                3|C|D|physical|-
                """.replace('|', '\t'));
        assertThat(SampleNetworks.pairs(Network.read(file))).isEqualTo("A-B B-C C-D");
    }

    @Test
    void colabFoldsJoinedChainsAreCutApart() {
        Path file = Samples.write(
                folder,
                "pair.a3m",
                "#4,3\t1,2\n>101\t102\nACDEFGH\n>both\nACDkkQFGY\n>101\nACDE---\n>a\nAC-E---\n>102\n----FGH\n");
        assertThat(inspect(file)).startsWith("An alignment of 2 chains");
        assertThat(InputFile.read(file, Msa::read).stream().map(Msa::rows))
                .containsExactly(List.of("ACDE", "ACDQ", "AC-E"), List.of("FGH", "FGY"));
    }

    @Test
    void whatIsNoNetworkIsNamed() {
        Path counts = Samples.write(folder, "inter.dat", "r1\tA\tA\t40\nr1\tA\tB\t7\nr2\tB\tA\t3\nr2\tB\tC\t12\n");
        assertThatThrownBy(() -> inspect(counts)).hasMessageContainingAll("raw counts", "SAINT");
        Path old = Samples.write(folder, "old.xls", new byte[] {(byte) 0xd0, (byte) 0xcf, 0x11, (byte) 0xe0, 1});
        assertThatThrownBy(() -> inspect(old)).hasMessageContaining("Save it again as xlsx");
    }

    @Test
    void graphMlNeverOpensAnotherFile() throws IOException {
        Path other = Samples.write(folder, "other.txt", "PRIVATE");
        String text = Files.readString(FILES.resolve("networks-refused/nx.graphml"))
                .replaceFirst("<graphml", "<!DOCTYPE graphml [<!ENTITY x SYSTEM '" + other.toUri() + "'>]><graphml")
                .replaceFirst(">0.65<", ">&x;<");
        assertThatThrownBy(() -> Network.read(Samples.write(folder, "in.graphml", text)))
                .hasMessageContaining("not GraphML")
                .hasMessageNotContaining("PRIVATE");
    }

    @Test
    void optionsApplyToEachFileApart() {
        Path scored = Samples.write(folder, "scored.tsv", "left\tright\tpercent\nA\tB\t90\nB\tC\t50\n");
        Path unscored = Samples.write(folder, "unscored.tsv", "A\tC\nC\tD\n");
        NetworkOptions options = NetworkOptions.DEFAULT
                .withMinScore(0.8)
                .withScale(100)
                .withColumns(List.of("left", "right", "percent"));
        List<NetworkFile> files = NetworkFile.read(List.of(scored, unscored), options);
        assertThat(files.stream().map(file -> SampleNetworks.pairs(file.network())))
                .containsExactly("A-B:0.9", "A-C C-D");
        assertThat(files.get(1).warnings()).singleElement().asString().contains("no score column was found");
        assertThatThrownBy(() -> NetworkFile.read(unscored, NetworkOptions.DEFAULT.withMinScore(0.8)))
                .hasMessageContaining("no score column was found");
    }

    @Test
    void aLargeTableOfIdentifiersGivesWhatASmallOneDoes() {
        String rows =
                "gene\tuniprot\tsynonyms\nA\tP00001\tOLD;C\nB\tP00002\t\n%sA\tQ00001\t\nC\tP00003\t\nD\tQ00001\t\nB\tQ00002\t\n";
        String filler = Stream.iterate(0, i -> i + 1)
                .limit(80_000)
                .map(i -> "G" + i + "\tU" + i + "\tS" + i + "\n")
                .collect(joining());
        for (String text : List.of(rows.formatted(""), rows.formatted(filler))) {
            Network network = SampleNetworks.network("P00001-P00002")
                    .identifiedBy(Identifiers.read(Samples.write(folder, "ids.tsv", text)));
            assertThat(Stream.of("A", "OLD", "Q00002", "C", "Q00001", "G7").map(network.names()::find))
                    .containsExactly(0, 0, 1, -1, -1, -1);
        }
    }
}
