package org.pcipg.model.layers;

import org.pcipg.model.Architecture;
import org.pcipg.model.Variant;
import org.pcipg.tensor.ops.Backend;
import org.pcipg.tensor.ops.CosineLoss;
import org.pcipg.tensor.ops.EdgeLoss;
import org.pcipg.tensor.ops.Tape;
import org.pcipg.tensor.ops.Tensor;

/** Linear, ReLU, dropout and Linear, which give the membership matrix {@code P = hidden Wᵀ + b} (§4.6). */
final class MembershipHead {
    private final Weights.Linear first;
    private final Weights.Linear last;
    private final Variant.Loss loss;

    MembershipHead(Weights weights, Architecture architecture) {
        first = weights.linear("head.0", architecture.networkWidth(), architecture.networkWidth());
        last = weights.linear("head.3", architecture.networkWidth(), architecture.columns());
        loss = architecture.variant().loss();
    }

    Tensor hidden(Backend backend, Tensor embeddings) {
        return backend.relu(first.apply(backend, embeddings));
    }

    /** Returns some columns of P, one in each row. */
    float[][] columns(Backend backend, Tensor hidden, int[] columns) {
        float[] products = backend.linear(backend.lookUp(last.weight(), columns), hidden, null)
                .toArray();
        float[] bias = last.bias().toArray();
        float[][] result = new float[columns.length][hidden.rows()];
        for (int c = 0; c < columns.length; c++) {
            for (int i = 0; i < hidden.rows(); i++) {
                result[c][i] = products[c * hidden.rows() + i] + bias[columns[c]];
            }
        }
        return result;
    }

    /**
     * The loss on the logits {@code Pᵢ · Pⱼ / √C}, without forming P. A softmax over {@code j} ignores what is constant
     * in {@code j}, which leaves {@code (Pᵢ W) · hiddenⱼ}, and {@code P W = hidden WᵀW + b W}.
     */
    Tensor loss(Backend backend, Tensor hidden, EdgeLoss.Target target) {
        if (loss == Variant.Loss.COSINE) {
            return CosineLoss.apply(Tape.of(backend), last.apply(backend, hidden), target);
        }
        Tensor gram = backend.multiply(last.weight(), true, last.weight(), false, null);
        Tensor queries = backend.linear(hidden, gram, backend.product(last.bias(), last.weight()));
        return backend.loss(queries, hidden, 1 / Math.sqrt(last.weight().rows()), target);
    }
}
