package org.pcipg.network.pairs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class LabelIndexTest {
    @Test
    void itAgreesWithAHashMap() {
        Random random = new Random(1);
        LabelIndex index = new LabelIndex();
        Map<String, Integer> map = new HashMap<>();
        for (int i = 0; i < 20_000; i++) {
            String label = "β".repeat(random.nextInt(2))
                    + Integer.toString(random.nextInt(5000), 36).substring(i % 2);
            assertThat(index.get(label)).isEqualTo(map.getOrDefault(label, -1));
            if (map.putIfAbsent(label, 1000 * i) == null) {
                index.put(label, 1000 * i);
            }
        }
    }
}
