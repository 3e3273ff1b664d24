package org.pcipg.cuda;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.pcipg.Pcipg;
import org.pcipg.io.Progress;
import org.pcipg.model.Architecture;
import org.pcipg.model.Checkpoint;
import org.pcipg.model.Device;
import org.pcipg.model.Embeddings;
import org.pcipg.model.Fit;
import org.pcipg.model.Processor;
import org.pcipg.model.Training;
import org.pcipg.model.layers.Trainer;
import org.pcipg.network.Network;
import org.pcipg.parallel.Workers;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Chains;
import org.pcipg.run.Prediction;
import org.pcipg.run.Profile;
import org.pcipg.run.RunFolder;
import org.pcipg.simulation.Coils;
import org.pcipg.simulation.Interactome;
import org.pcipg.tensor.Precision;

/** Whole runs on a GPU. */
class TrainingTest {
    private final Network network = Interactome.simulate(150, 1, 2).network();
    private final Chains chains = chains();

    @TempDir
    Path folder;

    private Chains chains() {
        Random random = new Random(4);
        return Chains.of(IntStream.range(0, network.size())
                .mapToObj(p -> p < 20 ? Coils.coil(30 + p, random) : Chain.NONE)
                .toList());
    }

    private static Pcipg cuda(int steps) {
        return new Pcipg().steps(steps).device(Device.CUDA);
    }

    @ParameterizedTest
    @EnumSource
    void inFullPrecisionARunFollowsTheCpus(Gpu gpu) {
        Chains none = Chains.none(network); // residues can tie in a pooling, and rounding then decides
        float[] expected =
                Arrays.copyOf(new Pcipg().steps(12).fit(network, none).losses(), 4);
        gpu.run(() -> assertThat(Arrays.copyOf(
                        cuda(12).precision(Precision.FP32).fit(network, none).losses(), 4))
                .containsExactly(expected, within(3e-3f)));
    }

    @ParameterizedTest
    @EnumSource
    void aRunOpensOnTheCpu(Gpu gpu) {
        gpu.run(() -> RunFolder.write(cuda(3).precision(Precision.FP32).predict(network, chains), folder));
        Prediction stored = RunFolder.read(folder);
        assertThat(stored.settings().training().processor().device()).isEqualTo(Device.CUDA);
        assertThat(stored.settings().training().processor().card()).isNotEmpty();
        for (int protein = 0; protein < 3; protein++) {
            assertThat(stored.fit()
                            .model()
                            .keyResidues(chains.list().get(protein))
                            .residues())
                    .isEqualTo(stored.fit().keyResidues().get(protein).residues());
        }
    }

    @ParameterizedTest
    @EnumSource
    void inHalfPrecisionAResumedRunLearnsAndEqualsAnUnbrokenOne(Gpu gpu) {
        gpu.run(() -> {
            Fit unbroken = cuda(20).fit(network, chains);
            assertThat(unbroken.losses()[19]).isLessThan(unbroken.losses()[0] - 0.2f);
            Pcipg pcipg = cuda(20).checkpoint(new Checkpoint(folder.resolve("state"), Duration.ZERO))
                    .progress((stage, done, total) -> {
                        if (done == 9) {
                            throw new CancellationException();
                        }
                    });
            assertThatThrownBy(() -> pcipg.fit(network, chains)).isInstanceOf(CancellationException.class);
            Fit resumed = pcipg.progress(Progress.SILENT).fit(network, chains);
            assertThat(resumed.losses()).isEqualTo(unbroken.losses());
            assertThat(resumed.embeddings()).isEqualTo(unbroken.embeddings());
            assertThatThrownBy(() -> pcipg.device(Device.CPU).fit(network, chains))
                    .hasMessageContaining("other inputs or settings");
        });
    }

    @Test
    void aSettledStepIsThreeGraphsAndUploadsNoResidues() {
        Training paper = Profile.PAPER.training().withSteps(5).on(new Processor(Device.CUDA, Precision.FP32, ""));
        List<String> counted = List.of("cuGraphLaunch", "cuLaunchKernel", "cublasGemmEx", "cuMemAlloc_v2", "uploaded");
        List<long[]> counts = new ArrayList<>();
        Gpu.EMULATED.run(() -> new Trainer(
                        network, chains, Embeddings.NONE, new Architecture(8, 16, 2, 12), paper, 1, new Workers(1))
                .train(
                        null,
                        (stage, done, total) -> counts.add(counted.stream()
                                .mapToLong(Emulator.controls()::emulator_get)
                                .toArray())));
        long[] last = IntStream.range(0, 5)
                .mapToLong(i -> counts.get(5)[i] - counts.get(4)[i])
                .toArray();
        assertThat(last).startsWith(3, 0, 0, 0);
        assertThat(last[4]).isLessThan(10L * network.size());
    }
}
