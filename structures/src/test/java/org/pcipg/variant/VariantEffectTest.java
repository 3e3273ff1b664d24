package org.pcipg.variant;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pcipg.Pcipg;
import org.pcipg.Samples;
import org.pcipg.io.Progress;
import org.pcipg.network.Network;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Chains;
import org.pcipg.run.Prediction;
import org.pcipg.simulation.Coils;

class VariantEffectTest {
    private static final List<String> ALPHABETS = List.of("AVLI", "DE", "KR", "FWY", "STNQ", "GP");
    private static final int FAMILY = 15;
    private static final Prediction RUN = families();

    private static Chain fold(int family, Random random) {
        Chain coil = Coils.coil(30, random);
        String letters = ALPHABETS.get(family);
        String sequence = random.ints(30, 0, letters.length())
                .mapToObj(i -> letters.substring(i, i + 1))
                .collect(joining());
        return new Chain("A", sequence, coil.numbers(), coil.insertionCodes(), coil.coordinates());
    }

    /**
     * Proteins bind their like. X is like family 0, and has one measured partner there and one in family 1. Stray edges
     * among the other families keep the lowest decile of the cosines well below those within a family.
     */
    private static Prediction families() {
        Random random = new Random(1);
        Network.Builder builder = Network.builder().add("X", "0.0").add("X", "1.0");
        for (int family = 0; family < ALPHABETS.size(); family++) {
            for (int i = 0; i < 2 * FAMILY; i++) {
                builder.add(family + "." + i % FAMILY, family + "." + random.nextInt(FAMILY));
            }
        }
        for (int i = 0; i < 2 * FAMILY; i++) {
            builder.add(2 + i % 4 + "." + random.nextInt(FAMILY), 2 + (i + 1) % 4 + "." + random.nextInt(FAMILY));
        }
        Network network = builder.build();
        return new Pcipg()
                .predict(
                        network,
                        Chains.of(network.names().list().stream()
                                .map(name -> fold(name.equals("X") ? 0 : name.charAt(0) - '0', random))
                                .toList()));
    }

    private static Chain joined(Chain first, Chain rest) {
        Chain coil = Coils.coil(first.length() + rest.length(), new Random(3));
        return new Chain(
                "A", first.sequence() + rest.sequence(), coil.numbers(), coil.insertionCodes(), coil.coordinates());
    }

    private static VariantEffect effect(Chain wildType, Chain mutant, int seeds, Observed observed) {
        Alleles alleles = new Alleles(wildType, mutant, wildType, wildType.sequence(), "test", null, List.of());
        return VariantEffect.of(RUN, "X", alleles, Placing.CHAIN, seeds, observed, Progress.SILENT, 2);
    }

    private static List<String> changes(VariantEffect effect, Path folder) {
        effect.toAnalysis().writeTo(folder);
        return Samples.rows(folder.resolve("variant.tsv")).stream()
                .map(row -> row.get("change"))
                .toList();
    }

    private static Network partners(int family) {
        Network.Builder builder = Network.builder();
        IntStream.range(0, FAMILY).forEach(i -> builder.add("X", family + "." + i));
        return builder.build();
    }

    /** The first tenth of one residue is that residue, so the control removes nothing. */
    @Test
    void aTestThatMissesItsControlCannotJudge(@TempDir Path folder) {
        Chain residue = Chain.ofSequence("A");
        VariantEffect effect = effect(residue, residue, 3, null);

        assertThat(effect.control()).isZero();
        assertThat(effect.toAnalysis().summary()).contains("cannot judge");
        assertThat(changes(effect, folder)).containsOnly("cannot judge");
        assertThat(effect.levels()).allMatch(level -> level.jaccard() == level.jaccardBetweenSeeds());
    }

    /** The control keeps only the first tenth, which is of another family than the rest. */
    @Test
    void aControlThatChangesPartnersLetsTheTestSayThatAMutantDoesNot(@TempDir Path folder) {
        Random random = new Random(2);
        Chain chimera = fold(1, random);
        for (int i = 0; i < 9; i++) {
            chimera = joined(chimera, fold(0, random));
        }
        VariantEffect effect = effect(chimera, chimera, VariantEffect.DEFAULT_SEEDS, null);

        assertThat(effect.control()).isBetween(2, 2 * FAMILY);
        assertThat(effect.toAnalysis().summary()).contains("removed, " + effect.control() + " changed");
        assertThat(changes(effect, folder)).containsOnly("none");
    }

    @Test
    void aProteinThatTakesAnotherFamilysFoldTakesItsPartners() {
        VariantEffect effect = effect(
                RUN.chains().list().get(RUN.find("X")),
                fold(1, new Random(2)),
                VariantEffect.DEFAULT_SEEDS,
                new Observed(partners(0), partners(1)));

        assertThat(effect.gained()).hasSizeGreaterThan(1).allMatch(name -> name.startsWith("1."));
        assertThat(effect.lost()).hasSizeGreaterThan(1).allMatch(name -> name.startsWith("0."));
        assertThat(effect.levels().get(0).observedOwn())
                .isGreaterThan(1.2 * effect.levels().get(0).observedCrossed());
    }
}
