package org.pcipg.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.pcipg.SampleNetworks;

class FusionTest {
    @Test
    void evidenceAddsUpWhateverItsUnitOrderOrLetterCase() {
        Network first = SampleNetworks.network("A-B B-C");
        Network second = SampleNetworks.network("a-b:0.2 C-D:0.2");
        assertThat(SampleNetworks.pairs(Fusion.of(List.of(first, second))))
                .isEqualTo(SampleNetworks.pairs(Fusion.of(List.of(second, first))))
                .isEqualTo("A-B:1.0 B-C:0.5 C-D:0.5");
    }

    @Test
    void networksInOtherNamesAreAnError() {
        assertThatThrownBy(() -> Fusion.of(List.of(SampleNetworks.network("A-B"), SampleNetworks.network("X-Y"))))
                .hasMessageContainingAll("'B'", "'Y'");
    }
}
