package org.pcipg.model;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.pcipg.parallel.Workers;
import org.pcipg.tensor.Tape;
import org.pcipg.tensor.Tensor;
import org.pcipg.tensor.Vectors;

/**
 * A trained model, and what it made of the proteins that it was trained on.
 *
 * @param embeddings the last network block's output, a row per protein
 * @param keyResidues by protein
 * @param losses the loss before each step
 */
public record Fit(Model model, float[] embeddings, List<KeyResidues> keyResidues, float[] losses) {
    private static final int COLUMNS_AT_ONCE = 128;

    /** Rebuilds the membership matrix a few columns at a time, and returns what a function makes of each column. */
    public <T> List<T> mapMemberships(Workers workers, Function<float[], T> ofColumn) {
        Tape tape = new Tape(workers);
        Tensor rows = Tensor.constant(keyResidues.size(), width()).set(embeddings);
        Tensor hidden = model.head.hidden(new Tape(workers), rows);
        List<T> results = new ArrayList<>();
        int count = model.architecture().columns();
        for (int from = 0; from < count; from += COLUMNS_AT_ONCE) {
            int[] some = IntStream.range(from, Math.min(count, from + COLUMNS_AT_ONCE))
                    .toArray();
            float[][] columns = model.head.columns(tape, hidden, some);
            results.addAll(workers.map(columns.length, c -> ofColumn.apply(columns[c])));
            tape.reset();
        }
        return results;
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
