package org.pcipg.model;

import java.util.List;
import org.pcipg.graph.Graph;
import org.pcipg.io.InputException;
import org.pcipg.io.Safetensors;
import org.pcipg.parallel.Workers;
import org.pcipg.protein.Chain;
import org.pcipg.protein.ContactGraph;
import org.pcipg.tensor.BatchNorm;
import org.pcipg.tensor.Tape;

/** The three parts of PCIPG, and their weights. */
public final class Model {
    final Weights weights;
    final ResidueEncoder residues;

    /** Brings encoded chains to the scale of the random vectors that stand in for missing ones. */
    final BatchNorm standardiser;

    final NetworkEncoder network;
    final MembershipHead head;
    private final Architecture architecture;

    Model(Architecture architecture, long seed) {
        this.architecture = architecture;
        weights = new Weights(seed);
        residues = new ResidueEncoder(weights, architecture);
        standardiser = weights.standardiser("standardise", architecture.proteinWidth());
        network = new NetworkEncoder(weights, architecture);
        head = new MembershipHead(weights, architecture);
    }

    /** Restores what {@link #save} returned. */
    public static Model load(Architecture architecture, Safetensors stored) {
        Model model = new Model(architecture, 0);
        model.weights.all.forEach((name, tensor) -> tensor.set(stored.floats(name)));
        return model;
    }

    public Safetensors save() {
        Safetensors stored = new Safetensors();
        weights.all.forEach((name, tensor) -> stored.put(name, tensor.toArray(), tensor.columns()));
        return stored;
    }

    public Architecture architecture() {
        return architecture;
    }

    /**
     * Finds the key residues of any chain, under the batch statistics that training left. A variant that encodes no
     * residues finds none.
     */
    public KeyResidues keyResidues(Chain chain) {
        return keyResidues(chain, new float[0]);
    }

    /** The same, for a model that was trained on embeddings per residue: give the chain's, row after row. */
    public KeyResidues keyResidues(Chain chain, float[] embeddings) {
        Variant variant = architecture.variant();
        if (!variant.encodesResidues()) {
            return KeyResidues.NONE;
        }
        int width = variant.input().embeddingWidth();
        if (embeddings.length != (long) width * chain.length()) {
            throw new InputException("this model was trained on "
                    + (width == 0 ? "descriptors" : width + " embedding values per residue")
                    + ", and finds the key residues of another chain only from the same");
        }
        List<Graph> contacts = List.of(ContactGraph.of(chain));
        ResidueGraphs graphs = width == 0
                ? ResidueGraphs.described(List.of(chain), contacts, variant.leftOut())
                : ResidueGraphs.embedded(List.of(embeddings), contacts, width);
        try (Workers workers = new Workers(1)) {
            return residues.encode(new Tape(workers), graphs, true).keyResidues(0);
        }
    }
}
