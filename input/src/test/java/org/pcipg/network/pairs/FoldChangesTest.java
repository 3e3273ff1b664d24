package org.pcipg.network.pairs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pcipg.SampleNetworks;
import org.pcipg.Samples;
import org.pcipg.io.files.InputFile;
import org.pcipg.io.files.Table;
import org.pcipg.network.Network;
import org.pcipg.network.NetworkFile;
import org.pcipg.network.NetworkOptions;
import org.pcipg.network.NetworkOptions.Enrichment;

class FoldChangesTest {
    /**
     * A layout to a line, with bars between its columns, each as heading=cell. In them, g is a gene, u its accession, b the
     * bait, d the log2 fold change, n its negative, r the ratio, p the p-value, l its -log10, q the adjusted one, s a mark
     * of significance and x any number. A heading with the bait stands for a column to each. Without b, there is one bait.
     */
    private static final String LAYOUTS = """
            =$g|logFC=$d|AveExpr=$x|t=$x|P.Value=$p|adj.P.Val=$q|B=$x
            Gene=$g|log2FoldChange=$d|pvalue=$p|padj=$q|label=$g
            Uniprot=$u|Gene=$g|WD score=$x|minus_log10_pvalue=$l|log2_FoldChange=$d
            GENE=$g|FOLD CHANGE=$r|FDR=$q
            Significant=$s|-LOG(P-value)=$l|Difference=$d|Protein IDs=$u|Gene names=$g|Q-value=0
            T: Gene names=$g|N: Q-value=0|N: -Log Student's T-test p-value $b_IgG=$l|N: Student's T-test Difference $b_IgG=$d|N: Student's T-test q-value $b_IgG=$q|N: Student's T-test Test statistic $b_IgG=$x
            Gene.names=$g|X.Log.Welch.s.T.test.p.value.ctrl_$b=$l|Welch.s.T.test.Difference.ctrl_$b=$n
            name=$g|ID=$u|$b_vs_Ctrl_p.val=$p|$b_vs_Ctrl_p.adj=$q|$b_vs_Ctrl_ratio=$d|$b_centered=$x
            Gene Name=$g|Control_vs_$b_log2 fold change=$n|Control_vs_$b_p.adj=$q
            Majority.protein.IDs=$u|Gene.names=$g|logFC_$b__vs__GFP=$d|P.Value_$b__vs__GFP=$p|adj.P.Val_$b__vs__GFP=$q|AveExpr_$b__vs__GFP=$x
            Accession=$u|Gene Symbol=$g|Abundance Ratio: ($b) / (mock)=$r|Abundance Ratio P-Value: ($b) / (mock)=$p|Abundance Ratio Adj. P-Value: ($b) / (mock)=$q
            Protein=$g|Label=$b-Control|log2FC=$d|SE=$x|pvalue=$p|adj.pvalue=$q|issue=NA
            Comparison (group1/group2)=GFP-$b / HEK|ProteinGroups=$u|Genes=$g|AVG Log2 Ratio=$d|Absolute AVG Log2 Ratio=$x|Pvalue=$p|Qvalue=$q
            Bait=$b|Prey=$g|log2FC=$d|p=$p
            target=$b|prey=$g|enrichment=$d|pval=$l
            Genes=$g|Coef.$b-Ctrl=$d|t.$b-Ctrl=$x|P.value.$b-Ctrl=$p|P.value.adj.$b-Ctrl=$q
            Gene=$g|log2($b/IgG)=$d|p-value ($b/IgG)=$p
            Experiment=$b|Gene=$g|log2FC=$d|iLog2FC=$x|FDR=$q
            """;

    private static final int PROTEINS = 40;

    /** Four p-values, which Benjamini and Hochberg make 0.04, 0.04, 0.0533 and 0.9. */
    private static final String FOUR = "gene,log2FC,p\nA,2,0.01\nB,0.5,0.02\nC,3,0.04\nD,3,0.9\n";

    @TempDir
    Path folder;

    private record Result(double change, double p) {
        static Result draw(Random random) {
            int kind = random.nextInt(4); // enriched, depleted, too little enriched, unsure
            double change = kind == 2 ? 0.5 : (kind == 1 ? -1 : 1) * (1.5 + random.nextInt(6));
            return new Result(change, kind == 3 ? 0.5 : 1e-6);
        }

        String fill(String text, int bait, int protein) {
            return text.replace("$g", "GEN" + protein)
                    .replace("$u", "P" + (10_000 + protein))
                    .replace("$b", "GEN" + bait)
                    .replace("$d", "" + change)
                    .replace("$n", "" + -change)
                    .replace("$r", "" + Math.pow(2, change))
                    .replace("$p", "" + p)
                    .replace("$l", "" + -Math.log10(p))
                    .replace("$q", "" + 1.5 * p)
                    .replace("$s", p < 0.05 ? "+" : "")
                    .replace("$x", "" + (protein + 2.5));
        }
    }

    private static NetworkFile read(String text, Enrichment enrichment) {
        NetworkOptions options = NetworkOptions.DEFAULT.withEnrichment(enrichment);
        return InputFile.read(
                "in.txt", text.getBytes(UTF_8), 1 << 20, file -> NetworkReader.read(file, new Table(file), options));
    }

    private static Enrichment of(String... baits) {
        return Enrichment.DEFAULT.withBaits(List.of(baits));
    }

    private static String write(String layout, List<List<Result>> results, Random random) {
        record Column(String heading, String cell, int bait) {}
        List<Column> columns = new ArrayList<>();
        for (String column : (layout + "|Description=Some protein of ours|Peptides=$x").split("\\|", -1)) {
            String[] parts = column.split("=", -1);
            IntStream.range(0, parts[0].contains("$b") ? results.size() : 1)
                    .forEach(bait -> columns.add(new Column(parts[0].replace("$b", "GEN" + bait), parts[1], bait)));
        }
        Collections.shuffle(columns, random);
        boolean stacked = columns.stream().anyMatch(column -> column.cell.contains("$b"));
        return columns.stream().map(Column::heading).collect(joining("\t", "", "\n"))
                + IntStream.range(0, PROTEINS * (stacked ? results.size() : 1))
                        .mapToObj(row -> columns.stream()
                                .map(column -> results.get(column.bait + row / PROTEINS)
                                        .get(row % PROTEINS)
                                        .fill(column.cell, row / PROTEINS, row % PROTEINS))
                                .collect(joining("\t")))
                        .collect(joining("\n"));
    }

    @Property(tries = 10, seed = "1")
    void everyLayoutGivesTheSamePulldowns(@ForAll long seed) {
        Random random = new Random(seed);
        List<List<Result>> results = IntStream.range(0, 3)
                .mapToObj(bait -> IntStream.range(0, PROTEINS)
                        .mapToObj(p -> p == bait ? new Result(8, 1e-6) : Result.draw(random))
                        .toList())
                .toList();
        LAYOUTS.lines().forEach(layout -> {
            boolean named = layout.contains("$b");
            Network.Builder expected = Network.builder();
            for (int i = 0; i < PROTEINS * (named ? results.size() : 1); i++) {
                Result result = results.get(i / PROTEINS).get(i % PROTEINS);
                double ratio = Math.pow(2, result.change);
                if (ratio >= 2 && result.p < 0.05) {
                    expected.addPulldown("GEN" + i / PROTEINS, "GEN" + i % PROTEINS, ratio / (ratio + 1));
                }
            }
            Network read = read(write(layout, results, random), named ? of() : of("GEN0"))
                    .network();
            assertThat(SampleNetworks.pairs(read)).as(layout).isEqualTo(SampleNetworks.pairs(expected.build()));
            assertThat(DirectionTest.pulldowns(read)).as(layout).isEqualTo(DirectionTest.pulldowns(expected.build()));
        });
    }

    @ParameterizedTest
    @CsvSource({"1,0.05,X>A", "0.5,0.05,X>A X>B", "1,0.06,X>A X>C", "2.5,1,X>C X>D"})
    void theLimitsCanBeMoved(double change, double p, String preys) {
        assertThat(DirectionTest.pulldowns(
                        read(FOUR, new Enrichment(List.of("X"), change, p)).network()))
                .containsExactly(preys.split(" ", -1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            gene,log2FC,FDR/X,-6,0/A,-2,0/B,2,0 | X | X-A:0.8
            gene,log2FC,FDR/GFP,-6,0/A,2,0/B,-2,0 | GFP-X | X-A:0.8
            gene,log2FC,FDR/A,Inf,NA/B,-Inf,NA/C,2,NA/D,NA,NA/E,1.5,0.9 | X | X-A
            gene,Difference,FDR/T,#!{Type}N,N/A,2,0/B,0.5,0.5 | X | X-A:0.8
            gene,log2FC/A,2/B,0.1 | X | X-A:0.8
            Protein,Gene,log2FC,FDR,Reverse/P1,A,2,0,/CON__P2,KRT1,2,0,/P3,C,2,0,+ | X | X-A:0.8
            gene,logFC_X_vs_c,FDR_X_vs_c,logFC_Y_vs_c,FDR_Y_vs_c/A,2,0,0,1/B,0,1,2,0 | X | X-A:0.8
            """)
    void onlyWhatTheBaitEnrichesIsAPrey(String text, String bait, String pair) {
        assertThat(SampleNetworks.pairs(read(text.replace('/', '\n'), of(bait)).network()))
                .isEqualTo(pair.replace("X-A", "A-X"));
    }

    @Test
    void contrastsThatDoNotNameTheBaitAreItsConditions() {
        Network network = read("gene,logFC_hot,FDR_hot,logFC_cold,FDR_cold\nA,2,0,0,1\nB,0,1,2,0\n", of("X"))
                .network();
        assertThat(network.conditions().keySet()).containsExactly("cold", "hot");
        assertThat(DirectionTest.pulldowns(network.conditions().get("cold"))).containsExactly("X>B");
    }

    @Test
    void severalTablesTakeABaitEach() {
        List<Path> files = List.of(Samples.write(folder, "1.csv", FOUR), Samples.write(folder, "2.csv", FOUR));
        assertThatThrownBy(() -> NetworkFile.read(files, NetworkOptions.DEFAULT))
                .hasMessageContaining("once for each");
        assertThat(NetworkFile.read(files, NetworkOptions.DEFAULT.withEnrichment(of("X", "Y"))))
                .map(file -> SampleNetworks.pairs(file.network()))
                .containsExactly("A-X:0.8", "A-Y:0.8");
    }

    @Test
    void faultsAreNamed() {
        assertThatThrownBy(() -> read(FOUR.replace("0.9", "7"), of()))
                .hasMessageContaining("line 5: '7' in column 'p' is not a p-value");
        assertThatThrownBy(() -> read(FOUR.replace("C,3", "C,high"), of()))
                .hasMessageContaining("line 4: 'high' in column 'log2FC' is not a fold change");
    }
}
