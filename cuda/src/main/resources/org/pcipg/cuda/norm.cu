// Batch normalisation. A kernel that sums over rows deals them out to parts, and sum_rows adds up the parts.

constexpr float NORM_EPSILON = 1e-5f;

// Three rows, which map each column by (x - centre) * scale + shift.
struct Affine {
    Eight centre, scale, shift;

    DEVICE Affine(Matrix map, int column)
        : centre(map.load(0, column)), scale(map.load(1, column)), shift(map.load(2, column)) {}

    DEVICE Eight operator()(Eight x) const { return (x - centre) * scale + shift; }
};

DEVICE void set_affine(Floats map, int column, float centre, float scale, float shift) {
    map.set(column, centre);
    map.set(map.columns + column, scale);
    map.set(2 * map.columns + column, shift);
}

// Sums the deviations from the first row, so that little cancels, and their squares.
KERNEL moments(Matrix sums, Matrix x) {
    Cell c(sums);
    int parts = sums.rows / 2;
    if (c.row >= parts) return;
    Eight origin = x.load(0, c.column), first, second;
    for (int row = c.row; row < x.rows; row += parts) {
        Eight deviation = x.load(row, c.column) - origin;
        first += deviation;
        second += deviation * deviation;
    }
    sums.store(2 * c.row, c.column, first);
    sums.store(2 * c.row + 1, c.column, second);
}

KERNEL fit_norm(Floats map, Floats sums, Matrix x, Floats weight, Floats bias, Floats mean, Floats variance, int frozen) {
    int c = thread();
    if (c >= map.columns) return;
    if (!frozen) {
        float offset = sums[c] / x.rows;
        float spread = sums[map.columns + c] / x.rows - offset * offset;
        mean.set(c, x.get(c) + offset);
        variance.set(c, spread < 0 ? 0 : spread);
    }
    set_affine(map, c, mean[c], weight[c] / sqrtf(variance[c] + NORM_EPSILON), bias[c]);
}

KERNEL normalise(Matrix out, Matrix x, Matrix map) {
    Cell c(out);
    if (c.row < out.rows) out.store(c.row, c.column, Affine(map, c.column)(x.load(c.row, c.column)));
}

// Sums dy, and dy * (x - mean).
KERNEL norm_sums(Matrix sums, Matrix x, Matrix map, Matrix d_out) {
    Cell c(sums);
    int parts = sums.rows / 2;
    if (c.row >= parts) return;
    Eight mean = map.load(0, c.column), plain, along;
    for (int row = c.row; row < x.rows; row += parts) {
        Eight dy = d_out.load(row, c.column);
        plain += dy;
        along += dy * (x.load(row, c.column) - mean);
    }
    sums.store(2 * c.row, c.column, plain);
    sums.store(2 * c.row + 1, c.column, along);
}

// Writes the part of dx that comes through the statistics, as a map of x.
KERNEL fit_norm_gradient(Floats back, Floats sums, Floats weight, Floats mean, Floats variance,
                         Floats d_weight, Floats d_bias, int rows, int frozen) {
    int c = thread();
    if (c >= back.columns) return;
    float deviation = sqrtf(variance[c] + NORM_EPSILON);
    float along = sums[back.columns + c] / deviation;
    d_weight.set(c, d_weight[c] + along);
    d_bias.set(c, d_bias[c] + sums[c]);
    float share = frozen ? 0 : -weight[c] / deviation / rows;
    set_affine(back, c, mean[c], share * along / deviation, share * sums[c]);
}

DEVICE Eight through_norm(Eight x, Eight dy, Matrix map, Matrix back, int column) {
    return Affine(back, column)(x) + map.load(1, column) * dy;
}

KERNEL norm_gradient(Matrix dx, Matrix x, Matrix map, Matrix back, Matrix d_out) {
    Cell c(dx);
    if (c.row >= dx.rows) return;
    Eight d = through_norm(x.load(c.row, c.column), d_out.load(c.row, c.column), map, back, c.column);
    dx.store(c.row, c.column, d, true);
}
