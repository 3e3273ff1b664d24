package org.pcipg.run.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.pcipg.SampleNetworks;
import org.pcipg.io.files.Safetensors;
import org.pcipg.network.Network;

class StoredNetworkTest {
    private static Network storedAndRead(Network network) {
        Safetensors stored = new Safetensors();
        StoredNetwork.put(network, stored);
        return StoredNetwork.read(stored, List.of());
    }

    @Test
    void keepsConditions() {
        Network.Builder builder = Network.builder().addPulldown("A", "B", 0.5).addPulldown("C", "B", 1);
        builder.condition("").addPulldown("A", "B", 0.5);
        builder.condition("HeLa").addPulldown("A", "B", 0.25).addPulldown("C", "B", 1);
        Network read = storedAndRead(builder.build());
        assertThat(read.conditions().keySet()).containsExactly("", "HeLa");
        assertThat(read.conditions().values().stream().map(SampleNetworks::pairs))
                .containsExactly("A-B:0.5", "A-B:0.25 B-C:1.0");
        assertThat(read.conditions().get("HeLa").pulledDown(3)).isTrue();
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
