package org.pcipg.tensor.ops;

import java.util.List;
import org.pcipg.graph.Graph;
import org.pcipg.parallel.Workers;

/**
 * A residue block as one operation: {@code a = ReLU(W₁ x + W₂ mean of neighbours + b)}, {@code h = BatchNorm(a)}, and
 * the better half of each graph by {@link Pooling} on {@code h θ}, each kept row times the tanh of its score.
 *
 * <p>Its rows run to millions, so only {@code a} and the pooled result are ever whole. The neighbour means, {@code h}
 * and their gradients exist for one <em>tile</em> of whole graphs at a time, in cache. Each direction takes two sweeps,
 * because batch statistics need all rows.
 */
public final class PooledSage {
    private static final Kernels KERNELS = Kernels.BEST;
    private static final int TILE_ROWS = 384;

    /** Partial sums are kept for this many runs of tiles, whatever the number of threads. */
    private static final int PARTS = 64;

    /** Working space that each thread keeps between tasks, so that it stays in that thread's cache. */
    private static final ThreadLocal<float[][]> SCRATCH = ThreadLocal.withInitial(() -> new float[2][0]);

    /**
     * The block's parameters.
     *
     * @param own {@code W₁}, outputs by inputs
     * @param neighbours {@code W₂}, outputs by inputs
     * @param attention {@code θ}, a single row
     */
    public record Weights(Tensor own, Tensor neighbours, Tensor bias, BatchNorm norm, Tensor attention) {}

    /** What is left of the graphs, and for each graph how it was chosen. */
    public record Result(GraphBatch batch, List<Pooling> poolings) {}

    private final Tape tape;
    private final GraphBatch batch;
    private final Weights weights;
    private final Tensor x;
    private final int inputs;
    private final int width;

    /** The first graph of each tile, then the number of graphs. */
    private final int[] tiles;

    private final int tileCount;
    private final int tilesPerPart;

    /** The first pooled row of each graph, then the number of pooled rows. */
    private final int[] keptStarts;

    /** {@code W₁} beside {@code W₂}, transposed. */
    private final Matrix joined;

    private final Matrix activations;

    PooledSage(Tape tape, GraphBatch batch, Weights weights) {
        this.tape = tape;
        this.batch = batch;
        this.weights = weights;
        x = batch.features();
        inputs = x.columns();
        width = weights.bias.columns();
        tiles = new int[batch.size() + 1];
        keptStarts = GraphBatch.runningTotals(batch.graphs().stream().mapToInt(g -> Pooling.half(g.size())));
        int count = 0;
        for (int g = 1; g <= batch.size(); g++) {

            if (g == batch.size() || batch.start(g) - batch.start(tiles[count]) >= TILE_ROWS) {
                tiles[++count] = g;
            }
        }
        tileCount = count;
        tilesPerPart = Workers.pieces(tileCount, PARTS);
        joined = Matrix.of(new float[2 * inputs * width], 2 * inputs, width);
        for (int i = 0; i < inputs * width; i++) {
            joined.data()[joined.index(i % inputs, i / inputs)] = weights.own.values[i];
            joined.data()[joined.index(inputs + i % inputs, i / inputs)] = weights.neighbours.values[i];
        }
        activations = Matrix.of(tape.buffer((long) x.rows() * width), x.rows(), width);
    }

    Result forward() {
        List<BatchNorm.Moments> moments = tape.workers.map(Workers.pieces(tileCount, tilesPerPart), this::activate);
        Affine norm = weights.norm.fit(moments, x.rows());
        // h θ = a · direction + offset
        float[] direction = new float[width];
        KERNELS.addProduct(1, norm.scale(), 0, weights.attention.values, 0, direction, 0, width);
        float offset = KERNELS.dot(norm.shift(), 0, weights.attention.values, 0, width)
                - KERNELS.dot(norm.centre(), 0, direction, 0, width);

        Tensor out = tape.result(keptStarts[batch.size()], width, x, weights.own, weights.attention);
        List<Pooling> poolings = tape.workers.map(batch.size(), g -> {
            float[] raw = new float[batch.graph(g).size()];
            for (int v = 0; v < raw.length; v++) {
                raw[v] = KERNELS.dot(activations.data(), row(g, v), direction, 0, width) + offset;
            }
            Pooling pooling = Pooling.of(batch.graph(g), raw);
            for (int k = 0; k < pooling.kept().length; k++) {
                norm.apply(pooling.gate(k), activations.data(), row(g, pooling.kept()[k]), out.values, keptRow(g, k));
            }
            return pooling;
        });
        List<Graph> remains = tape.workers.map(
                batch.size(), g -> batch.graph(g).induced(poolings.get(g).kept()));
        tape.record(out, dOut -> new Backward(norm, direction, poolings, dOut).run());
        return new Result(new GraphBatch(out, remains), poolings);
    }

    /** Returns a matrix with undefined values, valid until this thread asks for that one again. */
    private static Matrix scratch(int which, int rows, int columns) {
        float[][] spaces = SCRATCH.get();
        spaces[which] = spaces[which].length < rows * columns ? new float[rows * columns] : spaces[which];
        return Matrix.of(spaces[which], rows, columns);
    }

    private int row(int graph, int vertex) {
        return (batch.start(graph) + vertex) * width;
    }

    private int keptRow(int graph, int k) {
        return (keptStarts[graph] + k) * width;
    }

    private int firstRow(int tile) {
        return batch.start(tiles[tile]);
    }

    private BatchNorm.Moments activate(int part) {
        BatchNorm.Moments moments = new BatchNorm.Moments(width);
        float[] a = activations.data();
        for (int tile = part * tilesPerPart; tile < Math.min(tileCount, (part + 1) * tilesPerPart); tile++) {
            int from = firstRow(tile);
            int to = firstRow(tile + 1);
            Gemm.multiply(gather(tile), joined, weights.bias.matrix(), activations.rows(from, to));
            KERNELS.gate(a, from * width, a, from * width, a, from * width, (to - from) * width);
            moments.add(a, from, to);
        }
        return moments;
    }

    /** Returns a tile's rows of {@code x}, each beside the mean of its neighbours'. */
    private Matrix gather(int tile) {
        Matrix both = scratch(0, firstRow(tile + 1) - firstRow(tile), 2 * inputs);
        Blend blend = new Blend();
        for (int g = tiles[tile], at = 0; g < tiles[tile + 1]; g++) {
            Graph graph = batch.graph(g);
            int first = batch.start(g);
            for (int v = 0; v < graph.size(); v++, at += 2 * inputs) {
                System.arraycopy(x.values, (first + v) * inputs, both.data(), at, inputs);
                float share = 1f / graph.degree(v);
                for (int arc = graph.start(v); arc < graph.end(v); arc++) {
                    blend.add(share, (first + graph.target(arc)) * inputs);
                }
                blend.write(x.values, both.data(), at + inputs, inputs);
            }
        }
        return both;
    }

    /** The transpose of {@link #gather}, written to {@code dx}. */
    private void scatter(int tile, float[] dBoth, float[] dx) {
        Blend blend = new Blend();
        for (int g = tiles[tile]; g < tiles[tile + 1]; g++) {
            Graph graph = batch.graph(g);
            int first = batch.start(g) - firstRow(tile);
            for (int v = 0; v < graph.size(); v++) {
                blend.add(1, (first + v) * 2 * inputs);
                for (int arc = graph.start(v); arc < graph.end(v); arc++) {
                    blend.add(1f / graph.degree(graph.target(arc)), (2 * (first + graph.target(arc)) + 1) * inputs);
                }
                blend.write(dBoth, dx, (batch.start(g) + v) * inputs, inputs);
            }
        }
    }

    /** The gradient of a row of {@code h} is {@code dRaw θ}, plus {@code gate * dOut} where the row was kept. */
    private final class Backward {
        private final Affine norm;
        private final float[] direction;
        private final List<Pooling> poolings;
        private final float[] dOut;
        private final float[] a = activations.data();
        private final float[] dRaw = tape.buffer(x.rows());
        private final float[] gates = tape.buffer(keptStarts[batch.size()]);

        Backward(Affine norm, float[] direction, List<Pooling> poolings, float[] dOut) {
            this.norm = norm;
            this.direction = direction;
            this.poolings = poolings;
            this.dOut = dOut;
        }

        void run() {
            double[] sums = tape.workers.sum(tileCount, tilesPerPart, 3 * width + 1, (from, to, sum) -> {
                for (int g = tiles[from]; g < tiles[to]; g++) {
                    throughPooling(g, sum);
                }
            });
            float[] dAttention = tape.gradient(weights.attention);
            for (int c = 0; c < width; c++) {
                sums[width + c] -= norm.centre()[c] * sums[c];
                sums[2 * width + c] -= norm.centre()[c] * sums[3 * width];
                dAttention[c] += (float) (norm.scale()[c] * sums[2 * width + c] + norm.shift()[c] * sums[3 * width]);
                sums[c] += weights.attention.values[c] * sums[3 * width];
                sums[width + c] += weights.attention.values[c] * sums[2 * width + c];
            }
            throughLayer(weights.norm.backward(tape, sums, x.rows()));
        }

        /** Finds a graph's {@code dRaw}, and sums {@code gate dOut}, that times {@code a}, {@code dRaw a} and {@code dRaw}. */
        private void throughPooling(int g, float[] sum) {
            Pooling pooling = poolings.get(g);
            float[] dScores = new float[batch.graph(g).size()];
            float[] h = new float[width];
            for (int k = 0; k < pooling.kept().length; k++) {
                int v = pooling.kept()[k];
                float gate = pooling.gate(k);
                gates[keptStarts[g] + k] = gate;
                norm.apply(1, a, row(g, v), h, 0);
                dScores[v] = (1 - gate * gate) * KERNELS.dot(h, 0, dOut, keptRow(g, k), width);
                KERNELS.add(gate, dOut, keptRow(g, k), sum, 0, width);
                KERNELS.addProduct(gate, dOut, keptRow(g, k), a, row(g, v), sum, width, width);
            }
            float[] smoothed = Pooling.smooth(batch.graph(g), dScores);
            System.arraycopy(smoothed, 0, dRaw, batch.start(g), smoothed.length);
            for (int v = 0; v < smoothed.length; v++) {
                KERNELS.add(smoothed[v], a, row(g, v), sum, 2 * width, width);
                sum[3 * width] += smoothed[v];
            }
        }

        private void throughLayer(Affine throughStatistics) {
            // A tile of x has been read for the last time when its gradient is ready, which can then take its place.
            float[] dx = x.gradient == null ? x.values : x.gradient;
            x.gradient = x.learned ? dx : null;
            int area = 2 * inputs * width;
            float[] flipped = new float[area];
            for (int i = 0; i < area; i++) {
                flipped[i] = joined.data()[joined.index(i % (2 * inputs), i / (2 * inputs))];
            }
            double[] sums = tape.workers.sum(tileCount, tilesPerPart, area + width, (from, to, sum) -> {
                for (int tile = from; tile < to; tile++) {
                    Matrix dLayer = beforeRelu(tile, throughStatistics);
                    for (int i = 0; i < dLayer.rows(); i++) {
                        KERNELS.add(1, dLayer.data(), i * width, sum, area, width);
                    }
                    Matrix both = gather(tile);
                    Gemm.multiply(both.transposed(), dLayer, null, Matrix.of(sum, 2 * inputs, width));
                    if (x.learned) {
                        Gemm.multiply(dLayer, Matrix.of(flipped, width, 2 * inputs), Matrix.zeros(2 * inputs), both);
                        scatter(tile, both.data(), dx);
                    }
                }
            });
            float[] dOwn = tape.gradient(weights.own);
            float[] dNeighbours = tape.gradient(weights.neighbours);
            for (int i = 0; i < inputs * width; i++) {
                dOwn[i] += (float) sums[joined.index(i % inputs, i / inputs)];
                dNeighbours[i] += (float) sums[joined.index(inputs + i % inputs, i / inputs)];
            }
            tape.addToGradient(weights.bias, sums, area);
        }

        private Matrix beforeRelu(int tile, Affine throughStatistics) {
            int first = firstRow(tile);
            Matrix result = scratch(1, firstRow(tile + 1) - first, width);
            float[] d = result.data();
            for (int i = 0; i < result.rows(); i++) {
                throughStatistics.apply(1, a, (first + i) * width, d, i * width);
                KERNELS.add(dRaw[first + i], direction, 0, d, i * width, width);
            }
            for (int g = tiles[tile]; g < tiles[tile + 1]; g++) {
                int[] kept = poolings.get(g).kept();
                for (int k = 0; k < kept.length; k++) {
                    int at = row(g, kept[k]) - first * width;
                    KERNELS.addProduct(gates[keptStarts[g] + k], norm.scale(), 0, dOut, keptRow(g, k), d, at, width);
                }
            }
            KERNELS.gate(a, first * width, d, 0, d, 0, result.rows() * width);
            return result;
        }
    }
}
