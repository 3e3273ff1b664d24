package org.pcipg.model;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.pcipg.Pcipg;
import org.pcipg.SampleNetworks;
import org.pcipg.model.layers.Parts;
import org.pcipg.network.Network;
import org.pcipg.protein.Chains;
import org.pcipg.protein.Descriptors;
import org.pcipg.run.Prediction;
import org.pcipg.simulation.Coils;
import org.pcipg.simulation.Interactome;

class VariantTest {
    private static final Network NETWORK = SampleNetworks.network(IntStream.range(0, 8)
            .mapToObj(i -> "A#-B#:0.9 A#-C#:0.8 B#-C#:0.7".replace("#", "" + i))
            .collect(joining(" ")));
    private static final Chains CHAINS = Coils.simulate(NETWORK, 1);
    private static final Fit STANDARD = new Pcipg().steps(24).fit(NETWORK, CHAINS);

    @TempDir
    Path folder;

    static Stream<Variant> others() {
        return Stream.of(
                        Stream.of(Variant.ResidueLayer.values()).map(Variant.STANDARD::with),
                        Stream.of(Variant.NetworkLayer.values()).map(Variant.STANDARD::with),
                        Stream.of(Variant.Loss.values()).map(Variant.STANDARD::with),
                        Stream.of(Descriptors.Group.RING, Descriptors.Group.NONE)
                                .map(Variant.STANDARD::without))
                .flatMap(variants -> variants)
                .filter(variant -> !variant.equals(Variant.STANDARD));
    }

    @ParameterizedTest
    @MethodSource("others")
    void eachVariantLearnsAlikeOnAnyThreadsAndIsStoredWhole(Variant variant) {
        Pcipg pcipg = new Pcipg().steps(24).variant(variant);
        Fit fit = pcipg.threads(1).fit(NETWORK, CHAINS);
        assertThat((fit.losses()[21] + fit.losses()[22] + fit.losses()[23]) / 3).isLessThan(fit.losses()[0]);
        assertThat(fit.embeddings())
                .isNotEqualTo(STANDARD.embeddings())
                .isEqualTo(pcipg.threads(3).fit(NETWORK, CHAINS).embeddings());
        Model stored = new Parts(fit.model().architecture(), 0).load(((Parts) fit.model()).weights());
        assertThat(stored.keyResidues(CHAINS.list().get(0)).residues())
                .isEqualTo(fit.keyResidues().get(0).residues());
    }

    @Test
    void theNetworkHalfAloneIsTheModelWithoutChains() {
        Variant alone = Variant.STANDARD.with(Variant.ResidueLayer.NONE);
        assertThat(new Pcipg().steps(3).variant(alone).fit(NETWORK, CHAINS).embeddings())
                .isEqualTo(
                        new Pcipg().steps(3).fit(NETWORK, Chains.none(NETWORK)).embeddings());
    }

    @Test
    void everyDescriptorIsInOneGroup() {
        assertThat(Stream.of(Descriptors.Group.values()).map(group -> 22 - Descriptors.count(group)))
                .containsExactly(4, 4, 4, 3, 2, 2, 3, 0);
    }

    @Test
    void aCheckpointOfAnotherVariantIsRefused() {
        Pcipg pcipg = new Pcipg().steps(1).checkpoint(new Checkpoint(folder.resolve("state"), Duration.ZERO));
        pcipg.fit(NETWORK, CHAINS);
        pcipg.variant(Variant.STANDARD.with(Variant.Loss.BERNOULLI));
        assertThatThrownBy(() -> pcipg.fit(NETWORK, CHAINS)).hasMessageContaining("other inputs or settings");
    }

    @Test
    void aCallersEdgesAreTrainedOnAsCompletionsAre() {
        Network network = Interactome.simulate(60, 1, 1).network();
        Chains none = Chains.none(network);
        Prediction completed =
                new Pcipg().steps(5).completion(Completion.DEFAULT).predict(network);
        Prediction given = new Pcipg().steps(5).predict(network, none, completed.added());
        assertThat(given.added()).isNotEmpty().isEqualTo(completed.added());
        assertThat(given.fit().embeddings()).isEqualTo(completed.fit().embeddings());
        assertThat(given.complexes()).isEqualTo(completed.complexes());
        assertThatThrownBy(() -> new Pcipg().predict(NETWORK, CHAINS, List.of(new Completion.Edge(0, 8, 0))))
                .hasMessageContaining("not a new pair");
    }
}
