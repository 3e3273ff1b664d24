package org.pcipg.tensor.ops;

/**
 * The recurrent part of an LSTM (Hochreiter and Schmidhuber 1997), along each graph's vertices in their order. The
 * gates stand side by side in PyTorch's order: input, forget, cell, output.
 */
public final class Lstm {
    private static final Kernels KERNELS = Kernels.BEST;

    private Lstm() {}

    /** Takes the input's part of the four gates, and the weight of the previous output. */
    public static Tensor apply(Tape tape, GraphBatch batch, Tensor weight) {
        Tensor x = batch.features();
        int width = weight.columns();
        float[] gates = tape.buffer(x.size());
        float[] cells = tape.buffer((long) x.rows() * width);
        Matrix previous = Matrix.of(tape.zeros(x.rows() * width), x.rows(), width);
        Tensor out = tape.result(x.rows(), width, x, weight);
        tape.workers.run(batch.size(), g -> {
            float[] cell = new float[width];
            for (int row = batch.start(g); row < batch.start(g + 1); row++) {
                int at = 4 * row * width;
                if (row > batch.start(g)) {
                    System.arraycopy(out.values, (row - 1) * width, previous.data(), row * width, width);
                }
                for (int k = 0; k < 4 * width; k++) {
                    float z = x.values[at + k]
                            + KERNELS.dot(weight.values, k * width, previous.data(), row * width, width);
                    gates[at + k] = k / width == 2 ? Vectors.tanh(z) : (1 + Vectors.tanh(z / 2)) / 2;
                }
                for (int c = 0; c < width; c++, at++) {
                    cell[c] = gates[at + width] * cell[c] + gates[at] * gates[at + 2 * width];
                    cells[row * width + c] = cell[c];
                    out.values[row * width + c] = gates[at + 3 * width] * Vectors.tanh(cell[c]);
                }
            }
        });
        // The backward pass turns each gate into the gradient by its argument.
        tape.record(out, dOut -> {
            float[] dx = tape.gradient(x);
            tape.workers.run(batch.size(), g -> {
                float[] dCell = new float[width];
                for (int row = batch.start(g + 1) - 1; row >= batch.start(g); row--) {
                    boolean first = row == batch.start(g);
                    for (int c = 0, i = row * width, at = 4 * i; c < width; c++, i++, at++) {
                        float input = gates[at];
                        float forget = gates[at + width];
                        float fresh = gates[at + 2 * width];
                        float output = gates[at + 3 * width];
                        float squashed = Vectors.tanh(cells[i]);
                        dCell[c] += dOut[i] * output * (1 - squashed * squashed);
                        gates[at] = dCell[c] * fresh * input * (1 - input);
                        gates[at + width] = first ? 0 : dCell[c] * cells[i - width] * forget * (1 - forget);
                        gates[at + 2 * width] = dCell[c] * input * (1 - fresh * fresh);
                        gates[at + 3 * width] = dOut[i] * squashed * output * (1 - output);
                        dCell[c] *= forget;
                    }
                    KERNELS.add(1, gates, 4 * row * width, dx, 4 * row * width, 4 * width);
                    for (int k = 0; !first && k < 4 * width; k++) {
                        KERNELS.add(
                                gates[4 * row * width + k], weight.values, k * width, dOut, (row - 1) * width, width);
                    }
                }
            });
            Matrix dWeight = Matrix.of(tape.gradient(weight), 4 * width, width);
            Gemm.multiply(tape.workers, Matrix.of(gates, x.rows(), 4 * width).transposed(), previous, null, dWeight);
        });
        return out;
    }
}
