package org.pcipg.tensor.ops;

/** Working space that each thread keeps between tasks, so that it stays in that thread's cache. */
final class Scratch {
    static final Scratch FIRST = new Scratch();
    static final Scratch SECOND = new Scratch();

    private final ThreadLocal<float[]> space = ThreadLocal.withInitial(() -> new float[0]);

    private Scratch() {}

    /** Returns a matrix with undefined values, valid until this thread asks again. */
    Matrix matrix(int rows, int columns) {
        if (space.get().length < rows * columns) {
            space.set(new float[rows * columns]);
        }
        return Matrix.of(space.get(), rows, columns);
    }
}
