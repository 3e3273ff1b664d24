package org.pcipg.model;

import java.util.List;
import java.util.function.Function;
import org.pcipg.parallel.Workers;
import org.pcipg.tensor.ops.Vectors;

/**
 * A trained model, and what it made of the proteins that it was trained on.
 *
 * @param embeddings the last network block's output, a row per protein
 * @param keyResidues by protein
 * @param losses the loss before each step
 */
public record Fit(Model model, float[] embeddings, List<KeyResidues> keyResidues, float[] losses) {
    /** Rebuilds the membership matrix a few columns at a time, and returns what a function makes of each column. */
    public <T> List<T> mapMemberships(Workers workers, Function<float[], T> ofColumn) {
        return model.mapMemberships(embeddings, workers, ofColumn);
    }

    /** Returns the columns of the membership matrix P, each with a value per protein. */
    public List<float[]> memberships() {
        try (Workers workers = new Workers(1)) {
            return mapMemberships(workers, column -> column);
        }
    }

    /** Values in each embedding. */
    public int width() {
        return model.architecture().networkWidth();
    }

    /** The cosine of two proteins' embeddings. */
    public double cosine(int a, int b) {
        return Vectors.cosine(embeddings, a * width(), b * width(), width());
    }
}
