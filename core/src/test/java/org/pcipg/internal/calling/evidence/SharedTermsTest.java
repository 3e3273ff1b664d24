package org.pcipg.internal.calling.evidence;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.pcipg.annotation.Annotations;
import org.pcipg.internal.base.parallel.Workers;

class SharedTermsTest {
    /** Of eight genes, four have term 0 and two have term 1, so they weigh ln 2 and 2 ln 2. Term 2 has one gene. */
    @Test
    void aHandWorkedCase() {
        List<int[]> terms = List.of(new int[] {0, 1}, new int[] {0, 1, 2}, new int[] {0}, new int[0]);
        SharedTerms vectors = new SharedTerms(new Annotations(terms, new int[] {4, 2, 1}, 8, List.of()));
        assertThat(vectors.rarestShared(0, 1)).isCloseTo(Math.log(4), within(1e-12));
        assertThat(vectors.cosine(0, 2)).isCloseTo(1 / Math.sqrt(5), within(1e-12));
        assertThat(vectors.meanCosine(new int[] {0, 1, 2, 3}, vectors.space()))
                .isCloseTo((1 + 2 / Math.sqrt(5)) / 3, within(1e-12));
        assertThat(vectors.cosine(0, 3)).isNaN();
        assertThat(vectors.meanCosine(new int[] {0, 3}, vectors.space())).isNaN();

        Prospect prospect = new Prospect(new int[] {0, 1}, new int[] {0, 1, 2, 3});
        assertThat(vectors.ofMembers(null, List.of(prospect), new Workers(1)).column("term_cosine"))
                .containsExactly(new float[] {1, 1, (float) (1 / Math.sqrt(5)), Float.NaN}, within(1e-6f));
    }
}
