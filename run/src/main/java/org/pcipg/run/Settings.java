package org.pcipg.run;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.calling.Method;
import org.pcipg.calling.Selection;
import org.pcipg.io.InputException;
import org.pcipg.io.Progress;
import org.pcipg.model.Architecture;
import org.pcipg.model.Completion;
import org.pcipg.model.Embeddings;
import org.pcipg.model.Fit;
import org.pcipg.model.Training;
import org.pcipg.model.layers.Trainer;
import org.pcipg.network.Network;
import org.pcipg.parallel.Workers;
import org.pcipg.protein.Chains;

/**
 * Everything besides the inputs that decides a run's result.
 *
 * @param completion null if no edges are predicted
 * @param statuses those that a complex must have one of to be listed; empty for any
 */
public record Settings(
        Profile profile,
        long seed,
        Architecture architecture,
        Training training,
        @Nullable Completion completion,
        Method calling,
        Selection selection,
        List<Novelty.Status> statuses) {

    /** Formats 1 and 2 name no statuses. */
    public Settings {
        if (selection.maxFdr() != null && calling != Method.COHESION) {
            throw new InputException("the paper's ways of calling give no false-discovery rate to select by");
        }
        statuses = Stream.ofNullable(statuses)
                .flatMap(List::stream)
                .distinct()
                .sorted()
                .toList();
    }

    public Settings only(List<Novelty.Status> wanted) {
        return new Settings(profile, seed, architecture, training, completion, calling, selection, wanted);
    }

    public Settings with(Selection other) {
        return new Settings(profile, seed, architecture, training, completion, calling, other, statuses);
    }

    /** Trains the model of a run that has not needed it so far. */
    public Fit train(Network network, Chains chains, Progress progress, int threads) {
        try (Workers workers = new Workers(threads)) {
            return new Trainer(network, chains, Embeddings.NONE, architecture, training, seed, workers)
                    .train(null, progress);
        }
    }
}
