// The loss of EdgeLoss. A slab holds the logits of some vertices, from the first on, against the sampled ones.

constexpr float RATE_FLOOR = 1e-4f;

// Takes out of each row the vertex itself, its neighbours, and the columns that only pad the sample.
KERNEL strike(Matrix slab, int first, Edges edges, Ints places, int samples) {
    int row = thread(), v = first + row;
    if (row >= slab.rows) return;
    for (int arc = edges.starts[v], end = edges.starts[v + 1]; arc <= end; arc++) {
        int place = places[arc < end ? edges.targets[arc] : v];
        if (place >= 0) slab.set(slab.index(row, place), LOWEST);
    }
    for (int place = samples; place < slab.columns; place++) slab.set(slab.index(row, place), LOWEST);
}

// Several threads share a row. Each leaves the largest of its logits, and the sum of their exponentials under that.
KERNEL softmax_parts(Floats peaks, Floats sums, Matrix slab) {
    int i = thread(), parts = peaks.columns;
    if (i >= peaks.size()) return;
    float peak = LOWEST, sum = 0;
    for (int column = i % parts * 8; column < slab.columns; column += parts * 8) {
        Eight logits = slab.load(i / parts, column);
        float higher = peak;
        EACH_LANE higher = fmaxf(higher, logits.lane[j]);
        sum = sum * expf(peak - higher) + exponential(logits - higher).sum();
        peak = higher;
    }
    peaks.set(i, peak);
    sums.set(i, sum);
}

// Writes each vertex's loss, and turns the logits on its arcs into the derivatives by their dot products. That by a
// sampled pair's is pulls[2v + 1] * exp(logit - pulls[2v]).
KERNEL edge_loss(Floats losses, Floats pulls, Floats on_arcs, Floats rates, Floats peaks, Floats sums, Edges edges,
                 Floats strengths, Ints places, int samples, float per_edge, float per_non_edge, float scale) {
    int v = thread(), parts = peaks.columns;
    if (v >= edges.size()) return;
    int from = edges.starts[v], to = edges.starts[v + 1], strangers = samples - (places[v] >= 0);
    float peak = LOWEST, sum = 0;
    for (int i = v * parts; i < (v + 1) * parts; i++) peak = fmaxf(peak, peaks[i]);
    for (int arc = from; arc < to; arc++) {
        peak = fmaxf(peak, on_arcs[arc]);
        strangers -= places[edges.targets[arc]] >= 0;
    }
    float stands_for = (edges.size() - 1.0f - (to - from)) / (strangers < 1 ? 1 : strangers);
    for (int i = v * parts; i < (v + 1) * parts; i++) sum += stands_for * sums[i] * expf(peaks[i] - peak);
    for (int arc = from; arc < to; arc++) sum += expf(on_arcs[arc] - peak);

    float log_sum = logf(sum), loss = per_non_edge, pull = 0;
    for (int arc = from; arc < to; arc++) {
        float log_rate = on_arcs[arc] - peak - log_sum, rate = expf(log_rate);
        float present = -expm1f(-rate - RATE_FLOOR);
        float cost = -logf(present), slope = -rate * (1 - present) / present;
        if (strengths.size() > 0) {
            float expected = rate * (1 - strengths[arc]) / strengths[arc];
            cost += expected - log_rate;
            slope += expected - 1;
        }
        loss += per_edge * cost - per_non_edge * rate;
        rates.set(arc, rate);
        on_arcs.set(arc, per_edge * slope - per_non_edge * rate);
        pull += on_arcs[arc];
    }
    for (int arc = from; arc < to; arc++) on_arcs.set(arc, scale * (on_arcs[arc] - pull * rates[arc]));
    losses.set(v, loss);
    pulls.set(2 * v, peak);
    pulls.set(2 * v + 1, -scale * pull * stands_for / sum);
}

KERNEL softmax_gradient(Matrix d_slab, Matrix slab, Floats pulls, Floats d_loss) {
    Cell c(d_slab);
    if (c.row >= d_slab.rows) return;
    Eight share = exponential(slab.load(c.row, c.column) - pulls[2 * c.row]);
    d_slab.store(c.row, c.column, share * (pulls[2 * c.row + 1] * d_loss[0]));
}
