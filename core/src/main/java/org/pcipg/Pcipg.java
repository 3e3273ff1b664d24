package org.pcipg;

import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.pcipg.calling.Candidate;
import org.pcipg.calling.Growth;
import org.pcipg.calling.TopQ;
import org.pcipg.io.InputException;
import org.pcipg.model.Checkpoint;
import org.pcipg.model.Fit;
import org.pcipg.model.Progress;
import org.pcipg.model.Trainer;
import org.pcipg.model.Training;
import org.pcipg.network.Network;
import org.pcipg.parallel.Workers;
import org.pcipg.protein.Chains;
import org.pcipg.run.Prediction;
import org.pcipg.run.Profile;
import org.pcipg.run.RunWriter;
import org.pcipg.run.Settings;

/**
 * The front door: choose any settings, then predict.
 *
 * <pre>{@code
 * Prediction prediction = new Pcipg().seed(7).predict(Network.read(Path.of("pairs.tsv")));
 * }</pre>
 */
public final class Pcipg {
    private static final int MAX_THREADS = 1024;

    private Profile profile = Profile.DEFAULT;
    private OptionalInt steps = OptionalInt.empty();
    private long seed = 1;
    private int threads = Runtime.getRuntime().availableProcessors();
    private Progress progress = Progress.SILENT;
    private @Nullable Checkpoint checkpoint;

    public Pcipg profile(Profile value) {
        profile = value;
        return this;
    }

    /** Replaces the profile's number of training steps. */
    public Pcipg steps(int value) {
        steps = OptionalInt.of(value);
        return this;
    }

    public Pcipg seed(long value) {
        seed = value;
        return this;
    }

    /** Sets the number of threads, which does not change the result. */
    public Pcipg threads(int value) {
        if (value < 1 || value > MAX_THREADS) {
            throw new InputException("the number of threads must be from 1 to " + MAX_THREADS + ", not " + value);
        }
        threads = value;
        return this;
    }

    public Pcipg progress(Progress value) {
        progress = value;
        return this;
    }

    /** Makes training save itself, and carry on from what it saved. See {@link RunWriter#checkpoint}. */
    public Pcipg checkpoint(Checkpoint value) {
        checkpoint = value;
        return this;
    }

    /** Predicts from the network alone. */
    public Prediction predict(Network network) {
        return predict(network, Chains.none(network));
    }

    public Prediction predict(Network network, Chains chains) {
        Training training =
                profile.training().withSteps(steps.orElse(profile.training().steps()));
        Settings settings = new Settings(profile, seed, profile.architecture(), training);
        try (Workers workers = new Workers(threads)) {
            Fit fit = new Trainer(network, chains, settings.architecture(), training, seed, workers)
                    .train(checkpoint, progress);
            List<Candidate> candidates = profile == Profile.PAPER
                    ? TopQ.candidates(network.graph(), fit, workers)
                    : Growth.candidates(network, fit, workers);
            return new Prediction(settings, network, chains, fit, candidates);
        }
    }
}
