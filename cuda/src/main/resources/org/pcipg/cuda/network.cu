// Graph attention. A matrix with heads has a row for each vertex and head, and values on arcs have a column per head.

struct Edges {
    Ints starts, targets, reverse;

    DEVICE int size() const { return starts.size() - 1; }
};

// out[v] is the sum over the arcs of v of weight * x[target]. One of the two matrices may have heads: those of x are
// summed, and those of out stay apart. Reversed weights turn what would be a scatter into this gather.
KERNEL blend(Matrix out, Matrix x, Floats weights, Edges edges, int reversed, int adding) {
    Cell c(out);
    if (c.row >= out.rows) return;
    int out_heads = out.rows / edges.size(), x_heads = x.rows / edges.size();
    int v = c.row / out_heads, end = edges.starts[v + 1];
    Eight sum;
    for (int arc = edges.starts[v]; arc < end; arc++) {
        int u = edges.targets[arc];
        int first = (reversed ? edges.reverse[arc] : arc) * weights.columns + c.row % out_heads;
        for (int head = 0; head < x_heads; head++) sum += x.load(u * x_heads + head, c.column) * weights[first + head];
    }
    out.store(c.row, c.column, sum, adding);
}

// For each arc and head, a[source] . b[target, head]. Spare arcs at the end get 0.
KERNEL arc_dots(Floats out, Matrix a, Matrix b, Edges edges, float scale) {
    int i = thread(), heads = out.columns, arc = i / heads;
    if (i >= out.size()) return;
    bool spare = arc >= edges.starts[edges.size()];
    out.set(i, spare ? 0 : scale * dot(a, edges.targets[edges.reverse[arc]], b, edges.targets[arc] * heads + i % heads));
}

// Each row of x as a source, then as a target.
KERNEL head_scores(Floats scores, Matrix x, Matrix source, Matrix target) {
    int i = thread();
    if (i >= x.rows) return;
    scores.set(2 * i, dot(x, i, source, i % source.rows));
    scores.set(2 * i + 1, dot(x, i, target, i % source.rows));
}

// The arcs of the vertex and head that fall to this thread.
struct Fan {
    int heads, head, from, to;

    DEVICE Fan(Edges edges, int heads)
        : heads(heads), head(thread() % heads),
          from(edges.starts[thread() / heads]), to(edges.starts[thread() / heads + 1]) {}

    DEVICE int at(int arc) const { return arc * heads + head; }

    DEVICE float score(Floats scores, Edges edges, int arc) const {
        return scores[2 * at(edges.targets[arc])] + scores[2 * thread() + 1];
    }
};

DEVICE float leak(float score) { return score < 0 ? 0.2f : 1; }

// A vertex's shares sum to 1 over all heads.
KERNEL share(Floats shares, Floats scores, Edges edges) {
    if (thread() >= scores.rows) return;
    Fan fan(edges, shares.columns);
    float peak = LOWEST, sum = 0;
    for (int arc = fan.from; arc < fan.to; arc++) {
        float score = fan.score(scores, edges, arc), logit = score * leak(score);
        sum = logit > peak ? sum * expf(peak - logit) + 1 : sum + expf(logit - peak);
        peak = fmaxf(peak, logit);
    }
    for (int arc = fan.from; arc < fan.to; arc++) {
        float score = fan.score(scores, edges, arc);
        shares.set(fan.at(arc), expf(score * leak(score) - peak) / (sum * fan.heads));
    }
}

// Turns the gradient by the shares into that by the arcs' scores.
KERNEL share_gradient(Floats d, Floats shares, Floats scores, Edges edges) {
    if (thread() >= scores.rows) return;
    Fan fan(edges, shares.columns);
    float mean = 0;
    for (int arc = fan.from; arc < fan.to; arc++) mean += d[fan.at(arc)] * shares[fan.at(arc)] * fan.heads;
    for (int arc = fan.from; arc < fan.to; arc++) {
        d.set(fan.at(arc), (d[fan.at(arc)] - mean) * shares[fan.at(arc)] * leak(fan.score(scores, edges, arc)));
    }
}

KERNEL head_scores_gradient(Floats d_scores, Floats d_arcs, Edges edges) {
    if (thread() >= d_scores.rows) return;
    Fan fan(edges, d_arcs.columns);
    float as_source = 0, as_target = 0;
    for (int arc = fan.from; arc < fan.to; arc++) {
        as_source += d_arcs[fan.at(edges.reverse[arc])];
        as_target += d_arcs[fan.at(arc)];
    }
    d_scores.set(2 * thread(), as_source);
    d_scores.set(2 * thread() + 1, as_target);
}

// Adds to dx, and sums the gradient by one of the two scoring vectors. A part has a row for each head.
KERNEL head_gradient(Matrix sums, Matrix dx, Matrix x, Matrix vector, Floats d_scores, int which) {
    Cell c(sums);
    if (c.row >= sums.rows) return;
    Eight direction = vector.load(c.row % vector.rows, c.column), sum;
    for (int i = c.row; i < x.rows; i += sums.rows) {
        sum += x.load(i, c.column) * d_scores[2 * i + which];
        dx.store(i, c.column, direction * d_scores[2 * i + which], true);
    }
    sums.store(c.row, c.column, sum);
}
