package org.pcipg.report.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Base64;
import org.junit.jupiter.api.Test;

class BackboneTest {
    @Test
    void stepsAreInQuartersOfAnAngstromAndALongOneCarries() {
        String packed = Backbone.packed(new float[] {10, 20, 30, 13.8f, 19, 30, 13.8f, -21, 61.75f});

        assertThat(Base64.getDecoder().decode(packed)).containsExactly(0, 0, 0, 15, -4, 0, 0, -127, -33, 127, 0);
    }
}
