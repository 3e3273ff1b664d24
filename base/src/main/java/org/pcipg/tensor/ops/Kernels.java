package org.pcipg.tensor.ops;

/**
 * The loops that have a vector version. An array is followed by the index at which its run starts, and {@code n} is the
 * length of the runs. Arrays without an index hold one value per column and start at 0.
 */
interface Kernels {
    /** Rows in the block of a product that {@link #tile} keeps in registers. */
    int TILE_ROWS = 4;

    /** The fastest kernels that this JVM can run. */
    Kernels BEST = choose();

    private static Kernels choose() {
        String obstacle = "start Java with --add-modules=jdk.incubator.vector";
        if (hasVectorModule()) {
            if (VectorKernels.supported()) {
                return new VectorKernels();
            }
            obstacle = "this processor has no vector fused multiply-add";
        }
        System.getLogger("org.pcipg").log(System.Logger.Level.INFO, "Using the slower plain-Java kernels: " + obstacle);
        return new PlainKernels();
    }

    /**
     * With {@code --add-modules}, Java prints a warning that no option silences. The command's jar is therefore allowed the
     * call by which Java loads a module of its own after start-up, and makes it only when a kernel is first needed.
     */
    private static boolean hasVectorModule() {
        try {
            Class.forName("jdk.internal.module.Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, "jdk.incubator.vector");
            return true;
        } catch (ReflectiveOperationException notAllowed) {
            return ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent();
        }
    }

    /** Columns in the block of a product that {@link #tile} keeps in registers. */
    int tileColumns();

    /** Adds to a block of {@code c} the product of two panels, which hold a column of A or a row of B per step. */
    void tile(int depth, float[] a, float[] b, float[] c, int ci, int rowStride);

    /** Copies consecutive runs of {@code x} into the first {@code count} panels, one each. {@code n} is a tile's side. */
    void deal(float[] x, int xi, float[][] panels, int count, int at, int n);

    /** {@code x *= factor}. */
    void scale(float factor, float[] x, int xi, int n);

    float dot(float[] x, int xi, float[] y, int yi, int n);

    /** {@code y += factor * x}. */
    void add(float factor, float[] x, int xi, float[] y, int yi, int n);

    /** {@code y += factor * w * x}. */
    void addProduct(float factor, float[] w, int wi, float[] x, int xi, float[] y, int yi, int n);

    /** {@code y = factor * ((x - centre) * scale + shift)}. */
    void affine(float factor, float[] x, int xi, Affine map, float[] y, int yi, int n);

    /** Adds {@code x - centre} to {@code sums}, and its square to {@code squares}. */
    void moments(float[] x, int xi, float[] centre, float[] sums, float[] squares, int n);

    /** Sets {@code y} to the weighted sum of the {@code count} runs of {@code x} that begin at {@code starts}. */
    void blend(int count, float[] weights, int[] starts, float[] x, float[] y, int yi, int n);

    /** Writes the rows that a mixing makes of those of {@code x} into {@code y}, a stride apart. */
    void mix(Mixing mixing, float[] x, float[] y, int yi, int stride, int n);

    /** {@code y = x} where the gate is positive, and 0 where it is not. A gate that is NaN lets {@code x} through. */
    void gate(float[] gate, int gi, float[] x, int xi, float[] y, int yi, int n);

    float max(float[] x, int xi, int n);

    /** Sets {@code x = exp(x - peak)} and returns the sum. No value may exceed the peak. */
    float exp(float peak, float[] x, int xi, int n);

    /** Writes into {@code y} the dot products of one run of {@code x} with {@code count} runs of {@code rows}. */
    void dots(float[] x, int xi, int count, int[] starts, float[] rows, float[] y, int yi, int n);
}
