package org.pcipg.cuda;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.cuda.Buffer.Element;
import org.pcipg.parallel.Workers;
import org.pcipg.tensor.Precision;
import org.pcipg.tensor.ops.Tensor;

/** What the operations are written with: tensors' buffers, calls on them, and the steps of the backward pass. */
final class Recorder {
    /** Rows that a thread adds up, unless that would make more parts than a card has threads for. */
    private static final int FAN = 32;

    private static final int MOST_PARTS = 1 << 13;

    final Workspace memory;

    /** The type of the large results. */
    final Element activations;

    private final Context context;
    private final Batches batches;
    private final List<Runnable> backwardSteps = new ArrayList<>();

    private final class Stored implements Tensor.Storage {
        final Buffer values;

        @Nullable
        Buffer gradient;

        Stored(Buffer values) {
            this.values = values;
        }

        @Override
        public float[] read() {
            return memory.readFloats(values);
        }

        @Override
        public float[] readGradient() {
            return gradient == null ? new float[(int) values.size()] : memory.readFloats(gradient);
        }

        @Override
        public void write(float[] source) {
            batches.flush();
            memory.upload(values, source);
        }
    }

    Recorder(Context context, Precision precision) {
        this.context = context;
        batches = new Batches(context);
        memory = new Workspace(context, batches);
        activations = precision == Precision.FP16 ? Element.HALF : Element.FLOAT;
    }

    /** A tensor of the host's moves here, in 32 bits, when it is first used. It moves back when the context closes. */
    private Stored stored(Tensor tensor) {
        if (tensor.storage() instanceof Stored stored) {
            return stored;
        }
        Stored stored = new Stored(lasting(tensor, tensor.toArray()));
        stored.gradient = tensor.learned() ? lasting(tensor, tensor.gradientToArray()) : null;
        tensor.moveTo(stored);
        context.onClose(tensor::moveBack);
        return stored;
    }

    private Buffer lasting(Tensor shape, float[] values) {
        Buffer buffer = memory.lasting(shape.rows(), shape.columns(), Element.FLOAT);
        memory.upload(buffer, values);
        return buffer;
    }

    Buffer values(Tensor tensor) {
        return stored(tensor).values;
    }

    /** Returns the values in the given type, as a product needs both its factors. */
    Buffer values(Tensor tensor, Element type) {
        Buffer values = values(tensor);
        return values.type() == type ? values : copy(values, values.rows(), type);
    }

    /** Returns the gradient to add to. A constant's is thrown away. */
    Buffer gradient(Tensor tensor) {
        Stored stored = stored(tensor);
        if (stored.gradient != null) {
            return stored.gradient;
        }
        Buffer zeros = memory.take(tensor.rows(), tensor.columns(), stored.values.type());
        byCells("fill", zeros, 0f);
        stored.gradient = tensor.learned() ? zeros : null;
        return zeros;
    }

    /** Returns the gradient to add to. A result that has none yet gives up its values' memory for it. */
    Buffer gradientInPlace(Tensor tensor) {
        Stored stored = stored(tensor);
        if (stored.gradient == null) {
            byCells("fill", stored.values, 0f);
            stored.gradient = stored.values;
        }
        return stored.gradient;
    }

    /** Returns an operation's result. The backward step is given its gradient, if it comes to have one. */
    Tensor result(Buffer values, List<Tensor> inputs, Consumer<Buffer> backward) {
        Stored stored = new Stored(values);
        backwardSteps.add(() -> {
            if (stored.gradient != null) {
                backward.accept(stored.gradient);
            }
        });
        return Tensor.in(
                stored, values.rows(), values.columns(), inputs.stream().anyMatch(Tensor::learned));
    }

    void backward() {
        for (int i = backwardSteps.size() - 1; i >= 0; i--) {
            backwardSteps.get(i).run();
        }
    }

    void reset() {
        backwardSteps.clear();
        memory.reset();
    }

    /** A tensor among the arguments stands for its values. */
    void launch(String kernel, long threads, Object... arguments) {
        List<Object> resolved = Stream.of(arguments).map(this::resolved).toList();
        if (threads > 0) {
            batches.add(new Call.Launch(kernel, threads, resolved));
        }
    }

    private Object resolved(Object argument) {
        return argument instanceof Tensor tensor ? values(tensor) : argument;
    }

    /** Launches a thread for every eight columns of the first argument. */
    void byCells(String kernel, Object... arguments) {
        launch(kernel, ((Buffer) resolved(arguments[0])).cells(), arguments);
    }

    /** Launches a thread for every value of the first argument. */
    void byValues(String kernel, Object... arguments) {
        launch(kernel, ((Buffer) resolved(arguments[0])).size(), arguments);
    }

    void multiply(Buffer c, float scale, Buffer a, boolean flipA, Buffer b, boolean flipB) {
        batches.add(new Call.Product(c, scale, a, flipA, b, flipB, false));
    }

    void addProduct(Buffer c, Buffer a, boolean flipA, Buffer b, boolean flipB) {
        batches.add(new Call.Product(c, 1, a, flipA, b, flipB, true));
    }

    /** Returns a copy, in which a single row is repeated. */
    Buffer copy(Buffer x, int rows, Element type) {
        Buffer out = memory.take(rows, x.columns(), type);
        byCells("copy", out, x);
        return out;
    }

    /** The number of parts to deal rows out to, for a sum over them. */
    static int parts(int rows) {
        return Math.min(MOST_PARTS, Workers.pieces(rows, FAN));
    }

    /** Sets a single row to the sum of all rows, or adds that to it. The order is fixed by their number. */
    void sumRows(Buffer out, Buffer x, boolean adding) {
        Buffer rest = x;
        while (rest.rows() > FAN) {
            Buffer fewer = memory.floats(parts(rest.rows()), x.columns());
            byCells("sum_rows", fewer, rest, false);
            rest = fewer;
        }
        byCells("sum_rows", out, rest, adding);
    }

    /** Runs a kernel that leaves so many sums over the rows of {@code x} for each part, and returns their totals. */
    Buffer columnSums(String kernel, int count, Buffer x, Object... others) {
        Buffer parts = memory.floats(parts(x.rows()) * count, x.columns());
        Stream<Object> arguments = Stream.concat(Stream.of(parts, x), Stream.of(others));
        launch(kernel, parts.cells() / count, arguments.toArray());
        Buffer totals = memory.floats(1, count * x.columns());
        sumRows(totals, parts.inRowsOf(totals.columns()), false);
        return totals.inRowsOf(x.columns());
    }
}
