package org.pcipg.model.sites;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.pcipg.model.sites.BindingLoss.Measured;
import org.pcipg.protein.Chain;
import org.pcipg.protein.structure.AminoAcids;

class BindingLossTest {
    private static final BindingLoss MODEL = BindingLoss.shipped();
    private static final Chain HELIX = Folds.helix("L".repeat(37), 0);
    private static final int FACING = 18;
    private static final int AVERTED = 9;

    private static Substitution change(int place, char letter, double partnerAt) {
        return new Substitution(HELIX, List.of(Folds.helix("L".repeat(37), partnerAt)), place, letter);
    }

    @Test
    void aChargeInTheInterfaceCostsMostAndTheFarSideLeast() {
        double charge = MODEL.of(change(FACING, 'D', 10));
        assertThat(charge).isGreaterThan(1).isGreaterThan(MODEL.of(change(FACING, 'I', 10)));
        // The far side lies 10 Å from the partner. SKEMPI's 280 substitutions at 9 to 11 Å cost 0.35 kcal/mol on
        // average, with a standard error of 0.048.
        assertThat(MODEL.of(change(AVERTED, 'D', 10))).isCloseTo(0.35, within(2 * 0.048));
        assertThat(change(FACING, 'D', 10).contacts())
                .isGreaterThan(10 * change(AVERTED, 'D', 10).contacts());
    }

    @Test
    void noChangeNoPartnerOrADistantOneCostsNothing() {
        assertThat(MODEL.of(change(FACING, 'L', 10))).isZero();
        assertThat(MODEL.of(change(FACING, 'P', 25))).isZero();
        assertThat(MODEL.of(new Substitution(HELIX, List.of(), FACING, 'P'))).isZero();
    }

    @Test
    void refusesWhatIsNoSubstitution() {
        assertThatIllegalArgumentException().isThrownBy(() -> change(37, 'A', 10));
        assertThatIllegalArgumentException().isThrownBy(() -> change(3, '*', 10));
    }

    @Test
    void fittingFindsAPlantedCostOfVolume() {
        List<Measured> measured = AminoAcids.LETTERS
                .replaceAll("[LS]", "")
                .chars()
                .mapToObj(c -> new Measured(change(FACING, (char) c, 10), planted((char) c), 1))
                .toList();
        assertThat(BindingLoss.fit(measured).of(change(FACING, 'S', 10))).isCloseTo(planted('S'), within(0.3));
    }

    private static double planted(char letter) {
        return 3 * (Residue.L.volume - Residue.of(letter).volume);
    }
}
