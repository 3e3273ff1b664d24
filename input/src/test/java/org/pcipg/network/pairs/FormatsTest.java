package org.pcipg.network.pairs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.pcipg.SampleNetworks;
import org.pcipg.Samples;
import org.pcipg.io.files.InputFile;
import org.pcipg.io.files.Table;
import org.pcipg.network.Network;
import org.pcipg.network.NetworkFile;
import org.pcipg.network.NetworkOptions;

/** Each format on a few rows of our own. A bar stands for a tab. */
class FormatsTest {
    private static final String BIOGRID = """
            #BioGRID Interaction ID|Systematic Name Interactor A|Systematic Name Interactor B|Official Symbol Interactor A|Official Symbol Interactor B|Experimental System|Experimental System Type|Organism Interactor A|Organism Interactor B|Score
            1|YA|YB|a1|b1|Two-hybrid|physical|559292|559292|17.5
            2|YB|-|b1|C|Affinity Capture-MS|physical|559292|559292|-
            3|YA|YD|a1|d1|Synthetic Lethality|genetic|559292|559292|-
            4|YA|YE|a1|e1|Affinity Capture-RNA|physical|559292|559292|-
            5|YA|-|a1|H1|Two-hybrid|physical|559292|9606|-
            6|x|y|H1|H2|Two-hybrid|physical|9606|9606|-
            """;
    private static final String SAINT = """
            Bait|Prey|PreyGene|Spec|AvgP|SaintScore|BFDR
            GFP-a_rep1|P00002|B|9|0.1|0.9|0
            GFP-a_rep1|P00001|A|9|0.1|1|0
            P00002|P00003;P00009|C;C2|9|0.1|0.5|0
            X_bait|CON__P02769|ALB|9|0.1|1|0
            X_bait|REV__P1|Z|9|0.1|1|0
            X_bait|P00003|C|9|0.1|0|0.7
            X_bait|P00004||9|0.1|0.25|0
            """;
    private static final String MITAB = mitab("uniprotkb:P00001", "uniprotkb:P00002", "MI:0915", "0.5", "false")
            + mitab("intact:EBI-1", "uniprotkb:P00001", "MI:0407", "0.75", "-")
            + mitab("uniprotkb:P00001", "uniprotkb:P00003", "MI:0915", "0.5", "true")
            + mitab("uniprotkb:P00001", "uniprotkb:P00004", "MI:0403", "0.5", "-")
            + mitab("uniprotkb:P00001", "chebi:\"CHEBI:1\"", "MI:0407", "0.5", "-");

    private static String mitab(String a, String b, String type, String score, String negative) {
        return String.join(
                        "|",
                        a,
                        b,
                        "uniprotkb:Q99999",
                        "-|-|-|-|-|-|taxid:9606(human)|taxid:9606(human)",
                        "psi-mi:\"" + type + "\"(name)",
                        "-|-",
                        "intact-miscore:" + score)
                + "|-".repeat(20) + "|" + negative + "\n";
    }

    static Stream<String[]> formats() {
        return Stream.of(
                new String[] {BIOGRID, "C-YB YA-YB"},
                new String[] {SAINT, "A-B:0.9 B-C:0.5 P00004-X:0.25"},
                new String[] {MITAB, "P00001-P00002:0.5 P00001-Q99999:0.75"},
                new String[] {
                    "#ID(s) interactor A|ID(s) interactor B\n" + MITAB.replace("intact-miscore:0.75", "-"),
                    "P00001-P00002 P00001-Q99999"
                },
                new String[] {
                    "protein1 protein2 combined_score\n4932.A 4932.B 250\n4932.B 4932.A 250\n4932.B 4932.C 1000\n",
                    "A-B:0.25 B-C:1.0"
                },
                new String[] {
                    "#node1|node2|coexpression|experimentally_determined_interaction|combined_score\nA|B|0|0.4|0.5\nA|C|0.9|0|0.9\n",
                    "A-B:0.5"
                },
                new String[] {
                    "\"GeneA\"|\"GeneB\"|\"SymbolA\"|\"SymbolB\"|\"pW\"|\"pInt\"\n1|22|\"A\"|\"UNKNOWN\"|1e-9|0.75\n",
                    "22-A:0.75"
                },
                new String[] {
                    "Ensembl_gene_id_a|Ensembl_gene_id_b|in_screen_1|in_screen_2\nENSG1|ENSG2|0|1\n", "ENSG1-ENSG2"
                },
                new String[] {"A pp B C\nB pd D\nE\n", "A-B A-C"},
                new String[] {
                    "\"interaction\",\"name\",\"weight\"\n\"pp\",\"A (pp) B\",\"0.5\"\n\"pd\",\"A (pd) C\",\"1\"\n",
                    "A-B:0.5"
                },
                new String[] {"prey,bait\nB,a\nA,C\nE,D\n", "A-B A-C D-E"});
    }

    private static NetworkFile read(String name, byte[] bytes, NetworkOptions options) {
        return InputFile.read(name, bytes, 1 << 20, file -> NetworkReader.read(file, new Table(file), options));
    }

    private static NetworkFile read(String text, NetworkOptions options) {
        return read("in.txt", text.replace('|', '\t').getBytes(UTF_8), options);
    }

    @ParameterizedTest
    @MethodSource("formats")
    void eachGivesItsPhysicalPairsOnTheRightScale(String text, String pairs) {
        assertThat(SampleNetworks.pairs(read(text, NetworkOptions.DEFAULT).network()))
                .isEqualTo(pairs);
    }

    @Test
    void theSummaryCountsWhatWasMergedAndDropped() {
        assertThat(read(SAINT, NetworkOptions.DEFAULT).summary())
                .contains(
                        "strength 'SaintScore'",
                        "contaminants and decoys dropped: 2",
                        "first protein: 1",
                        "baits: 3",
                        "never seen as prey: 1");
        assertThat(read(BIOGRID, NetworkOptions.DEFAULT).summary())
                .contains("taxon 4932", "not physical: 2", "other organisms': 2");
    }

    @Test
    void intActsOldColumnsHaveRolesAndTypesElsewhere() {
        String start =
                "|-|-|-|-|-|-|-|taxid:9606|taxid:9606|-|-|-|-|MI:0498(prey)|MI:0496(bait)|-|-|go:GO:0005634|go:GO:0005737|MI:0326(protein)|";
        String rest = "|-".repeat(8) + "\n";
        Network network = read(
                        "x:A|x:B" + start + "MI:0326(protein)" + rest + "x:A|x:C" + start + "MI:0320(rna)" + rest,
                        NetworkOptions.DEFAULT)
                .network();
        assertThat(DirectionTest.pulldowns(network)).containsExactly("B>A");
    }

    @Test
    void theUserChoosesTheTaxa() {
        Function<Set<Integer>, String> kept = taxa -> SampleNetworks.pairs(
                read(BIOGRID, NetworkOptions.DEFAULT.withTaxa(taxa)).network());
        assertThat(kept.apply(Set.of(9606))).isEqualTo("H1-H2");
        assertThat(kept.apply(Set.of(9606, 4932))).isEqualTo("C-YB H1-H2 H1-YA YA-YB");
    }

    @Test
    void stringsFunctionalLinksAreRefused() {
        byte[] bytes = "protein1 protein2 combined_score\n1.A 1.B 900\n".getBytes(UTF_8);
        assertThatThrownBy(() -> read("1.protein.links.v12.0.txt", bytes, NetworkOptions.DEFAULT))
                .hasMessageContaining("functional links");
    }

    @Property(tries = 2000, seed = "1")
    void damageGivesASoundNetworkOrAClearError(@ForAll @IntRange(max = 10) int format, @ForAll long seed) {
        byte[] damaged = Samples.damaged(formats().toList().get(format)[0].replace('|', '\t'), seed);
        Samples.answersOrRefuses(
                () -> read("in.txt", damaged, NetworkOptions.DEFAULT).network(),
                network -> network.forEachEdge((u, v, arc) -> {
                    assertThat(network.strength(arc)).isPositive().isLessThanOrEqualTo(1);
                    assertThat(network.names().get(u)).isNotBlank().doesNotContain("\t", "\n", "\ufffd");
                }));
    }
}
