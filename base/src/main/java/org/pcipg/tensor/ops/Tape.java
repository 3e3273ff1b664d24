package org.pcipg.tensor.ops;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pcipg.parallel.Workers;

/**
 * The back end for the CPU. Training repeats the same operations on the same shapes, so
 * after {@link #reset} the tape hands out the same buffers in the same order and a step allocates almost nothing.
 */
public final class Tape implements Backend {
    /** Floats per task in an elementwise loop. */
    static final int GRAIN = 1 << 15;

    final Workers workers;
    private final List<Runnable> backwardSteps = new ArrayList<>();
    private final List<float[]> buffers = new ArrayList<>();
    private int buffersInUse;

    public Tape(Workers workers) {
        this.workers = workers;
    }

    /** Returns a back end as the CPU's, for an operation that no other has. */
    public static Tape of(Backend backend) {
        if (backend instanceof Tape tape) {
            return tape;
        }
        throw new DeviceException("this layer or loss runs on the CPU only");
    }

    @Override
    public Tensor multiply(Tensor a, boolean flipA, Tensor b, boolean flipB, @Nullable Tensor bias) {
        return Product.apply(this, a, flipA, b, flipB, bias);
    }

    @Override
    public Tensor relu(Tensor x) {
        return Elementwise.relu(this, x);
    }

    @Override
    public Tensor dropout(Tensor x, double share, long seed) {
        return share == 0 ? x : Elementwise.dropout(this, x, share, seed);
    }

    @Override
    public Tensor batchNorm(Tensor x, BatchNorm norm) {
        return norm.apply(this, x);
    }

    @Override
    public Tensor lookUp(Tensor table, int[] rows) {
        return Rows.lookUp(this, table, rows);
    }

    @Override
    public Tensor withRows(Tensor table, int[] places, Tensor replacements) {
        return Rows.replace(this, table, places, replacements);
    }

    @Override
    public void setRows(Tensor table, int[] places, Tensor source) {
        table.setRows(places, source);
    }

    @Override
    public Tensor mean(GraphBatch batch) {
        return Rows.mean(this, batch);
    }

    @Override
    public PooledSage.Result pooledSage(GraphBatch batch, PooledSage.Weights weights) {
        return new PooledSage(this, batch, weights).forward();
    }

    @Override
    public Tensor attend(Tensor x, Tensor source, Tensor target, Neighbourhoods neighbourhoods) {
        return new Attention(this, x, source, target, neighbourhoods).forward();
    }

    @Override
    public Tensor loss(Tensor queries, Tensor keys, double scale, EdgeLoss.Target target) {
        return new EdgeLoss(this, queries, keys, (float) scale, target).forward();
    }

    /** {@code a + factor * b}. */
    public Tensor add(Tensor a, float factor, Tensor b) {
        return Elementwise.sum(this, a, factor, b);
    }

    /** Gives each vertex a weighted sum of its neighbours' rows. */
    public Tensor propagate(GraphBatch batch, Propagation kind) {
        return kind.apply(this, batch);
    }

    /** An LSTM's outputs, from the input's part of its four gates and the weight of the previous output. */
    public Tensor recur(GraphBatch gates, Tensor weight) {
        return new Lstm(this, gates, weight).forward();
    }

    /** The better half of each graph, by one column of raw scores. */
    public PooledSage.Result pool(GraphBatch batch, Tensor scores) {
        return AttentionPooling.apply(this, batch, scores);
    }

    /** GATv2's attention, with the heads averaged. The layout is that of {@link #attend}. */
    public Tensor attendDynamically(Tensor senders, Tensor receivers, Tensor attention, Neighbourhoods edges) {
        return new DynamicAttention(this, senders, receivers, attention, edges).forward();
    }

    /** Gives each vertex the sum over its neighbours of {@code ReLU(x + strength * slope + offset)}. */
    public Tensor sumMessages(Tensor x, Tensor slope, Tensor offset, Neighbourhoods edges) {
        return EdgeMessages.apply(this, x, slope, offset, edges);
    }

    /** The squared error of the rows' cosines, over all pairs. */
    public Tensor cosineLoss(Tensor x, EdgeLoss.Target target) {
        return CosineLoss.apply(this, x, target);
    }

    /** Each row of {@code x}, followed by what each mixing makes for it. */
    public Tensor beside(Tensor x, List<Mixing> mixings) {
        return Mixing.beside(this, x, mixings);
    }

    @Override
    public boolean descend(List<Adam.Slot> slots, Adam.Step step) {
        slots.forEach(slot -> Adam.descend(workers, slot, step));
        return true;
    }

    @Override
    public void backward(Tensor result, float scale) {
        Arrays.fill(gradient(result), 0, result.size(), scale);
        for (int i = backwardSteps.size() - 1; i >= 0; i--) {
            backwardSteps.get(i).run();
        }
    }

    @Override
    public void reset() {
        backwardSteps.clear();
        buffersInUse = 0;
    }

    /** Returns a tensor with undefined values, which is learned if any input is. */
    Tensor result(int rows, int columns, Tensor... inputs) {
        boolean learned = false;
        for (Tensor input : inputs) {
            learned |= input.learned;
        }
        return new Tensor(rows, columns, buffer((long) rows * columns), learned);
    }

    Tensor zeroResult(int rows, int columns, Tensor... inputs) {
        Tensor result = result(rows, columns, inputs);
        Arrays.fill(result.values, 0, result.size(), 0);
        return result;
    }

    /** Records a backward step, which is given the result's gradient if it has come to have one. */
    void record(Tensor result, Consumer<float[]> step) {
        backwardSteps.add(() -> {
            if (result.learned && result.gradient != null) {
                step.accept(result.gradient);
            }
        });
    }

    /** Returns the gradient to add to, which starts at zero. */
    float[] gradient(Tensor tensor) {
        if (tensor.gradient == null) {
            tensor.gradient = zeros(tensor.size());
        }
        return tensor.gradient;
    }

    /** Returns the gradient. If the tensor had none, its values are undefined and the caller must write them all. */
    float[] gradientToOverwrite(Tensor tensor) {
        if (tensor.gradient == null) {
            tensor.gradient = buffer(tensor.size());
        }
        return tensor.gradient;
    }

    float[] zeros(int length) {
        float[] buffer = buffer(length);
        workers.ranges(length, 4 * GRAIN, (from, to) -> Arrays.fill(buffer, from, to, 0));
        return buffer;
    }

    /** Returns at least so many floats with undefined values. */
    float[] buffer(long length) {
        if (length > Integer.MAX_VALUE - 8) {
            throw new OutOfMemoryError("a tensor of " + length + " values is larger than a Java array");
        }
        if (buffersInUse == buffers.size()) {
            buffers.add(new float[(int) length]);
        } else if (buffers.get(buffersInUse).length < length) {
            buffers.set(buffersInUse, new float[0]); // lets the old one go first
            buffers.set(buffersInUse, new float[(int) length]);
        }
        return buffers.get(buffersInUse++);
    }

    /** Rows per task in a loop over rows of the given width. */
    static int rowGrain(int width) {
        return Math.max(1, GRAIN / width);
    }
}
