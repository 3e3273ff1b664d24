package org.pcipg.cuda;

import java.util.List;
import org.pcipg.tensor.ops.BatchNorm;
import org.pcipg.tensor.ops.Tensor;

/** A batch norm fitted to some rows, by the kernels of {@code norm.cu}. */
final class Norm {
    /** The centre, scale and shift of each column. */
    final Buffer map;

    private final Recorder gpu;
    private final BatchNorm norm;
    private final int rows;

    Norm(Recorder gpu, BatchNorm norm, Buffer x) {
        this.gpu = gpu;
        this.norm = norm;
        rows = x.rows();
        map = gpu.memory.floats(3, x.columns());
        Buffer sums = gpu.columnSums("moments", 2, x);
        gpu.launch(
                "fit_norm",
                x.columns(),
                map,
                sums,
                x,
                norm.weight(),
                norm.bias(),
                norm.mean(),
                norm.variance(),
                norm.frozen());
    }

    static Tensor apply(Recorder gpu, Tensor input, BatchNorm norm) {
        Buffer x = gpu.values(input);
        Norm fitted = new Norm(gpu, norm, x);
        Buffer out = gpu.memory.take(x.rows(), x.columns(), gpu.activations);
        gpu.byCells("normalise", out, x, fitted.map);
        return gpu.result(out, List.of(input, norm.weight(), norm.bias()), dOut -> {
            Buffer back = fitted.backward(gpu.columnSums("norm_sums", 2, x, fitted.map, dOut));
            gpu.byCells("norm_gradient", gpu.gradient(input), x, fitted.map, back, dOut);
        });
    }

    /** Adds the gradients of the weight and bias, and returns the map of what comes through the statistics. */
    Buffer backward(Buffer sums) {
        Buffer back = gpu.memory.floats(3, map.columns());
        gpu.launch(
                "fit_norm_gradient",
                map.columns(),
                back,
                sums,
                norm.weight(),
                norm.mean(),
                norm.variance(),
                gpu.gradient(norm.weight()),
                gpu.gradient(norm.bias()),
                rows,
                norm.frozen());
        return back;
    }
}
