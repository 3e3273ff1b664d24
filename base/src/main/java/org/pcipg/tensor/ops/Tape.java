package org.pcipg.tensor.ops;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.parallel.Workers;

/**
 * The back end for the CPU, with the operations that are too small for a class of their own. Training repeats the same
 * operations on the same shapes, so after {@link #reset} the tape hands out the same buffers in the same order and a step
 * allocates almost nothing.
 */
public final class Tape implements Backend {
    /** Floats per task in an elementwise loop. */
    static final int GRAIN = 1 << 15;

    private static final Kernels KERNELS = Kernels.BEST;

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
        Matrix left = flipA ? a.matrix().transposed() : a.matrix();
        Matrix right = flipB ? b.matrix().transposed() : b.matrix();
        int rows = left.rows();
        int width = right.columns();
        Tensor out = result(rows, width, a, b, bias == null ? b : bias);
        Gemm.multiply(workers, left, right, bias == null ? Matrix.zeros(width) : bias.matrix(), out.matrix());

        record(out, gradient -> {
            Matrix dOut = Matrix.of(gradient, rows, width);
            if (a.learned) {
                addGradient(a, flipA, dOut, right.transposed());
            }
            if (b.learned) {
                addGradient(b, flipB, left.transposed(), dOut);
            }
            if (bias != null && bias.learned) {
                double[] sums = workers.sum(rows, rowGrain(width), width, (from, to, sum) -> {
                    for (int i = from; i < to; i++) {
                        KERNELS.add(1, gradient, i * width, sum, 0, width);
                    }
                });
                addToGradient(bias, sums, 0);
            }
        });
        return out;
    }

    private void addGradient(Tensor factor, boolean flipped, Matrix a, Matrix b) {
        Matrix start = null;
        if (factor.gradient == null) { // the product can start it, so it need not be cleared first
            start = Matrix.zeros(factor.columns());
            factor.gradient = buffer(factor.size());
        }
        Matrix gradient = Matrix.of(factor.gradient, factor.rows(), factor.columns());
        Gemm.multiply(workers, flipped ? b.transposed() : a, flipped ? a.transposed() : b, start, gradient);
    }

    @Override
    public Tensor relu(Tensor x) {
        Tensor out = result(x.rows(), x.columns(), x);
        workers.ranges(
                x.size(),
                GRAIN,
                (from, to) -> KERNELS.gate(x.values, from, x.values, from, out.values, from, to - from));
        record(out, dOut -> addGated(1, x.values, dOut, x));
        return out;
    }

    @Override
    public Tensor dropout(Tensor x, double share, long seed) {
        if (share == 0) {
            return x;
        }
        Tensor out = result(x.rows(), x.columns(), x);
        float[] mask = buffer(x.size());
        float scale = (float) (1 / (1 - share));
        int threshold = (int) Math.round(share * (1 << 16)) - 1;
        workers.ranges(x.size(), GRAIN, (from, to) -> {
            SplittableRandom random = new SplittableRandom(seed + from).split();
            long bits = 0;
            for (int i = from; i < to; i++, bits >>>= 16) {
                if (i % 4 == 0) {
                    bits = random.nextLong();
                }
                mask[i] = (float) ((int) (bits & 0xffff) - threshold);
                out.values[i] = x.values[i] * scale;
            }
            KERNELS.gate(mask, from, out.values, from, out.values, from, to - from);
        });
        record(out, dOut -> addGated(scale, mask, dOut, x));
        return out;
    }

    /** Gates {@code dOut} in place, which is safe because its own backward step is the last to read it. */
    private void addGated(float factor, float[] gate, float[] dOut, Tensor x) {
        float[] dx = gradient(x);
        workers.ranges(x.size(), GRAIN, (from, to) -> {
            KERNELS.gate(gate, from, dOut, from, dOut, from, to - from);
            KERNELS.add(factor, dOut, from, dx, from, to - from);
        });
    }

    @Override
    public Tensor batchNorm(Tensor x, BatchNorm norm) {
        return norm.apply(this, x);
    }

    @Override
    public Tensor lookUp(Tensor table, int[] rows) {
        int width = table.columns();
        Tensor out = result(rows.length, width);
        workers.ranges(rows.length, rowGrain(width), (from, to) -> {
            for (int i = from; i < to; i++) {
                System.arraycopy(table.values, rows[i] * width, out.values, i * width, width);
            }
        });
        return out;
    }

    @Override
    public Tensor withRows(Tensor table, int[] places, Tensor replacements) {
        int width = table.columns();
        Tensor out = result(table.rows(), width, replacements);
        System.arraycopy(table.values, 0, out.values, 0, table.size());
        setRows(out, places, replacements);
        record(out, dOut -> {
            float[] gradient = gradient(replacements);
            for (int i = 0; i < places.length; i++) {
                KERNELS.add(1, dOut, places[i] * width, gradient, i * width, width);
            }
        });
        return out;
    }

    @Override
    public void setRows(Tensor table, int[] places, Tensor source) {
        int width = table.columns();
        for (int i = 0; i < places.length; i++) {
            System.arraycopy(source.values, i * width, table.values, places[i] * width, width);
        }
    }

    @Override
    public Tensor mean(GraphBatch batch) {
        Tensor x = batch.features();
        int width = x.columns();
        Tensor out = zeroResult(batch.size(), width, x);
        workers.run(batch.size(), g -> {
            for (int i = batch.start(g); i < batch.start(g + 1); i++) {
                KERNELS.add(1f / batch.graph(g).size(), x.values, i * width, out.values, g * width, width);
            }
        });
        record(out, dOut -> {
            float[] dx = gradient(x);
            workers.run(batch.size(), g -> {
                for (int i = batch.start(g); i < batch.start(g + 1); i++) {
                    KERNELS.add(1f / batch.graph(g).size(), dOut, g * width, dx, i * width, width);
                }
            });
        });
        return out;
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
        Tensor out = result(a.rows(), a.columns(), a, b);
        System.arraycopy(a.values, 0, out.values, 0, a.size());
        KERNELS.add(factor, b.values, 0, out.values, 0, a.size());
        record(out, dOut -> {
            KERNELS.add(1, dOut, 0, gradient(a), 0, a.size());
            KERNELS.add(factor, dOut, 0, gradient(b), 0, a.size());
        });
        return out;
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
        boolean learned = Stream.of(inputs).anyMatch(Tensor::learned);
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

    /** Adds to a tensor's gradient the sums from a place on. */
    void addToGradient(Tensor tensor, double[] sums, int from) {
        float[] gradient = gradient(tensor);
        for (int i = 0; i < tensor.size(); i++) {
            gradient[i] += (float) sums[from + i];
        }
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
