package org.pcipg;

import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.annotation.Annotations;
import org.pcipg.calibration.Calibration;
import org.pcipg.calibration.Curation;
import org.pcipg.calibration.Example;
import org.pcipg.calling.Caller;
import org.pcipg.calling.Calls;
import org.pcipg.calling.Candidate;
import org.pcipg.calling.Coefficients;
import org.pcipg.calling.Evidence;
import org.pcipg.calling.Method;
import org.pcipg.calling.Selection;
import org.pcipg.evaluation.Scores;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;
import org.pcipg.model.Checkpoint;
import org.pcipg.model.Completion;
import org.pcipg.model.Fit;
import org.pcipg.model.Progress;
import org.pcipg.model.Trainer;
import org.pcipg.model.Training;
import org.pcipg.network.ComplexList;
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
    private @Nullable Completion completion;
    private Annotations annotations = Annotations.NONE;
    private Coefficients coefficients = Coefficients.shipped();
    private @Nullable Method calling;
    private Selection selection = Selection.DEFAULT;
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

    /** Predicts missing edges after training, and trains again with them. */
    public Pcipg completion(Completion value) {
        completion = value;
        return this;
    }

    /** Adds functional annotations, read for the network that will be predicted, to the evidence. */
    public Pcipg annotations(Annotations value) {
        annotations = value;
        return this;
    }

    /** Replaces the shipped coefficients. See {@link #calibrate}. */
    public Pcipg coefficients(Coefficients value) {
        coefficients = value;
        return this;
    }

    /** Replaces the profile's way of calling. */
    public Pcipg calling(Method value) {
        calling = value;
        return this;
    }

    public Pcipg selection(Selection value) {
        selection = value;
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
        Settings settings = settings();
        try (Workers workers = new Workers(threads)) {
            Trained trained = train(network, chains, workers);
            Evidence evidence = new Evidence(network, trained.fit, annotations, workers);
            Calls calls = new Caller(evidence, coefficients, workers).call(settings.calling(), seed);
            List<Source> sources = Stream.concat(annotations.sources().stream(), coefficients.sources().stream())
                    .toList();
            return new Prediction(settings, network, chains, trained.added, trained.fit, calls, null, sources);
        }
    }

    /** Trains on a network, and pairs what calling would see of it with its curated complexes. */
    public Example example(Network network, Chains chains, ComplexList reference) {
        Curation curation = new Curation(reference, network);
        try (Workers workers = new Workers(threads)) {
            return new Example(
                    new Evidence(network, train(network, chains, workers).fit, annotations, workers), curation);
        }
    }

    /** Fits the coefficients of calling to the examples. */
    public Coefficients calibrate(List<Example> examples) {
        try (Workers workers = new Workers(threads)) {
            return Calibration.fit(examples, workers);
        }
    }

    /** Scores each example under coefficients that were fitted without the complexes that they are scored on. */
    public List<Scores> crossValidate(List<Example> examples) {
        try (Workers workers = new Workers(threads)) {
            List<List<Candidate>> ranked = Calibration.crossValidate(examples, workers);
            return IntStream.range(0, examples.size())
                    .mapToObj(i -> examples.get(i).score(ranked.get(i)))
                    .toList();
        }
    }

    /** Scores an example under the current coefficients. */
    public Scores score(Example example) {
        try (Workers workers = new Workers(threads)) {
            return example.score(new Caller(example.evidence(), coefficients, workers).candidates());
        }
    }

    private Settings settings() {
        Training training =
                profile.training().withSteps(steps.orElse(profile.training().steps()));
        return new Settings(
                profile,
                seed,
                profile.architecture(),
                training,
                completion,
                Objects.requireNonNullElse(calling, profile.calling()),
                selection);
    }

    private record Trained(Fit fit, List<Completion.Edge> added) {}

    private Trained train(Network network, Chains chains, Workers workers) {
        Training training = settings().training();
        Fit fit = new Trainer(network, chains, profile.architecture(), training, seed, workers)
                .train(checkpoint, progress);
        if (completion == null) {
            return new Trained(fit, List.of());
        }
        List<Completion.Edge> added = completion.edges(network, fit, workers);
        Trainer again =
                new Trainer(Completion.apply(network, added), chains, profile.architecture(), training, seed, workers);
        Progress renamed = (stage, done, total) -> progress.step(stage + " again", done, total);
        return new Trained(again.train(checkpoint == null ? null : checkpoint.second(), renamed), added);
    }
}
