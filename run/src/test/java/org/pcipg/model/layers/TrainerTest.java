package org.pcipg.model.layers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pcipg.Samples;
import org.pcipg.io.Progress;
import org.pcipg.model.Architecture;
import org.pcipg.model.Checkpoint;
import org.pcipg.model.DivergedException;
import org.pcipg.model.Embeddings;
import org.pcipg.model.Fit;
import org.pcipg.model.Model;
import org.pcipg.model.Processor;
import org.pcipg.model.Training;
import org.pcipg.network.Network;
import org.pcipg.parallel.Workers;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Chains;
import org.pcipg.run.Profile;
import org.pcipg.simulation.Coils;
import org.pcipg.simulation.Interactome;

class TrainerTest {
    private static final Architecture SMALL = new Architecture(8, 16, 2, 12);
    private static final Training TRAINING =
            new Training(8, Training.Schedule.ONE_CYCLE, 0.01, 1e-4, 0.2, 0.3, 32, 4, Processor.CPU);

    /** Large enough for its chains to take turns in groups. */
    private final Network network = Interactome.simulate(520, 1, 3).network();

    private final Chains chains = Coils.simulate(network, 3);

    @TempDir
    Path folder;

    private Fit train(int threads, long seed, Checkpoint checkpoint, Progress progress) {
        try (Workers workers = new Workers(threads)) {
            return new Trainer(network, chains, Embeddings.NONE, SMALL, TRAINING, seed, workers)
                    .train(checkpoint, progress);
        }
    }

    @Test
    void aResumedRunOnOtherThreadsEqualsAnUnbrokenOne() throws IOException {
        Fit unbroken = train(1, 1, null, Progress.SILENT);
        Checkpoint checkpoint = new Checkpoint(folder.resolve("state"), Duration.ZERO);
        assertThatThrownBy(() -> train(2, 1, checkpoint, (stage, done, total) -> {
                    if (done == 3) {
                        throw new CancellationException();
                    }
                }))
                .isInstanceOf(CancellationException.class);
        assertThatThrownBy(() -> train(2, 2, checkpoint, Progress.SILENT))
                .hasMessageContaining("other inputs or settings");

        List<Integer> steps = new ArrayList<>();
        Fit resumed = train(3, 1, checkpoint, (stage, done, total) -> steps.add(done));
        assertThat(steps).containsExactly(3, 4, 5, 6, 7, 8);
        assertThat(resumed.embeddings()).isEqualTo(unbroken.embeddings());
        assertThat(resumed.losses()).isEqualTo(unbroken.losses());
        assertThat(Samples.bytes(resumed.model().weights()))
                .isEqualTo(Samples.bytes(unbroken.model().weights()));
        assertThat(unbroken.losses()[7]).isLessThan(unbroken.losses()[0]);
    }

    @Test
    void aStoredModelFindsTheSameKeyResiduesInAChainAlone() {
        Fit fit = train(2, 1, null, Progress.SILENT);
        Model stored = new Parts(SMALL, 0).load(((Parts) fit.model()).weights());
        for (int protein : new int[] {0, 1, 8}) {
            Chain chain = chains.list().get(protein);
            assertThat(stored.keyResidues(chain).residues())
                    .hasSize((chain.length() + 7) / 8)
                    .isEqualTo(fit.keyResidues().get(protein).residues());
        }
        assertThat(fit.keyResidues().get(9).residues()).isEmpty();
    }

    @Test
    void aLossThatOverflowsIsReported() {
        Network absurd = Network.builder().add("A", "B", 1e-44).add("B", "C").build();
        Trainer trainer = new Trainer(
                absurd, Chains.none(absurd), Embeddings.NONE, SMALL, Profile.PAPER.training(), 1, new Workers(1));
        assertThatThrownBy(() -> trainer.train(null, Progress.SILENT))
                .isInstanceOf(DivergedException.class)
                .hasMessageContaining("step 1");
    }

    @Test
    void thePapersRateFallsEveryHundredSteps() {
        Training paper = Profile.PAPER.training();
        assertThat(new double[] {paper.rateAt(99), paper.rateAt(100), paper.rateAt(250)})
                .containsExactly(new double[] {0.001, 0.0007, 0.00049}, within(1e-12));
    }
}
