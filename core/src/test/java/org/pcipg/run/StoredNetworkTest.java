package org.pcipg.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.pcipg.io.Safetensors;
import org.pcipg.network.Network;

class StoredNetworkTest {
    private static Network storedAndRead(Network network) {
        Safetensors stored = new Safetensors();
        StoredNetwork.put(network, stored);
        return StoredNetwork.read(stored, List.of());
    }

    @Test
    void keepsDirectionAndOpensWithoutIt() {
        Network network = Network.builder()
                .addPulldown("A", "B", 0.5)
                .addPulldown("B", "A", 0.25)
                .addPulldown("C", "A", 1)
                .add("B", "C")
                .build();
        Network read = storedAndRead(network);
        assertThat(IntStream.range(0, 6).mapToObj(read::pulledDown))
                .containsExactly(true, false, true, false, true, false);
        assertThat(read.strengths()).isEqualTo(network.strengths());
        assertThat(storedAndRead(network.withoutDirection()).directed()).isFalse();
    }
}
