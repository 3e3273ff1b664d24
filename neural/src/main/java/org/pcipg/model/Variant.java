package org.pcipg.model;

import org.pcipg.protein.Descriptors;

/**
 * Which parts the model is made of, for the paper's ablations (§2.3).
 *
 * @param leftOut the group of descriptors that residues go without
 * @param input what enters the model. It follows from the {@link Embeddings} that are given, if any
 */
public record Variant(
        ResidueLayer residueLayer, NetworkLayer networkLayer, Loss loss, Descriptors.Group leftOut, Input input) {
    /** The model as published. */
    public static final Variant STANDARD = new Variant(
            ResidueLayer.SAGE, NetworkLayer.GAT, Loss.EXPONENTIAL, Descriptors.Group.ELECTRONIC, Input.DESCRIPTORS);

    /** How residues hear of each other. */
    public enum ResidueLayer {
        SAGE,
        GCN,
        GRAPHCONV,
        CHEBNET,
        LSTM,
        /** The network half alone: every protein enters as if it had no chain. */
        NONE
    }

    /** How proteins hear of each other. */
    public enum NetworkLayer {
        GAT,
        GATV2,
        GIN,
        GINE,
        /** The residue half alone: only the loss sees the edges. */
        NONE
    }

    public enum Loss {
        /** The zero-inflated Bernoulli–Exponential loss. */
        EXPONENTIAL,
        /** That loss without its term for strengths, and so the same on a network that has none. */
        BERNOULLI,
        /** The squared error of the memberships' cosines. */
        COSINE
    }

    /**
     * The shape of the model's input.
     *
     * @param embeddingWidth values in each embedding, or 0 for descriptors
     */
    public record Input(boolean perResidue, int embeddingWidth) {
        public static final Input DESCRIPTORS = new Input(true, 0);
    }

    public Variant with(ResidueLayer value) {
        return value == residueLayer ? this : new Variant(value, networkLayer, loss, leftOut, input);
    }

    public Variant with(NetworkLayer value) {
        return value == networkLayer ? this : new Variant(residueLayer, value, loss, leftOut, input);
    }

    public Variant with(Loss value) {
        return value == loss ? this : new Variant(residueLayer, networkLayer, value, leftOut, input);
    }

    /** Leaves out this group instead. {@code NONE} keeps all seven. */
    public Variant without(Descriptors.Group group) {
        return group == leftOut ? this : new Variant(residueLayer, networkLayer, loss, group, input);
    }

    public Variant with(Input value) {
        return new Variant(residueLayer, networkLayer, loss, leftOut, value);
    }

    /** Whether it needs no operation beyond those of the two profiles. */
    public boolean runsOnGpu() {
        return (residueLayer == ResidueLayer.SAGE || residueLayer == ResidueLayer.NONE)
                && (networkLayer == NetworkLayer.GAT || networkLayer == NetworkLayer.NONE)
                && loss != Loss.COSINE;
    }

    public boolean encodesResidues() {
        return residueLayer != ResidueLayer.NONE && input.perResidue;
    }
}
