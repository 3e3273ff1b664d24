package org.pcipg.variant;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pcipg.Pcipg;
import org.pcipg.Samples;
import org.pcipg.network.Network;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Chains;
import org.pcipg.protein.structure.Models;
import org.pcipg.run.Prediction;
import org.pcipg.variant.Impact.Binding;
import org.pcipg.variant.Impact.Verdict;

class ImpactTest {
    /** Three helices. B lies along residues 1 to 20 of A, and C along 61 to 80. */
    private static final Chain A = helix(
            "A",
            "LKEWLKKLEEFLKRLYEELK" + "MSTDNQHGAVEKRISDTNQAHGVMESKRTDINAQSHGTVE" + "AFDQIVRHWSEAMKTLNDYI" + "GSTKDNEQRS",
            0,
            0);

    private static final Chain B = helix("B", "MLEFIRKLWEELAKLIEDYL", 9, 0);
    private static final Chain C = helix("C", "SIDRLFQEVYKHLMDALNRW", -9, 60);

    @TempDir
    Path folder;

    private static Chain helix(String id, String sequence, double x, int from) {
        int size = sequence.length();
        float[] xyz = new float[3 * size];
        for (int i = 0; i < size; i++) {
            xyz[3 * i] = (float) (x + 2.3 * Math.cos(Math.toRadians(100 * (i - 3))));
            xyz[3 * i + 1] = (float) (2.3 * Math.sin(Math.toRadians(100 * (i - 3))));
            xyz[3 * i + 2] = 1.5f * (from + i);
        }
        return new Chain(id, sequence, IntStream.rangeClosed(1, size).toArray(), " ".repeat(size), xyz);
    }

    private static Alleles edited(String edit) {
        return Alleles.of(A, List.of(Edit.parse(edit)));
    }

    @ParameterizedTest
    @CsvSource({
        "K2*, LOST, LOST",
        "A40*, NOT_HIT, LOST",
        "R89*, NOT_HIT, NOT_HIT",
        "A40W, NOT_HIT, NOT_HIT",
        "W4D, WEAKENED, NOT_HIT"
    })
    void anEditCostsThePartnersWhoseInterfaceItHits(String edit, Verdict ofB, Verdict ofC) {
        Path file = Samples.write(folder, "bound.pdb", Models.pdb(A, B, C));
        assertThat(Impact.of("P", edited(edit), List.of(file), null).partners())
                .extracting(Binding::partner, Binding::verdict)
                .containsExactlyInAnyOrder(tuple("chain:B", ofB), tuple("chain:C", ofC));
    }

    @ParameterizedTest
    @CsvSource({"K2*, LOST", "A40*, LIKELY_LOST", "A61*, AT_RISK", "W4D, AT_RISK", "R89*, NOT_HIT", "A40W, NOT_HIT"})
    void withoutAStructureTheSitesDecide(String edit, Verdict expected) {
        assertThat(Impact.outlook(edited(edit), new int[] {3, 7, 10, 68})).isEqualTo(expected);
    }

    @Test
    void aSequenceAloneCannotSpareAPartner() {
        Chain sequence = Chain.ofSequence(A.sequence());
        assertThat(Impact.of("P", Alleles.of(sequence, List.of(Edit.parse("W4D"))), List.of(), null)
                        .outlook())
                .isEqualTo(Verdict.CANNOT_JUDGE);
    }

    @Test
    void ofFoldedModelsOnlyTheBestCountAndOnlyWhereTheyAreSure() {
        Network network =
                Network.builder().add("P", "Q").add("P", "R").add("P", "S").build();
        Prediction run = new Pcipg().predict(network, Chains.of(List.of(A, B, C, Chain.NONE)));
        Path folds = folder.resolve("folds");
        Samples.write(folds, "fold_c1_ab_model_0.pdb", Models.pdb(Models.without(A, 0, 2), B, C));
        Samples.write(folds, "fold_c1_ab_model_1.pdb", Models.pdb(A, C));
        Samples.write(folds, "fold_c1_ab_control_model_0.pdb", Models.pdb(A, C));
        Samples.write(
                folds,
                "fold_c1_ab_summary_confidences_0.json",
                "{\"iptm\":0.7,\"ptm\":0.7,\"chain_pair_iptm\":[[1,0.9,0.2],[0.9,1,0.1],[0.2,0.1,1]]}");
        Impact impact = Impact.of("p", edited("L5*"), List.of(folds), run);
        assertThat(impact.partners())
                .extracting(Binding::partner, Binding::verdict, Binding::structure)
                .containsExactly(
                        tuple("Q", Verdict.LOST, "fold_c1_ab_model_0.pdb"),
                        tuple("R", impact.outlook(), ""),
                        tuple("S", impact.outlook(), ""));
        assertThat(impact.partners().get(0).iptm()).isEqualTo(0.9);
        assertThat(impact.doubtful()).containsExactly("R");
        assertThatThrownBy(() -> Impact.of(
                        "P", edited("L5*"), List.of(Samples.write(folder, "other.pdb", Models.pdb(B, C))), run))
                .hasMessageContaining("has no structure with the sequence of 'P'");
    }

    @Test
    void proteinsThatAFileGivesOneNameStayApart() {
        String references = """
                DBREF  1XYZ B    1    20  UNP    P20435   RPB6_YEAST       1     20
                DBREF  1XYZ C    1    20  UNP    P34087   RPB6_YEAST       1     20
                """;
        Path file = Samples.write(folder, "bound.pdb", references + Models.pdb(A, B, C));

        assertThat(Impact.of("P", edited("A40*"), List.of(file), null).partners())
                .extracting(Binding::partner, Binding::verdict)
                .containsExactly(tuple("P34087", Verdict.LOST), tuple("P20435", Verdict.NOT_HIT));
    }

    @Test
    void anEditFindsItsChainOrAsksForIt() {
        Path file = Samples.write(folder, "bound.pdb", Models.pdb(A, B, C));
        assertThat(Alleles.read(file, null, null, List.of(Edit.parse("F4A")))
                        .whole()
                        .id())
                .isEqualTo("B");
        assertThat(Alleles.read(file, "A", null, List.of(Edit.parse("E3A")))
                        .whole()
                        .id())
                .isEqualTo("A");
        assertThatThrownBy(() -> Alleles.read(file, null, null, List.of(Edit.parse("E3A"))))
                .hasMessageContaining("fits several");
    }
}
