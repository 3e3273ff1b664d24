package org.pcipg.model.layers;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.graph.Graph;
import org.pcipg.io.InputException;
import org.pcipg.io.files.Safetensors;
import org.pcipg.model.Architecture;
import org.pcipg.model.KeyResidues;
import org.pcipg.model.Model;
import org.pcipg.parallel.Workers;
import org.pcipg.protein.Chain;
import org.pcipg.protein.structure.ContactGraph;
import org.pcipg.tensor.ops.BatchNorm;
import org.pcipg.tensor.ops.Tape;
import org.pcipg.tensor.ops.Tensor;

/** The three parts of PCIPG, and their weights. */
public final class Parts implements Model {
    private static final int COLUMNS_AT_ONCE = 128;

    final Architecture architecture;
    final Weights weights;
    final ResidueEncoder residues;

    /** Brings encoded chains to the scale of the random vectors that stand in for missing ones. */
    final BatchNorm standardiser;

    final NetworkEncoder network;
    final MembershipHead head;

    public Parts(Architecture architecture, long seed) {
        this.architecture = architecture;
        weights = new Weights(seed);
        residues = new ResidueEncoder(weights, architecture);
        standardiser = weights.standardiser(
                "standardise.running_mean", "standardise.running_var", architecture.proteinWidth());
        network = new NetworkEncoder(weights, architecture);
        head = new MembershipHead(weights, architecture);
    }

    public Parts load(Safetensors stored) {
        weights.load(stored);
        return this;
    }

    @Override
    public Architecture architecture() {
        return architecture;
    }

    @Override
    public Safetensors weights() {
        return weights.stored();
    }

    @Override
    public KeyResidues keyResidues(Chain chain, float[] embeddings) {
        if (!architecture.variant().encodesResidues()) {
            return KeyResidues.NONE;
        }
        int width = architecture.variant().input().embeddingWidth();
        if (embeddings.length != (long) width * chain.length()) {
            throw new InputException("this model was trained on "
                    + (width == 0 ? "descriptors" : width + " embedding values per residue")
                    + ", and finds the key residues of another chain only from the same");
        }
        List<Graph> contacts = List.of(ContactGraph.of(chain));
        ResidueGraphs graphs =
                ResidueGraphs.of(architecture.variant(), Stream.of(chain), Stream.of(embeddings), contacts);
        try (Workers workers = new Workers(1)) {
            return residues.encode(new Tape(workers), graphs, true).keyResidues(0);
        }
    }

    @Override
    public <T> List<T> mapMemberships(float[] embeddings, Workers workers, Function<float[], T> ofColumn) {
        int width = architecture.networkWidth();
        Tape tape = new Tape(workers);
        Tensor rows = Tensor.constant(embeddings.length / width, width).set(embeddings);
        Tensor hidden = head.hidden(new Tape(workers), rows);
        List<T> results = new ArrayList<>();
        int count = architecture.columns();
        for (int from = 0; from < count; from += COLUMNS_AT_ONCE) {
            int[] some = IntStream.range(from, Math.min(count, from + COLUMNS_AT_ONCE))
                    .toArray();
            float[][] columns = head.columns(tape, hidden, some);
            results.addAll(workers.map(columns.length, c -> ofColumn.apply(columns[c])));
            tape.reset();
        }
        return results;
    }
}
