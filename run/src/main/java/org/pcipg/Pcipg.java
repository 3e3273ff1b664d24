package org.pcipg;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.annotation.Annotations;
import org.pcipg.calling.Coefficients;
import org.pcipg.calling.CuratedNetwork;
import org.pcipg.calling.Method;
import org.pcipg.calling.Profiles;
import org.pcipg.calling.Selection;
import org.pcipg.calling.Templates;
import org.pcipg.calling.calibration.Calibration;
import org.pcipg.calling.calibration.Curation;
import org.pcipg.calling.calibration.Example;
import org.pcipg.calling.evidence.Observations;
import org.pcipg.calling.results.Calls;
import org.pcipg.calling.results.Candidate;
import org.pcipg.calling.results.Grounds;
import org.pcipg.calling.search.Caller;
import org.pcipg.calling.search.MembershipCut;
import org.pcipg.calling.search.TopQ;
import org.pcipg.calling.sources.Outside;
import org.pcipg.contacts.ContactFiles;
import org.pcipg.contacts.ContactMap;
import org.pcipg.evaluation.Scores;
import org.pcipg.io.InputException;
import org.pcipg.io.Progress;
import org.pcipg.io.Source;
import org.pcipg.io.files.Setting;
import org.pcipg.model.Architecture;
import org.pcipg.model.Checkpoint;
import org.pcipg.model.Completion;
import org.pcipg.model.Device;
import org.pcipg.model.Embeddings;
import org.pcipg.model.Fit;
import org.pcipg.model.Processor;
import org.pcipg.model.Training;
import org.pcipg.model.Variant;
import org.pcipg.model.layers.Trainer;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;
import org.pcipg.parallel.Lazy;
import org.pcipg.parallel.Workers;
import org.pcipg.protein.Chains;
import org.pcipg.run.Prediction;
import org.pcipg.run.Profile;
import org.pcipg.run.Settings;
import org.pcipg.run.store.RunWriter;
import org.pcipg.tensor.Precision;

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
    private Variant variant = Variant.STANDARD;
    private Embeddings embeddings = Embeddings.NONE;
    private @Nullable Completion completion;
    private Annotations annotations = Annotations.NONE;
    private Templates templates = Templates.NONE;
    private Profiles profiles = Profiles.NONE;
    private ContactMap contacts = ContactMap.NONE;
    private List<Network> parts = List.of();
    private Consumer<String> notes = note -> {};
    private Coefficients coefficients = Coefficients.shipped();
    private @Nullable Method calling;
    private Selection selection = Selection.DEFAULT;
    private int threads = Runtime.getRuntime().availableProcessors();
    private Device device = Device.AUTO;
    private @Nullable Precision precision;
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

    /** Replaces parts of the model. */
    public Pcipg variant(Variant value) {
        variant = value;
        return this;
    }

    /** Replaces the descriptors by a language model's vectors, read for the network that will be predicted. */
    public Pcipg embeddings(Embeddings value) {
        embeddings = value;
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

    /** Adds other species' complexes, matched to the network that will be predicted, to the evidence. */
    public Pcipg templates(Templates value) {
        templates = value;
        return this;
    }

    /** Adds elution profiles to the evidence. Without a network, predict from {@link Profiles#network}. */
    public Pcipg profiles(Profiles value) {
        profiles = value;
        return this;
    }

    /** Adds the pairs that touch, found {@link ContactFiles#among} the proteins of the network that will be predicted. */
    public Pcipg contacts(ContactMap value) {
        contacts = value;
        return this;
    }

    /** Names the networks that were fused into the one that will be predicted, so that each pair can name its files. */
    public Pcipg fusedFrom(List<Network> value) {
        parts = value.size() > 1 ? List.copyOf(value) : List.of();
        return this;
    }

    /** Sets who is told how the baits were known, and of templates or profiles that are left out because they do not agree with the network. */
    public Pcipg notes(Consumer<String> value) {
        notes = value;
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

    /** Sets where to train. Calling is always done on the CPU. */
    public Pcipg device(Device value) {
        device = value;
        return this;
    }

    /** Replaces the device's precision, which is 16 bits on a GPU. */
    public Pcipg precision(Precision value) {
        precision = value;
        return this;
    }

    /** Returns what will train the model, or throws with what the device lacks. */
    public Processor processor() {
        if (device == Device.CUDA && !variant.runsOnGpu()) {
            throw new InputException("on a GPU the layers must be sage and gat, or none, and the loss not cosine. Use "
                    + Setting.DEVICE + " cpu");
        }
        return Processor.find(device, precision);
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

    /** Predicts, and trains the neural model now only if a setting asks for it. See {@link Prediction#fit}. */
    public Prediction predict(Network network, Chains chains) {
        Completion completing = completion;
        Settings settings = settings(completing);
        if (!trains()) {
            Progress listener = progress;
            int count = threads;
            Lazy<Fit> later = new Lazy<>(() -> settings.train(network, chains, listener, count));
            return call(network, chains, settings, later, List.of());
        }
        Fit fit = fit(network, chains, settings, checkpoint, progress);
        if (completing == null) {
            return call(network, chains, settings, Lazy.of(fit), List.of());
        }
        List<Completion.Edge> added = working(workers -> completing.edges(network, fit, workers));
        Progress renamed = (stage, done, total) -> progress.step(stage + " again", done, total);
        Checkpoint second = checkpoint == null ? null : checkpoint.second();
        Fit again = fit(Completion.apply(network, added), chains, settings, second, renamed);
        return call(network, chains, settings, Lazy.of(again), added);
    }

    /** Whether predicting trains the neural model: the way of calling needs it, or one of its own settings was chosen. */
    public boolean trains() {
        return profile == Profile.PAPER
                || method() != Method.COHESION
                || completion != null
                || steps.isPresent()
                || !Objects.equals(variant, Variant.STANDARD) // spares the slow first call of a record's equals
                || !embeddings.sources().isEmpty()
                || device != Device.AUTO
                || precision != null;
    }

    /**
     * Trains once, with the caller's edges beside the measured ones, and calls as after completion. They must be distinct
     * pairs that were not measured. Any {@link #completion} is not used.
     */
    public Prediction predict(Network network, Chains chains, List<Completion.Edge> added) {
        Set<List<Integer>> seen = new HashSet<>();
        for (Completion.Edge edge : added) {
            if (edge.first() < 0
                    || edge.first() >= edge.second()
                    || edge.second() >= network.size()
                    || network.graph().arc(edge.first(), edge.second()) >= 0
                    || !seen.add(List.of(edge.first(), edge.second()))) {
                throw new IllegalArgumentException(edge + " is not a new pair of the network's proteins, lower first");
            }
        }
        Settings settings = settings(null);
        Fit fit = fit(Completion.apply(network, added), chains, settings, checkpoint, progress);
        return call(network, chains, settings, Lazy.of(fit), List.copyOf(added));
    }

    /** Only trains, on the measured edges. Any {@link #completion} is not used. */
    public Fit fit(Network network, Chains chains) {
        return fit(network, chains, settings(null), checkpoint, progress);
    }

    private Fit fit(Network network, Chains chains, Settings settings, @Nullable Checkpoint saved, Progress listener) {
        return working(workers -> new Trainer(
                        network, chains, embeddings, settings.architecture(), settings.training(), seed, workers)
                .train(saved, listener));
    }

    private Prediction call(
            Network network, Chains chains, Settings settings, Lazy<Fit> model, List<Completion.Edge> added) {
        try (Workers workers = new Workers(threads)) {
            Observations observed = outside().observe(network, workers, notes);
            notes.accept(observed.study().summary());
            Caller caller = new Caller(network, observed, coefficients, seed, workers);
            Calls calls =
                    switch (settings.calling()) {
                        case COHESION -> caller.call(progress);
                        case TOP_Q -> caller.rank(TopQ.denseSets(model.get(), network.graph(), workers));
                        case MEMBERSHIPS -> caller.rank(MembershipCut.sets(network.graph(), model.get(), workers));
                    };
            List<Source> sources = Stream.of(outside().sources(), coefficients.sources(), embeddings.sources())
                    .flatMap(List::stream)
                    .toList();
            List<int[]> sets =
                    calls.candidates().stream().map(Candidate::members).toList();
            List<Grounds.Part> files =
                    parts.stream().map(part -> Grounds.Part.of(part, network)).toList();
            Grounds grounds = outside().grounds(network, observed.sources(), sets, files, workers);
            return new Prediction(settings, network, chains, added, model, calls, null, sources, grounds);
        }
    }

    private Outside outside() {
        return new Outside(annotations, templates, profiles, contacts);
    }

    /** Pairs what calling would see of a network with its curated complexes. */
    public CuratedNetwork example(Network network, Chains chains, ComplexList... references) {
        Curation curation = Curation.of(List.of(references), network);
        return working(workers -> new Example(network, outside().observe(network, workers, notes), curation));
    }

    /** Fits the coefficients of calling to the examples. */
    public Coefficients calibrate(List<? extends CuratedNetwork> networks) {
        return working(workers -> Calibration.fit(Example.of(networks), workers));
    }

    /** Scores each example under coefficients that were fitted without the complexes that they are scored on. */
    public List<Scores> crossValidate(List<? extends CuratedNetwork> networks) {
        List<Example> examples = Example.of(networks);
        List<Calls> calls = working(workers -> Calibration.crossValidate(examples, examples, workers));
        return IntStream.range(0, examples.size())
                .mapToObj(i -> examples.get(i).score(calls.get(i)))
                .toList();
    }

    /** Scores an example under the current coefficients. */
    public Scores score(CuratedNetwork network) {
        Example example = (Example) network;
        return example.score(working(workers -> example.call(coefficients, workers)));
    }

    private Settings settings(@Nullable Completion completing) {
        if (!embeddings.sources().isEmpty()) {
            if (variant.leftOut() != Variant.STANDARD.leftOut()) {
                throw new InputException("embeddings replace the descriptors, so no group of those can be left out");
            }
            boolean perResidue = embeddings.input().perResidue();
            Variant.ResidueLayer layer = variant.residueLayer();
            if (perResidue && layer == Variant.ResidueLayer.NONE) {
                throw new InputException("embeddings per residue need a residue layer");
            }
            if (!perResidue && layer != Variant.ResidueLayer.NONE && layer != Variant.ResidueLayer.SAGE) {
                throw new InputException("embeddings per protein pass through no residue layer, so none can be chosen");
            }
        }
        Training training =
                profile.training().withSteps(steps.orElse(profile.training().steps()));
        Architecture architecture = profile.architecture().with(variant.with(embeddings.input()));
        return new Settings(
                profile, seed, architecture, training.on(processor()), completing, method(), selection, List.of());
    }

    private Method method() {
        return Objects.requireNonNullElse(calling, profile.calling());
    }

    private <T> T working(Function<Workers, T> job) {
        try (Workers workers = new Workers(threads)) {
            return job.apply(workers);
        }
    }
}
