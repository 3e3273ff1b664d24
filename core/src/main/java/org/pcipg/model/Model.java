package org.pcipg.model;

import org.pcipg.internal.base.io.Safetensors;
import org.pcipg.internal.model.layers.Parts;
import org.pcipg.io.InputException;
import org.pcipg.protein.Chain;

/** A trained PCIPG. */
public final class Model {
    private final Architecture architecture;
    private final Parts parts;

    public Model(Architecture architecture, Parts parts) {
        this.architecture = architecture;
        this.parts = parts;
    }

    /** Restores what {@link #save} returned. */
    public static Model load(Architecture architecture, Safetensors stored) {
        return new Model(architecture, new Parts(architecture, 0).load(stored));
    }

    public Safetensors save() {
        return parts.save();
    }

    Parts parts() {
        return parts;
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
        return parts.keyResidues(chain, embeddings);
    }
}
