package org.pcipg.calling.evidence;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.pcipg.annotation.Annotations;

class SharedTermsTest {
    /** Of eight genes, four have term 0 and two have term 1, so they weigh ln 2 and 2 ln 2. Term 2 has one gene. */
    @Test
    void aHandWorkedCase() {
        List<int[]> terms = List.of(new int[] {0, 1}, new int[] {0, 1, 2}, new int[] {0}, new int[0]);
        SharedTerms vectors = new SharedTerms(new Annotations(terms, new int[] {4, 2, 1}, 8, List.of()));
        double known = Math.sqrt(Math.log(4) / Math.log(9));
        assertThat(vectors.ofPair(0, 1)).containsExactly(new double[] {known, known, Math.log(4)}, within(1e-12));
        assertThat(Evidence.likeness(vectors.ofPair(0, 2))).isCloseTo(1 / Math.sqrt(5), within(1e-12));
        assertThat(vectors.ofPair(0, 3)).containsOnly(0);
        assertThat(vectors.between(2, new int[] {0, 2, 3})[2]).isCloseTo(Math.log(2) / 2, within(1e-12));
    }
}
