package org.pcipg.cuda;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pcipg.cuda.Buffer.Element;
import org.pcipg.tensor.ops.Tensor;

/** Products, and the operations of {@code dense.cu}. */
final class Dense {
    private Dense() {}

    /** A product with activations is made in their type. One of weights alone keeps 32 bits. */
    static Tensor product(Recorder gpu, Tensor a, boolean flipA, Tensor b, boolean flipB, @Nullable Tensor bias) {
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
                addGradient(gpu, a, flipA, dOut, false, right, !flipB);
            }
            if (b.learned()) {
                addGradient(gpu, b, flipB, left, !flipA, dOut, false);
            }
            if (bias != null) {
                gpu.sumRows(gpu.gradient(bias), dOut, true);
            }
        });
    }

    private static void addGradient(
            Recorder gpu, Tensor factor, boolean flipped, Buffer a, boolean flipA, Buffer b, boolean flipB) {
        if (flipped) {
            gpu.addProduct(gpu.gradient(factor), b, !flipB, a, !flipA);
        } else {
            gpu.addProduct(gpu.gradient(factor), a, flipA, b, flipB);
        }
    }

    static Tensor relu(Recorder gpu, Tensor x) {
        Buffer out = gpu.memory.take(x.rows(), x.columns(), gpu.activations);
        gpu.byCells("gate", out, gpu.values(x), gpu.values(x), false);
        return gpu.result(out, List.of(x), dOut -> gpu.byCells("gate", gpu.gradient(x), dOut, gpu.values(x), true));
    }

    static Tensor dropout(Recorder gpu, Tensor x, double share, long seed) {
        Buffer halves = gpu.memory.holding(new int[] {(int) seed, (int) (seed >>> 32)});
        int threshold = (int) Math.round(share * (1 << 16));
        float scale = (float) (1 / (1 - share));
        Buffer out = gpu.memory.take(x.rows(), x.columns(), gpu.activations);
        gpu.byValues("dropout", out, gpu.values(x), halves, threshold, scale, false);
        return gpu.result(
                out,
                List.of(x),
                dOut -> gpu.byValues("dropout", gpu.gradient(x), dOut, halves, threshold, scale, true));
    }

    static Tensor lookUp(Recorder gpu, Tensor table, int[] rows) {
        Buffer out = gpu.memory.take(rows.length, table.columns(), gpu.activations);
        gpu.byCells("gather", out, gpu.values(table), gpu.memory.holding(rows), false);
        return gpu.result(out, List.of(), dOut -> {});
    }

    static Tensor withRows(Recorder gpu, Tensor table, int[] places, Tensor replacements) {
        Buffer indices = gpu.memory.holding(places);
        Buffer out = gpu.copy(gpu.values(table), table.rows(), Element.FLOAT);
        gpu.byCells("scatter", gpu.values(replacements), out, indices, false);
        return gpu.result(
                out,
                List.of(replacements),
                dOut -> gpu.byCells("gather", gpu.gradient(replacements), dOut, indices, true));
    }
}
