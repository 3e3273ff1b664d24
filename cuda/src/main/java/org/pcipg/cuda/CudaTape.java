package org.pcipg.cuda;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.pcipg.cuda.Buffer.Element;
import org.pcipg.tensor.Precision;
import org.pcipg.tensor.ops.Adam;
import org.pcipg.tensor.ops.Backend;
import org.pcipg.tensor.ops.BatchNorm;
import org.pcipg.tensor.ops.EdgeLoss;
import org.pcipg.tensor.ops.GraphBatch;
import org.pcipg.tensor.ops.Neighbourhoods;
import org.pcipg.tensor.ops.PooledSage;
import org.pcipg.tensor.ops.Tensor;

/** The operations of the two profiles on a GPU, with those of {@code dense.cu} in full. Only the thread that opened it may use it, and must close it. */
final class CudaTape implements Backend {
    final Recorder gpu;

    private final Context context;
    private final IdentityHashMap<GraphBatch, ChainGraphs> pooled = new IdentityHashMap<>();

    /** The numbers of an {@link Adam.Step}, then whether it has met an overflow. */
    private @Nullable Buffer step;

    CudaTape(Context context, Precision precision) {
        this.context = context;
        gpu = new Recorder(context, precision);
    }

    /** A product with activations is made in their type. One of weights alone keeps 32 bits. */
    @Override
    public Tensor multiply(Tensor a, boolean flipA, Tensor b, boolean flipB, @Nullable Tensor bias) {
        Element type = gpu.values(a).type() == Element.HALF
                ? Element.HALF
                : gpu.values(b).type();
        Buffer left = gpu.values(a, type);
        Buffer right = gpu.values(b, type);
        int rows = flipA ? a.columns() : a.rows();
        Buffer out;
        if (bias == null) {
            out = gpu.memory.take(rows, flipB ? b.rows() : b.columns(), type);
            gpu.multiply(out, 1, left, flipA, right, flipB);
        } else {
            out = gpu.copy(gpu.values(bias), rows, type);
            gpu.addProduct(out, left, flipA, right, flipB);
        }
        return gpu.result(out, List.of(a, b, bias == null ? b : bias), dOut -> {
            if (a.learned()) {
                addGradient(a, flipA, dOut, false, right, !flipB);
            }
            if (b.learned()) {
                addGradient(b, flipB, left, !flipA, dOut, false);
            }
            if (bias != null) {
                gpu.sumRows(gpu.gradient(bias), dOut, true);
            }
        });
    }

    private void addGradient(Tensor factor, boolean flipped, Buffer a, boolean flipA, Buffer b, boolean flipB) {
        if (flipped) {
            gpu.addProduct(gpu.gradient(factor), b, !flipB, a, !flipA);
        } else {
            gpu.addProduct(gpu.gradient(factor), a, flipA, b, flipB);
        }
    }

    @Override
    public Tensor relu(Tensor x) {
        Buffer out = gpu.memory.take(x.rows(), x.columns(), gpu.activations);
        gpu.byCells("gate", out, x, x, false);
        return gpu.result(out, List.of(x), dOut -> gpu.byCells("gate", gpu.gradient(x), dOut, x, true));
    }

    @Override
    public Tensor dropout(Tensor x, double share, long seed) {
        if (share == 0) {
            return x;
        }
        Buffer halves = gpu.memory.holding(new int[] {(int) seed, (int) (seed >>> 32)});
        int threshold = (int) Math.round(share * (1 << 16));
        float scale = (float) (1 / (1 - share));
        Buffer out = gpu.memory.take(x.rows(), x.columns(), gpu.activations);
        gpu.byValues("dropout", out, x, halves, threshold, scale, false);
        return gpu.result(
                out,
                List.of(x),
                dOut -> gpu.byValues("dropout", gpu.gradient(x), dOut, halves, threshold, scale, true));
    }

    @Override
    public Tensor batchNorm(Tensor x, BatchNorm norm) {
        return Norm.apply(gpu, x, norm);
    }

    @Override
    public Tensor lookUp(Tensor table, int[] rows) {
        Buffer out = gpu.memory.take(rows.length, table.columns(), gpu.activations);
        gpu.byCells("gather", out, table, gpu.memory.holding(rows), false);
        return gpu.result(out, List.of(), dOut -> {});
    }

    @Override
    public Tensor withRows(Tensor table, int[] places, Tensor replacements) {
        Buffer indices = gpu.memory.holding(places);
        Buffer out = gpu.copy(gpu.values(table), table.rows(), Element.FLOAT);
        gpu.byCells("scatter", replacements, out, indices, false);
        return gpu.result(
                out,
                List.of(replacements),
                dOut -> gpu.byCells("gather", gpu.gradient(replacements), dOut, indices, true));
    }

    @Override
    public void setRows(Tensor table, int[] places, Tensor source) {
        gpu.byCells("scatter", source, table, gpu.memory.holding(places), false);
    }

    @Override
    public Tensor mean(GraphBatch batch) {
        return ResidueBlock.mean(gpu, batch.features(), chains(batch));
    }

    /** The graphs that are left stay on the device, so the batch that is returned has none on the host. */
    @Override
    public PooledSage.Result pooledSage(GraphBatch batch, PooledSage.Weights weights) {
        ResidueBlock block = ResidueBlock.apply(gpu, batch.features(), chains(batch), weights);
        GraphBatch left = new GraphBatch(block.output(), List.of());
        pooled.put(left, block.remains());
        return new PooledSage.Result(left, block.poolings(gpu.memory));
    }

    private ChainGraphs chains(GraphBatch batch) {
        return Objects.requireNonNullElseGet(pooled.get(batch), () -> ChainGraphs.of(gpu.memory, batch));
    }

    @Override
    public Tensor attend(Tensor x, Tensor source, Tensor target, Neighbourhoods neighbourhoods) {
        return GraphAttention.apply(gpu, x, source, target, neighbourhoods);
    }

    @Override
    public Tensor loss(Tensor queries, Tensor keys, double scale, EdgeLoss.Target target) {
        return new SoftmaxLoss(gpu, SoftmaxLoss.SLAB_FLOATS).apply(queries, keys, (float) scale, target);
    }

    @Override
    public void backward(Tensor result, float scale) {
        gpu.byCells("fill", gpu.gradient(result), scale);
        gpu.backward();
    }

    @Override
    public boolean descend(List<Adam.Slot> slots, Adam.Step numbers) {
        if (step == null) {
            step = gpu.memory.lasting(5, 1, Buffer.Element.FLOAT);
        }
        gpu.memory.upload(
                step, new float[] {numbers.stride(), numbers.unbias(), numbers.penalty(), numbers.scale(), 0});
        Buffer overflow = new Buffer(step.slice(4, 1).address(), 1, 1, Buffer.Element.INT);
        if (gpu.activations == Buffer.Element.HALF) {
            slots.forEach(slot -> gpu.byValues("find_overflow", gpu.gradient(slot.parameter()), overflow));
        }
        for (Adam.Slot slot : slots) {
            Tensor w = slot.parameter();
            gpu.byValues("adam", w, gpu.gradient(w), slot.first(), slot.second(), step, overflow);
        }
        return gpu.memory.readInts(overflow)[0] == 0;
    }

    @Override
    public void reset() {
        pooled.clear();
        gpu.reset();
    }

    @Override
    public void close() {
        context.close();
    }
}
