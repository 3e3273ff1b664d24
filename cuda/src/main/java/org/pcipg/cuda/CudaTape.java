package org.pcipg.cuda;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.pcipg.tensor.Precision;
import org.pcipg.tensor.ops.Adam;
import org.pcipg.tensor.ops.Backend;
import org.pcipg.tensor.ops.BatchNorm;
import org.pcipg.tensor.ops.EdgeLoss;
import org.pcipg.tensor.ops.GraphBatch;
import org.pcipg.tensor.ops.Neighbourhoods;
import org.pcipg.tensor.ops.PooledSage;
import org.pcipg.tensor.ops.Tensor;

/** The operations of the two profiles on a GPU. Only the thread that opened it may use it, and must close it. */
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

    @Override
    public Tensor multiply(Tensor a, boolean flipA, Tensor b, boolean flipB, @Nullable Tensor bias) {
        return Dense.product(gpu, a, flipA, b, flipB, bias);
    }

    @Override
    public Tensor relu(Tensor x) {
        return Dense.relu(gpu, x);
    }

    @Override
    public Tensor dropout(Tensor x, double share, long seed) {
        return share == 0 ? x : Dense.dropout(gpu, x, share, seed);
    }

    @Override
    public Tensor batchNorm(Tensor x, BatchNorm norm) {
        return Norm.apply(gpu, x, norm);
    }

    @Override
    public Tensor lookUp(Tensor table, int[] rows) {
        return Dense.lookUp(gpu, table, rows);
    }

    @Override
    public Tensor withRows(Tensor table, int[] places, Tensor replacements) {
        return Dense.withRows(gpu, table, places, replacements);
    }

    @Override
    public void setRows(Tensor table, int[] places, Tensor source) {
        gpu.byCells("scatter", gpu.values(source), gpu.values(table), gpu.memory.holding(places), false);
    }

    @Override
    public Tensor mean(GraphBatch batch) {
        return ResidueBlock.mean(gpu, batch.features(), chains(batch));
    }

    /** The graphs that are left stay on the device, so the batch that is returned has none on the host. */
    @Override
    public PooledSage.Result pooledSage(GraphBatch batch, PooledSage.Weights weights) {
        ResidueBlock block = new ResidueBlock(gpu, batch.features(), chains(batch), weights);
        GraphBatch left = new GraphBatch(block.output, List.of());
        pooled.put(left, block.remains);
        return new PooledSage.Result(left, block.poolings());
    }

    private ChainGraphs chains(GraphBatch batch) {
        return Objects.requireNonNullElseGet(pooled.get(batch), () -> ChainGraphs.of(gpu.memory, batch.graphs()));
    }

    @Override
    public Tensor attend(Tensor x, Tensor source, Tensor target, Neighbourhoods neighbourhoods) {
        return GraphAttention.apply(gpu, x, source, target, neighbourhoods);
    }

    @Override
    public Tensor loss(Tensor queries, Tensor keys, double scale, EdgeLoss.Target target) {
        return new SoftmaxLoss(gpu, queries, keys, (float) scale, target).output;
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
            gpu.byValues(
                    "adam",
                    gpu.values(slot.parameter()),
                    gpu.gradient(slot.parameter()),
                    gpu.values(slot.first()),
                    gpu.values(slot.second()),
                    step,
                    overflow);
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
