package org.pcipg.variant;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pcipg.protein.Chain;
import org.pcipg.simulation.Coils;

class AllelesTest {
    private static final String SEQUENCE = "MKTAYIAKQRQISFVKSHFSRQLEERLGLIEVQAPILSRVGDGTQDNLSGAEKAV";

    /** Numbered from 101. */
    private static Chain chain(String sequence) {
        Chain coil = Coils.coil(sequence.length(), new Random(1));
        return new Chain(
                "A",
                sequence,
                IntStream.range(101, 101 + sequence.length()).toArray(),
                coil.insertionCodes(),
                coil.coordinates());
    }

    private static List<Edit> edits(String text) {
        return Stream.of(text.split(" ", -1)).map(Edit::parse).toList();
    }

    @ParameterizedTest
    @CsvSource({
        "T103D, MKDAYI",
        "p.Thr103Asp, MKDAYI",
        "t103del, MKAYI",
        "K102_A104del, MYI",
        "Y105*, MKTA",
        "Tyr105Ter, MKTA",
        "Y105X, MKTA",
        "NP_000483.3:p.(Tyr105Ter), MKTA",
        "Y105fs, MKTA",
        "Y105Lfs*12, MKTA",
        "p.Tyr105LeufsTer12, MKTA",
        "\u0394T103, MKAYI",
        "delT103, MKAYI",
        "M101del I106W, KTAYW"
    })
    void editsUseTheFilesNumbers(String text, String expected) {
        assertThat(Alleles.of(chain("MKTAYI"), edits(text)).mutant().sequence()).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "A103D, 'is T, not A'",
        "T3D, from 101 to 106",
        "T103insA, not an edit",
        "T103B, 20 amino acids",
        "M101*, no residue"
    })
    void aWrongEditIsRefused(String text, String message) {
        assertThatThrownBy(() -> Alleles.of(chain("MKTAYI"), edits(text))).hasMessageContaining(message);
    }

    @Test
    void anInsertionCodeTellsResiduesOfOneNumberApart() {
        Chain loop = new Chain(
                "H",
                "DDDY",
                new int[] {100, 100, 100, 101},
                " AB ",
                chain("DDDY").coordinates());

        assertThat(Alleles.of(loop, edits("D100A")).mutant().sequence()).isEqualTo("ADDY");
        assertThat(Alleles.of(loop, edits("D100aW")).mutant().sequence()).isEqualTo("DWDY");
        assertThat(Alleles.of(loop, edits("Asp100BAla")).mutant().sequence()).isEqualTo("DDAY");
        assertThat(Alleles.of(loop, edits("D100a_D100bdel")).description()).isEqualTo("D100a_D100bdel");
    }

    @Test
    void onlyResiduesThatBothResolveAreComparedApartFromTheEdit() {
        Chain wildType = chain(SEQUENCE.substring(0, 50));
        Chain mutant = chain(SEQUENCE.substring(3, 13) + SEQUENCE.substring(14, 28) + SEQUENCE.substring(33));
        Alleles alleles = Alleles.of(wildType, mutant, edits("F114del"));

        assertThat(alleles.wildType().sequence()).isEqualTo(SEQUENCE.substring(3, 28) + SEQUENCE.substring(33, 50));
        assertThat(alleles.mutant().sequence())
                .isEqualTo(alleles.wildType().sequence().replace("SFV", "SV"));
        assertThatThrownBy(() -> Alleles.of(wildType, mutant, edits("F114del H118del")))
                .hasMessageContaining("does not show H118del");
        assertThatThrownBy(() -> Alleles.of(wildType, chain("W".repeat(40)), List.of()))
                .hasMessageContaining("not a version");
    }
}
