// Operations on values and rows, and the optimiser.

KERNEL fill(Matrix out, float value) {
    Cell c(out);
    if (c.row < out.rows) out.store(c.row, c.column, value);
}

// Also changes the type, and repeats a single row.
KERNEL copy(Matrix out, Matrix x) {
    Cell c(out);
    if (c.row < out.rows) out.store(c.row, c.column, x.load(x.rows == 1 ? 0 : c.row, c.column));
}

// ReLU, and its gradient.
KERNEL gate(Matrix out, Matrix x, Matrix by, int adding) {
    Cell c(out);
    if (c.row < out.rows) out.store(c.row, c.column, gated(x.load(c.row, c.column), by.load(c.row, c.column)), adding);
}

// A negative place stands for a row of zeros.
KERNEL gather(Matrix out, Matrix table, Ints places, int adding) {
    Cell c(out);
    if (c.row >= out.rows) return;
    out.store(c.row, c.column, places[c.row] < 0 ? Eight() : table.load(places[c.row], c.column), adding);
}

// The places are distinct.
KERNEL scatter(Matrix x, Matrix table, Ints places, int adding) {
    Cell c(x);
    if (c.row < x.rows && places[c.row] >= 0) table.store(places[c.row], c.column, x.load(c.row, c.column), adding);
}

// One level of a tree of sums: the rows of x are dealt out to the rows of out.
KERNEL sum_rows(Matrix out, Matrix x, int adding) {
    Cell c(out);
    if (c.row >= out.rows) return;
    Eight sum;
    for (int row = c.row; row < x.rows; row += out.rows) sum += x.load(row, c.column);
    out.store(c.row, c.column, sum, adding);
}

typedef unsigned long long Bits;

DEVICE Bits mix(Bits z) {
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
    z = (z ^ z >> 27) * 0x94d049bb133111eb;
    return z ^ z >> 31;
}

// Draw number n of the generator that SplitMix64 splits off from a seed (Steele et al. 2014), as in Java.
DEVICE Bits split_draw(Bits seed, int n) {
    const Bits golden = 0x9e3779b97f4a7c15;
    Bits gamma = seed + 2 * golden;
    gamma = (gamma ^ gamma >> 33) * 0xff51afd7ed558ccd;
    gamma = (gamma ^ gamma >> 33) * 0xc4ceb9fe1a85ec53;
    gamma = (gamma ^ gamma >> 33) | 1;
    if (__popcll(gamma ^ gamma >> 1) < 24) gamma ^= 0xaaaaaaaaaaaaaaaa;
    return mix(mix(seed + golden) + (n + 1) * gamma);
}

// Drops the values that the CPU drops: 16 bits for each, from a generator for each 2^15.
KERNEL dropout(Matrix out, Matrix x, Ints seed, int threshold, float scale, int adding) {
    int i = thread();
    if (i >= out.rows * out.columns) return;
    int place = i % (1 << 15);
    Bits bits = split_draw(((Bits) seed[1] << 32 | (unsigned) seed[0]) + (i - place), place / 4);
    bool kept = (int) (bits >> 16 * (i % 4) & 0xffff) >= threshold;
    out.set(i, (kept ? scale * x.get(i) : 0) + (adding ? out.get(i) : 0));
}

KERNEL find_overflow(Floats gradient, Ints found) {
    if (thread() < gradient.size() && !isfinite(gradient[thread()])) atomicOr((int *) found.data, 1);
}

constexpr float BETA1 = 0.9f, BETA2 = 0.999f, ADAM_EPSILON = 1e-8f;

// The numbers of an Adam.Step are read from memory, so that every step can replay the same graph.
KERNEL adam(Floats weight, Floats gradient, Floats first, Floats second, Floats step, Ints overflow) {
    int i = thread();
    if (i >= weight.size()) return;
    if (!overflow[0]) {
        float stride = step[0], unbias = step[1], penalty = step[2], scale = step[3];
        float g = gradient[i] / scale + penalty * weight[i];
        first.set(i, BETA1 * first[i] + (1 - BETA1) * g);
        second.set(i, BETA2 * second[i] + (1 - BETA2) * g * g);
        float moved = weight[i] - stride * first[i] / (sqrtf(second[i]) * unbias + ADAM_EPSILON);
        weight.set(i, fabsf(moved) < 1e-18f ? 0 : moved);  // a CPU will read the model, and is slow on subnormals
    }
    gradient.set(i, 0);
}
