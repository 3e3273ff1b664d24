package org.pcipg.tensor.ops;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs operations and records how to differentiate them. The model is written against this, and knows no device. An array
 * that has been passed in must never change, as a back end may keep its copy from step to step.
 *
 * <p>The other layers and the cosine loss need more operations, which run only on {@link Tape}, the CPU's back end.
 */
public interface Backend extends AutoCloseable {
    /** {@code a b}, where either factor may be transposed, plus the bias, a single row, in every row. */
    Tensor multiply(Tensor a, boolean flipA, Tensor b, boolean flipB, @Nullable Tensor bias);

    default Tensor product(Tensor a, Tensor b) {
        return multiply(a, false, b, false, null);
    }

    /** {@code x weightᵀ}, plus the bias. */
    default Tensor linear(Tensor x, Tensor weight, @Nullable Tensor bias) {
        return multiply(x, false, weight, true, bias);
    }

    Tensor relu(Tensor x);

    /** Zeroes a share of the values, chosen by the seed, and scales the rest to keep the mean. */
    Tensor dropout(Tensor x, double share, long seed);

    /** Standardises each column, then scales and shifts it. */
    Tensor batchNorm(Tensor x, BatchNorm norm);

    /** The given rows of a constant table, in that order. */
    Tensor lookUp(Tensor table, int[] rows);

    /** A constant table, with the rows at the given places replaced. */
    Tensor withRows(Tensor table, int[] places, Tensor replacements);

    /** Overwrites the given rows of a constant table for good. */
    void setRows(Tensor table, int[] places, Tensor source);

    /** One row per graph: the mean of its vertices' rows. */
    Tensor mean(GraphBatch batch);

    /**
     * A SAGE layer, ReLU and batch norm, then the better half of each graph by self-attention. The backward pass reuses
     * the memory of the batch's features, so nothing else may read them.
     */
    PooledSage.Result pooledSage(GraphBatch batch, PooledSage.Weights weights);

    /**
     * Graph attention, with the heads averaged.
     *
     * @param x each vertex's heads side by side
     * @param source one row per head, which scores a vertex as a neighbour
     * @param target one row per head, which scores a vertex as the receiver
     */
    Tensor attend(Tensor x, Tensor source, Tensor target, Neighbourhoods neighbourhoods);

    /** The zero-inflated Bernoulli–Exponential loss, where a pair's logit is {@code scale * query · key}. */
    Tensor loss(Tensor queries, Tensor keys, double scale, EdgeLoss.Target target);

    /** Adds to every parameter's gradient that of the sum of the result's values, times the scale. */
    void backward(Tensor result, float scale);

    /** Takes a step of Adam and clears the gradients. Returns false if it was skipped for an overflow in 16 bits. */
    boolean descend(List<Adam.Slot> slots, Adam.Step step);

    /** Forgets what was recorded. The tensors and poolings returned so far must not be read again. */
    void reset();

    /** Frees a device, after bringing back the parameters and constants that moved there. */
    @Override
    default void close() {}
}
