package org.pcipg.calling.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.pcipg.SampleNetworks;
import org.pcipg.network.Network;

class TopQTest {
    /** The ranking is D, C, B, A, E, and B, C and D form the only triangle. */
    @Test
    void takesEveryPrefixOfAColumnAndKeepsTheDenseOnes() {
        Network network = SampleNetworks.network("B-C C-D B-D A-B A-E");
        List<int[]> sets = TopQ.ofColumn(new float[] {0, 1, 2, 3, -1});
        assertThat(sets)
                .extracting(set -> String.join("", network.names().of(set)))
                .containsExactly("BCD", "ABCD", "ABCDE");
        assertThat(sets)
                .extracting(set -> TopQ.denseEnough(network.graph(), set))
                .containsExactly(true, false, true);
    }
}
