package org.pcipg.tensor.ops;

import java.util.Arrays;
import java.util.List;
import org.pcipg.parallel.Workers;

/**
 * Batch normalisation, column by column. Each tensor is a single row.
 *
 * @param mean written by every pass, unless frozen
 * @param variance written by every pass, unless frozen; biased, as PyTorch's is in training
 * @param frozen whether to use the stored statistics rather than the batch's
 */
public record BatchNorm(Tensor weight, Tensor bias, Tensor mean, Tensor variance, boolean frozen) {
    private static final Kernels KERNELS = Kernels.BEST;
    private static final double EPSILON = 1e-5;

    /** Column sums and sums of squares. Floats only add up deviations from a nearby row, so that nothing cancels. */
    static final class Moments {
        private static final int RUN = 32;

        private final double[] sums;
        private final double[] squares;

        Moments(int width) {
            sums = new double[width];
            squares = new double[width];
        }

        Moments add(float[] x, int fromRow, int toRow) {
            for (int from = fromRow; from < toRow; from += RUN) {
                addRun(x, from, Math.min(toRow, from + RUN));
            }
            return this;
        }

        private void addRun(float[] x, int fromRow, int toRow) {
            int width = sums.length;
            float[] centre = Arrays.copyOfRange(x, fromRow * width, (fromRow + 1) * width);
            float[] first = new float[width];
            float[] second = new float[width];
            for (int i = fromRow; i < toRow; i++) {
                KERNELS.moments(x, i * width, centre, first, second, width);
            }
            for (int c = 0; c < width; c++) {
                double centres = (double) centre[c] * (toRow - fromRow);
                sums[c] += first[c] + centres;
                squares[c] += second[c] + centre[c] * (2.0 * first[c] + centres);
            }
        }
    }

    /** Returns a norm on the same tensors that does or does not take statistics. */
    public BatchNorm frozen(boolean now) {
        return new BatchNorm(weight, bias, mean, variance, now);
    }

    Tensor apply(Tape tape, Tensor x) {
        int rows = x.rows();
        int width = x.columns();
        int grain = Tape.rowGrain(width);
        List<Moments> parts = tape.workers.map(
                frozen ? 0 : Workers.pieces(rows, grain),
                i -> new Moments(width).add(x.values, i * grain, Math.min(rows, (i + 1) * grain)));
        Affine affine = fit(parts, rows);
        Tensor out = tape.result(rows, width, x, weight, bias);
        tape.workers.ranges(rows, grain, (from, to) -> {
            for (int i = from * width; i < to * width; i += width) {
                affine.apply(1, x.values, i, out.values, i);
            }
        });

        tape.record(out, dOut -> {
            double[] sums = tape.workers.sum(rows, grain, 2 * width, (from, to, sum) -> {
                float[] centred = new float[width];
                for (int i = from * width; i < to * width; i += width) {
                    KERNELS.add(1, dOut, i, sum, 0, width);
                    System.arraycopy(x.values, i, centred, 0, width);
                    KERNELS.add(-1, affine.centre(), 0, centred, 0, width);
                    KERNELS.addProduct(1, dOut, i, centred, 0, sum, width, width);
                }
            });
            Affine throughStatistics = backward(tape, sums, rows);
            float[] dx = tape.gradient(x);
            tape.workers.ranges(rows, grain, (from, to) -> {
                float[] row = new float[width];
                for (int i = from * width; i < to * width; i += width) {
                    throughStatistics.apply(1, x.values, i, row, 0);
                    KERNELS.addProduct(1, affine.scale(), 0, dOut, i, row, 0, width);
                    KERNELS.add(1, row, 0, dx, i, width);
                }
            });
        });
        return out;
    }

    /** Takes the statistics of a batch, unless frozen, and returns the map that normalises it. */
    Affine fit(List<Moments> parts, int rows) {
        int width = weight.columns();
        Affine affine = new Affine(mean.toArray(), new float[width], new float[width]);
        for (int c = 0; c < width; c++) {
            if (!frozen) {
                double sum = 0;
                double squares = 0;
                for (Moments part : parts) {
                    sum += part.sums[c];
                    squares += part.squares[c];
                }
                mean.values[c] = (float) (sum / rows);
                variance.values[c] = (float) Math.max(0, (squares - sum * sum / rows) / rows);
            }
            affine.scale()[c] = (float) (weight.values[c] / Math.sqrt(variance.values[c] + EPSILON));
            affine.shift()[c] = bias.values[c];
            affine.centre()[c] = mean.values[c];
        }
        return affine;
    }

    /**
     * Adds the gradients of the weight and bias, and returns the part of {@code dx} that comes through the statistics,
     * as a map of {@code x}. The rest of {@code dx} is {@code scale * dy}.
     *
     * @param sums the column sums of {@code dy}, then those of {@code dy * (x - mean)}
     */
    Affine backward(Tape tape, double[] sums, int rows) {
        int width = weight.columns();
        float[] dWeight = weight.learned ? tape.gradient(weight) : new float[width];
        float[] dBias = bias.learned ? tape.gradient(bias) : new float[width];
        Affine affine = new Affine(mean.toArray(), new float[width], new float[width]);
        for (int c = 0; c < width; c++) {
            double deviation = Math.sqrt(variance.values[c] + EPSILON);
            double alongX = sums[width + c] / deviation;
            dWeight[c] += (float) alongX;
            dBias[c] += (float) sums[c];
            double share = frozen ? 0 : -weight.values[c] / deviation / rows;
            affine.scale()[c] = (float) (share * alongX / deviation);
            affine.shift()[c] = (float) (share * sums[c]);
        }
        return affine;
    }
}
