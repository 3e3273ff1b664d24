package org.pcipg.tensor.ops;

import static org.pcipg.tensor.ops.Kernels.TILE_ROWS;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.pcipg.parallel.Workers;

/**
 * {@code C = A B + start}, where the start is one row for all rows or, if null, C itself. After Goto and van de Geijn (2008): blocks of both factors are copied into panels that the tile
 * kernel reads straight through. An instance is one thread's panels. C's rows must be contiguous.
 */
final class Gemm {
    private static final Kernels KERNELS = Kernels.BEST;
    private static final int TILE_COLUMNS = KERNELS.tileColumns();

    /** A panel of B stays in the first-level cache while a block of A streams past it from the second. */
    private static final int DEPTH = 256;

    private static final int BLOCK_ROWS = 128;
    private static final int BLOCK_COLUMNS = 1024;

    /** Multiply-adds below which a product is not worth a second thread. */
    private static final long SMALL = 1 << 20;

    private static final ThreadLocal<Gemm> PANELS = ThreadLocal.withInitial(Gemm::new);

    private final float[][] left = new float[BLOCK_ROWS / TILE_ROWS][DEPTH * TILE_ROWS];
    private final float[][] right = new float[BLOCK_COLUMNS / TILE_COLUMNS][DEPTH * TILE_COLUMNS];
    private final float[] ragged = new float[TILE_ROWS * TILE_COLUMNS];

    private Gemm() {}

    /** Multiplies on all threads. Cutting rows or columns leaves each sum's order alone; cuts in depth are fixed. */
    static void multiply(Workers workers, Matrix a, Matrix b, @Nullable Matrix start, Matrix c) {
        int area = c.rows() * c.columns();
        if ((long) area * a.columns() < SMALL) {
            multiply(a, b, start, c);
        } else if (area <= 256 * 256 && a.columns() >= 4 * DEPTH) {
            int grain = DEPTH * Math.max(2, Workers.pieces(a.columns(), 32 * DEPTH));
            double[] total = workers.sum(a.columns(), grain, area, (from, to, sum) -> {
                multiply(a.columns(from, to), b.rows(from, to), null, Matrix.of(sum, c.rows(), c.columns()));
            });
            begin(start, 0, c);
            for (int i = 0, at = 0; i < c.rows(); i++) {
                for (int j = c.index(i, 0); j < c.index(i, c.columns()); j++) {
                    c.data()[j] += (float) total[at++];
                }
            }
        } else if (c.rows() >= c.columns()) {
            int grain = share(workers, c.rows());
            workers.ranges(c.rows(), grain, (from, to) -> multiply(a.rows(from, to), b, start, c.rows(from, to)));
        } else {
            workers.ranges(c.columns(), share(workers, c.columns()), (from, to) -> {
                multiply(a, b.columns(from, to), start == null ? null : start.columns(from, to), c.columns(from, to));
            });
        }
    }

    /** An equal share per thread, in pieces of at most 1,024 so that a stalled thread holds up little. */
    private static int share(Workers workers, int length) {
        int pieces = workers.threads() * Workers.pieces(length, 1024 * workers.threads());
        return TILE_COLUMNS * Workers.pieces(length, pieces * TILE_COLUMNS);
    }

    /** Multiplies on the calling thread. */
    static void multiply(Matrix a, Matrix b, @Nullable Matrix start, Matrix c) {
        Gemm panels = PANELS.get();
        for (int j = 0; j < c.columns(); j += BLOCK_COLUMNS) {
            int lastColumn = Math.min(c.columns(), j + BLOCK_COLUMNS);
            for (int p = 0; p < a.columns(); p += DEPTH) {
                int last = Math.min(a.columns(), p + DEPTH);
                pack(b.rows(p, last).columns(j, lastColumn).transposed(), panels.right, TILE_COLUMNS);
                for (int i = 0; i < c.rows(); i += BLOCK_ROWS) {
                    int lastRow = Math.min(c.rows(), i + BLOCK_ROWS);
                    pack(a.rows(i, lastRow).columns(p, last), panels.left, TILE_ROWS);
                    Matrix block = c.rows(i, lastRow).columns(j, lastColumn);
                    begin(p == 0 ? start : null, j, block);
                    panels.multiplyPacked(last - p, block);
                }
            }
        }
    }

    private static void begin(@Nullable Matrix start, int column, Matrix c) {
        for (int i = 0; start != null && i < c.rows(); i++) {
            System.arraycopy(start.data(), start.index(0, column), c.data(), c.index(i, 0), c.columns());
        }
    }

    private void multiplyPacked(int depth, Matrix c) {
        for (int j = 0; j < c.columns(); j += TILE_COLUMNS) {
            float[] b = right[j / TILE_COLUMNS];
            int columns = Math.min(TILE_COLUMNS, c.columns() - j);
            for (int i = 0; i < c.rows(); i += TILE_ROWS) {
                int rows = Math.min(TILE_ROWS, c.rows() - i);
                if (rows == TILE_ROWS && columns == TILE_COLUMNS) {
                    KERNELS.tile(depth, left[i / TILE_ROWS], b, c.data(), c.index(i, j), c.rowStride());
                } else {
                    Arrays.fill(ragged, 0);
                    KERNELS.tile(depth, left[i / TILE_ROWS], b, ragged, 0, TILE_COLUMNS);
                    for (int row = 0; row < rows; row++) {
                        KERNELS.add(1, ragged, row * TILE_COLUMNS, c.data(), c.index(i + row, j), columns);
                    }
                }
            }
        }
    }

    /** Copies each {@code height} rows into a panel, column by column. A short last panel is padded with zeros. */
    private static void pack(Matrix m, float[][] panels, int height) {
        int whole = m.rows() / height;
        if (m.rowStride() == 1) {
            for (int p = 0; p < m.columns(); p++) {
                KERNELS.deal(m.data(), m.index(0, p), panels, whole, p * height, height);
            }
        } else if (height == TILE_ROWS) { // the same call, which the JIT speeds up once it knows the stride
            for (int i = 0; i < whole; i++) {
                interleave(m.data(), m.index(TILE_ROWS * i, 0), m.rowStride(), m.columns(), panels[i], 0, TILE_ROWS);
            }
        } else {
            for (int i = 0; i < whole * height; i += 4) {
                interleave(m.data(), m.index(i, 0), m.rowStride(), m.columns(), panels[i / height], i % height, height);
            }
        }
        if (whole * height < m.rows()) {
            float[] panel = panels[whole];
            Arrays.fill(panel, 0, m.columns() * height, 0);
            for (int i = whole * height; i < m.rows(); i++) {
                for (int p = 0; p < m.columns(); p++) {
                    panel[p * height + i - whole * height] = m.data()[m.index(i, p)];
                }
            }
        }
    }

    /** Weaves four contiguous rows together. */
    private static void interleave(float[] x, int xi, int rowStride, int n, float[] panel, int at, int height) {
        int second = xi + rowStride;
        int third = second + rowStride;
        int fourth = third + rowStride;
        for (int p = 0; p < n; p++) {
            panel[at + p * height] = x[xi + p];
            panel[at + p * height + 1] = x[second + p];
            panel[at + p * height + 2] = x[third + p];
            panel[at + p * height + 3] = x[fourth + p];
        }
    }
}
