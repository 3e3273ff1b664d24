package org.pcipg.calling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.pcipg.graph.Graph;
import org.pcipg.io.InputException;

class SelectionTest {
    private static final Graph GRAPH = Graph.of(20, new int[0]);

    private static Candidate candidate(float confidence, int... members) {
        return new Candidate(members, confidence);
    }

    private final List<Candidate> ranked = List.of(
            candidate(0.9f, 0, 1, 2, 3),
            candidate(0.8f, 0, 1, 2, 4),
            candidate(0.7f, 2, 3, 5, 6),
            candidate(0.6f, 0, 1),
            candidate(0.5f, 7, 8),
            candidate(0.2f, 9, 10, 11));

    private List<Float> selected(Double least, int size) {
        return new Selection(least, size)
                .apply(Method.COHESION, ranked, GRAPH).stream()
                        .map(Candidate::confidence)
                        .toList();
    }

    /** 0.5 × 1.8 + 0.045 × 20 = 1.8 complexes are expected, so after two calls the next must pass 1.6 / 3.8. */
    @Test
    void theCutOffIsHalfTheBestExpectedF1() {
        assertThat(Selection.cutOff(Selection.distinct(ranked), 20)).isCloseTo(1.6 / 3.8, within(1e-6));
        assertThat(selected(null, 3)).containsExactly(0.9f, 0.7f);
    }

    @Test
    void theUsersLimitsReplaceIt() {
        assertThat(selected(0.1, 3)).containsExactly(0.9f, 0.7f, 0.2f);
        assertThat(selected(null, 2)).containsExactly(0.9f, 0.7f, 0.5f);
        assertThat(selected(0.1, 4)).containsExactly(0.9f, 0.7f);
        assertThatThrownBy(() -> selected(1.5, 3)).isInstanceOf(InputException.class);
    }
}
