package org.pcipg.tensor;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs operations and records how to differentiate them. The model is written against this, and knows no device. An array
 * that has been passed in must never change, as a back end may keep its copy from step to step.
 *
 * <p>The operations with a body here serve the model's variants, and only {@link Tape}, the CPU's back end, has them.
 */
public interface Backend extends AutoCloseable {
    /** {@code a b}. */
    Tensor product(Tensor a, Tensor b);

    /** {@code aᵀ a}. */
    Tensor gram(Tensor a);

    /** {@code x weightᵀ}, plus the bias, a single row, in every row. */
    Tensor linear(Tensor x, Tensor weight, @Nullable Tensor bias);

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

    /** {@code a + factor * b}. */
    default Tensor add(Tensor a, float factor, Tensor b) {
        throw cpuOnly();
    }

    /** Gives each vertex a weighted sum of its neighbours' rows. */
    default Tensor propagate(GraphBatch batch, Propagation kind) {
        throw cpuOnly();
    }

    /** An LSTM's outputs, from the input's part of its four gates and the weight of the previous output. */
    default Tensor recur(GraphBatch gates, Tensor weight) {
        throw cpuOnly();
    }

    /** The better half of each graph, by one column of raw scores. */
    default PooledSage.Result pool(GraphBatch batch, Tensor scores) {
        throw cpuOnly();
    }

    /** GATv2's attention, with the heads averaged. The layout is that of {@link #attend}. */
    default Tensor attendDynamically(Tensor senders, Tensor receivers, Tensor attention, Neighbourhoods edges) {
        throw cpuOnly();
    }

    /** Gives each vertex the sum over its neighbours of {@code ReLU(x + strength * slope + offset)}. */
    default Tensor sumMessages(Tensor x, Tensor slope, Tensor offset, Neighbourhoods edges) {
        throw cpuOnly();
    }

    /** The squared error of the rows' cosines, over all pairs. */
    default Tensor cosineLoss(Tensor x, EdgeLoss.Target target) {
        throw cpuOnly();
    }

    private static DeviceException cpuOnly() {
        return new DeviceException("this layer or loss runs on the CPU only. Use --device cpu");
    }
}
