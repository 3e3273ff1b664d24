package org.pcipg.model.layers;

import java.nio.file.Files;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pcipg.graph.Graph;
import org.pcipg.io.Progress;
import org.pcipg.model.Architecture;
import org.pcipg.model.Checkpoint;
import org.pcipg.model.Device;
import org.pcipg.model.DivergedException;
import org.pcipg.model.Embeddings;
import org.pcipg.model.Fit;
import org.pcipg.model.KeyResidues;
import org.pcipg.model.Processor;
import org.pcipg.model.Training;
import org.pcipg.model.Variant;
import org.pcipg.network.Network;
import org.pcipg.parallel.Workers;
import org.pcipg.protein.Chains;
import org.pcipg.statistics.Seeds;
import org.pcipg.tensor.ops.Accelerator;
import org.pcipg.tensor.ops.Adam;
import org.pcipg.tensor.ops.Backend;
import org.pcipg.tensor.ops.DeviceException;
import org.pcipg.tensor.ops.EdgeLoss;
import org.pcipg.tensor.ops.Neighbourhoods;
import org.pcipg.tensor.ops.Tape;
import org.pcipg.tensor.ops.Tensor;

/** Fits a fresh model to one network (§4.8). Each step's random draws depend only on the seed and the step's number. */
public final class Trainer {
    private final Network network;
    private final Training training;
    private final long seed;
    private final Workers workers;
    private final ProteinFeatures features;
    private final Adam adam;
    private final float[] strengths;
    private final Neighbourhoods allEdges;
    private final Supplier<String> fingerprint;
    final Parts model;

    /** The architecture's variant must take the embeddings' {@link Embeddings#input input}. */
    public Trainer(
            Network network,
            Chains chains,
            Embeddings embeddings,
            Architecture architecture,
            Training training,
            long seed,
            Workers workers) {
        if (chains.list().size() != network.size()) {
            throw new IllegalArgumentException("the chains were read for another network");
        }
        this.network = network;
        this.training = training;
        this.seed = seed;
        this.workers = workers;
        model = new Parts(architecture, seed);
        features = new ProteinFeatures(model, network.names(), chains.list(), embeddings, training.groups(), workers);
        adam = new Adam(
                model.weights.parameters,
                training.penalty(),
                training.processor().precision());
        strengths = architecture.variant().loss() == Variant.Loss.BERNOULLI ? new float[0] : network.strengths();
        allEdges = new Neighbourhoods(network.graph(), this::strength);
        fingerprint = () -> SavedTraining.fingerprint(
                network, chains.list(), SavedTraining.describe(architecture, training, seed, embeddings));
    }

    private float strength(int u, int v) {
        return network.strength(network.graph().arc(u, v));
    }

    /** Trains to the last step, from the checkpoint if there is one. */
    public Fit train(@Nullable Checkpoint checkpoint, Progress progress) {
        try (Backend backend = openBackend()) {
            return train(backend, checkpoint, progress);
        } catch (DeviceException e) {
            throw e.explained();
        }
    }

    Backend openBackend() {
        Processor processor = training.processor();
        return processor.device() == Device.CUDA ? Accelerator.find().open(processor.precision()) : new Tape(workers);
    }

    private Fit train(Backend backend, @Nullable Checkpoint checkpoint, Progress progress) {
        float[] losses = new float[training.steps()];
        Map<String, Tensor> state = new LinkedHashMap<>(model.weights.all);
        state.putAll(adam.state());
        state.put("encoded", features.encoded);
        int step = checkpoint != null && Files.exists(checkpoint.file())
                ? new SavedTraining(checkpoint.file()).restore(fingerprint.get(), state, losses)
                : 0;
        progress.step("Training", step, losses.length);
        if (step == 0) {
            features.prime(backend);
        }
        long saved = System.nanoTime();
        while (step < losses.length) {
            losses[step] = differentiate(backend, step);
            if (!adam.update(backend, step, training.rateAt(step))) {
                throw new DivergedException(step, training.processor());
            }
            step++;
            if (checkpoint != null
                    && System.nanoTime() - saved >= checkpoint.interval().toNanos()) {
                new SavedTraining(checkpoint.file()).save(fingerprint.get(), state, Arrays.copyOf(losses, step));
                saved = System.nanoTime();
            }
            progress.step("Training", step, losses.length);
        }
        return finish(backend, losses);
    }

    /** Returns a step's loss, and leaves its gradients in the parameters. */
    float differentiate(Backend backend, int step) {
        Tensor embeddings = model.network.encode(backend, features.at(backend, step), visibleEdges(step));
        Tensor hidden = backend.dropout(
                model.head.hidden(backend, embeddings), training.dropout(), Seeds.of(seed, "dropout", step));
        Tensor loss = model.head.loss(backend, hidden, new EdgeLoss.Target(network.graph(), strengths, sample(step)));
        float value = loss.toArray()[0];
        if (!Float.isFinite(value)) {
            throw new DivergedException(step, training.processor());
        }
        backend.backward(loss, adam.scale());
        backend.reset();
        return value;
    }

    /** The final pass, with every edge and no dropout. */
    Fit finish(Backend backend, float[] losses) {
        List<KeyResidues> keys = features.encodeAll(backend);
        float[] embeddings = model.network
                .encode(backend, features.latest(backend), allEdges)
                .toArray();
        backend.reset();
        for (float value : embeddings) {
            if (!Float.isFinite(value)) {
                throw new DivergedException(losses.length - 1, training.processor());
            }
        }
        return new Fit(model, embeddings, List.copyOf(keys), losses);
    }

    /** After {@link #train}, returns the embeddings that the model gives when it sees only some of the edges. */
    public float[] embed(Graph edges) {
        Tape tape = new Tape(workers);
        return model.network
                .encode(tape, features.latest(tape), new Neighbourhoods(edges, this::strength))
                .toArray();
    }

    private Neighbourhoods visibleEdges(int step) {
        if (training.hiddenEdges() == 0) {
            return allEdges;
        }
        boolean[] visible = network.graph().randomEdges(1 - training.hiddenEdges(), Seeds.of(seed, "edges", step));
        return new Neighbourhoods(network.graph().keeping(visible), this::strength);
    }

    private int[] sample(int step) {
        int[] proteins = IntStream.range(0, network.size()).toArray();
        if (training.samples() >= proteins.length) {
            return proteins;
        }
        Random random = new Random(Seeds.of(seed, "sample", step));
        for (int i = 0; i < training.samples(); i++) {
            int other = i + random.nextInt(proteins.length - i);
            int drawn = proteins[other];
            proteins[other] = proteins[i];
            proteins[i] = drawn;
        }
        return Arrays.copyOf(proteins, training.samples());
    }
}
