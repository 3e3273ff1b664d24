package org.pcipg.model;

import java.util.List;
import java.util.function.Function;
import org.pcipg.io.FileContent;
import org.pcipg.parallel.Workers;
import org.pcipg.protein.Chain;

/** A trained PCIPG. */
public interface Model {
    Architecture architecture();

    /** Returns the weights as a safetensors file. */
    FileContent weights();

    /** Finds the key residues of any chain, under the batch statistics that training left. A variant that encodes no residues finds none. */
    default KeyResidues keyResidues(Chain chain) {
        return keyResidues(chain, new float[0]);
    }

    /** The same, for a model that was trained on embeddings per residue: give the chain's, row after row. */
    KeyResidues keyResidues(Chain chain, float[] embeddings);

    /** See {@link Fit#mapMemberships}. */
    <T> List<T> mapMemberships(float[] embeddings, Workers workers, Function<float[], T> ofColumn);
}
