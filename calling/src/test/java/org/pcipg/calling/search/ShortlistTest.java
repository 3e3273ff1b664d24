package org.pcipg.calling.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.pcipg.calling.Selection;
import org.pcipg.calling.results.Candidate;
import org.pcipg.io.InputException;

class ShortlistTest {
    private static Candidate candidate(float confidence, double q, int... members) {
        return Candidate.of(members, confidence).judged(confidence, 0, q);
    }

    private final List<Candidate> ranked = List.of(
            candidate(0.9f, 0.01, 0, 1, 2, 3),
            candidate(0.7f, 0.1, 2, 3, 5, 6),
            candidate(0.6f, 0.01, 0, 1),
            candidate(0.5f, 0.01, 7, 8),
            candidate(0.2f, 0.3, 9, 10, 11));

    private List<Float> selected(Selection selection, float cutOff) {
        return Shortlist.of(ranked, selection, cutOff, true).stream()
                .map(Candidate::confidence)
                .toList();
    }

    /** 0.5 × 1.8 + 0.9 = 1.8 complexes are expected, so after two calls the next must pass 1.6 / 3.8. */
    @Test
    void theCutOffIsHalfTheBestExpectedF1() {
        assertThat(Shortlist.bestForF1(ranked, 0.9)).isCloseTo(1.6 / 3.8, within(1e-6));
    }

    @Test
    void theDefaultListStopsAtTheCutOffOrAtTenPerCentFalse() {
        assertThat(selected(Selection.DEFAULT, 0.8f)).containsExactly(0.9f);
        assertThat(selected(Selection.DEFAULT, 0.1f)).containsExactly(0.9f, 0.7f);
        assertThat(selected(new Selection(null, 2), 0.1f)).containsExactly(0.9f, 0.7f, 0.5f);
    }

    @Test
    void theUsersLimitsReplaceBoth() {
        assertThat(selected(new Selection(0.1, 3), 0.8f)).containsExactly(0.9f, 0.7f, 0.2f);
        assertThat(selected(new Selection(0.1, 4), 0.8f)).containsExactly(0.9f, 0.7f);
        assertThat(selected(new Selection(0.1, 3, 0.05), 0.8f)).containsExactly(0.9f);
        assertThatThrownBy(() -> new Selection(1.5, 3)).isInstanceOf(InputException.class);
    }

    @Test
    void nearCopiesArePassedOver() {
        List<int[]> sets = List.of(new int[] {0, 1, 2, 3}, new int[] {0, 1, 2, 4}, new int[] {2, 3, 5, 6});
        assertThat(Shortlist.distinct(sets, set -> set, 0.5)).containsExactly(sets.get(0), sets.get(2));
        assertThat(Shortlist.distinct(sets, set -> set, 0.4)).containsExactly(sets.get(0));
    }

    @Test
    void aComplexKeepsTheSetsThatItSuppressed() {
        List<Candidate> others = List.of(ranked.get(0), candidate(0.4f, 1, 0, 1, 2), candidate(0.3f, 1, 0, 20, 21));
        assertThat(Shortlist.withChildren(ranked, others).get(0).children()).containsExactly(new int[] {0, 1, 2});
    }

    /**
     * Of 20 decoys, two gave a set at 0.9 and three gave one at 0.45. Those two are level with the first real set and count for
     * half, so it has (1 + 1) / 20, which the second's (1 + 2) / 40 lowers. The third has (1 + 5) / 60.
     */
    @Test
    void ratesAndPValuesComeFromTheDecoysSets() {
        ErrorRates rates = new ErrorRates(ranked, c -> c.size() > 2);
        for (int decoy = 0; decoy < 20; decoy++) {
            rates.add(decoy > 4 ? List.of() : List.of(candidate(decoy < 2 ? 0.9f : 0.45f, 0, 1, 2, 3)));
        }
        assertThat(rates.judged().stream().mapToDouble(Candidate::qValue).toArray())
                .containsExactly(new double[] {0.075, 0.075, 0.1}, within(2e-4));
        assertThat(rates.judged().stream().mapToDouble(Candidate::pValue).toArray())
                .containsExactly(new double[] {2 / 21.0, 3 / 21.0, 6 / 21.0}, within(2e-4));
    }
}
