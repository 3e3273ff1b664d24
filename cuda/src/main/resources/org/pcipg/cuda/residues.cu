// The residue block of PooledSage. Its activations a are stored, and the normalised rows h are made where they are used.

// A residue's neighbours are targets[first] and on. Pooling shortens each list where it stands, so it needs no scan.
struct Contacts {
    Ints firsts, degrees, targets;
};

// What a pooling decided: each row's place among the kept or -1, and each row's smoothed score.
struct Choice {
    Ints places;
    Floats scores;
};

DEVICE int chain_of(Ints starts, int row) {
    int low = 0, high = starts.size() - 1;
    while (high - low > 1) {
        int middle = (low + high) / 2;
        if (starts[middle] <= row) low = middle;
        else high = middle;
    }
    return low;
}

// The mean of the neighbours' rows. Its transpose is the backward pass, and adds to out.
KERNEL neighbour_mean(Matrix out, Matrix x, Contacts contacts, int transposed) {
    Cell c(out);
    if (c.row >= out.rows) return;
    int first = contacts.firsts[c.row], degree = contacts.degrees[c.row];
    Eight sum;
    for (int arc = first; arc < first + degree; arc++) {
        int u = contacts.targets[arc];
        sum += x.load(u, c.column) * (1.0f / (transposed ? contacts.degrees[u] : degree));
    }
    out.store(c.row, c.column, sum, transposed);
}

DEVICE float normalised_dot(Matrix a, int row, Matrix map, Matrix other, int other_row) {
    Eight sum;
    for (int column = 0; column < a.columns; column += 8) {
        sum += Affine(map, column)(a.load(row, column)) * other.load(other_row, column);
    }
    return sum.sum();
}

KERNEL score(Floats raw, Matrix a, Matrix map, Matrix attention) {
    if (thread() < raw.size()) raw.set(thread(), normalised_dot(a, thread(), map, attention, 0));
}

// Multiplies by the normalised adjacency with loops, which is its own backward pass.
KERNEL smooth(Floats out, Floats x, Contacts contacts) {
    int v = thread();
    if (v >= out.size()) return;
    int first = contacts.firsts[v], degree = contacts.degrees[v];
    float norm = 1 / sqrtf(degree + 1), sum = x[v] * norm;
    for (int arc = first; arc < first + degree; arc++) {
        int u = contacts.targets[arc];
        sum += x[u] * (1 / sqrtf(contacts.degrees[u] + 1));
    }
    out.set(v, sum * norm);
}

// Orders all floats, NaN among them, so that exactly half of a chain is kept whatever its scores.
DEVICE int order(float value) {
    int bits = __float_as_int(value);
    return bits < 0 ? -(bits & 0x7fffffff) : bits;
}

// Each residue counts those that beat it. A warp reads the same score at once, which makes the square affordable.
KERNEL rank(Ints chosen, Floats scores, Ints starts) {
    int v = thread();
    if (v >= chosen.size()) return;
    int chain = chain_of(starts, v), from = starts[chain], to = starts[chain + 1];
    int own = order(scores[v]), better = 0;
    for (int u = from; u < to; u++) better += order(scores[u]) > own || (order(scores[u]) == own && u < v);
    chosen.set(v, better < (to - from + 1) / 2);
}

KERNEL place(Ints places, Ints kept, Ints chosen, Ints starts, Ints kept_starts) {
    int v = thread();
    if (v >= places.size()) return;
    int k = -1;
    if (chosen[v]) {
        int chain = chain_of(starts, v);
        k = kept_starts[chain];
        for (int u = starts[chain]; u < v; u++) k += chosen[u];
        kept.set(k, v);
    }
    places.set(v, k);
}

KERNEL induce(Contacts left, Contacts contacts, Ints kept, Ints places) {
    int k = thread();
    if (k >= kept.size()) return;
    int first = contacts.firsts[kept[k]], end = first + contacts.degrees[kept[k]], degree = 0;
    for (int arc = first; arc < end; arc++) {
        int u = places[contacts.targets[arc]];
        if (u >= 0) left.targets.set(first + degree++, u);
    }
    left.firsts.set(k, first);
    left.degrees.set(k, degree);
}

KERNEL pool(Matrix out, Matrix a, Matrix map, Ints kept, Floats scores) {
    Cell c(out);
    if (c.row >= out.rows) return;
    int v = kept[c.row];
    out.store(c.row, c.column, Affine(map, c.column)(a.load(v, c.column)) * tanhf(scores[v]));
}

KERNEL score_gradient(Floats d_scores, Matrix a, Matrix map, Choice choice, Matrix d_out) {
    int v = thread();
    if (v >= d_scores.size()) return;
    int k = choice.places[v];
    float gate = tanhf(choice.scores[v]);
    d_scores.set(v, k < 0 ? 0 : (1 - gate * gate) * normalised_dot(a, v, map, d_out, k));
}

// The gradient by h: through every row's score, and directly where the row was kept.
DEVICE Eight through_pooling(int v, int column, Choice choice, Floats d_raw, Eight attention, Matrix d_out) {
    int k = choice.places[v];
    return attention * d_raw[v] + (k < 0 ? Eight() : d_out.load(k, column) * tanhf(choice.scores[v]));
}

// The two sums of norm_sums, and the gradient by the attention.
KERNEL pool_sums(Matrix sums, Matrix a, Matrix map, Choice choice, Floats d_raw, Matrix attention, Matrix d_out) {
    Cell c(sums);
    int parts = sums.rows / 3;
    if (c.row >= parts) return;
    Affine norm(map, c.column);
    Eight direction = attention.load(0, c.column), plain, along, d_attention;
    for (int v = c.row; v < a.rows; v += parts) {
        Eight x = a.load(v, c.column), dh = through_pooling(v, c.column, choice, d_raw, direction, d_out);
        plain += dh;
        along += dh * (x - norm.centre);
        d_attention += norm(x) * d_raw[v];
    }
    sums.store(3 * c.row, c.column, plain);
    sums.store(3 * c.row + 1, c.column, along);
    sums.store(3 * c.row + 2, c.column, d_attention);
}

// Replaces a by the gradient before the ReLU.
KERNEL pool_gradient(Matrix a, Matrix map, Matrix back, Choice choice, Floats d_raw, Matrix attention, Matrix d_out) {
    Cell c(a);
    if (c.row >= a.rows) return;
    Eight x = a.load(c.row, c.column);
    Eight dh = through_pooling(c.row, c.column, choice, d_raw, attention.load(0, c.column), d_out);
    a.store(c.row, c.column, gated(through_norm(x, dh, map, back, c.column), x));
}

KERNEL chain_mean(Matrix out, Matrix x, Ints starts) {
    Cell c(out);
    if (c.row >= out.rows) return;
    int from = starts[c.row], to = starts[c.row + 1];
    Eight sum;
    for (int v = from; v < to; v++) sum += x.load(v, c.column);
    out.store(c.row, c.column, sum * (1.0f / (to - from)));
}

KERNEL chain_mean_gradient(Matrix dx, Matrix d_out, Ints starts) {
    Cell c(dx);
    if (c.row >= dx.rows) return;
    int chain = chain_of(starts, c.row);
    dx.store(c.row, c.column, d_out.load(chain, c.column) * (1.0f / (starts[chain + 1] - starts[chain])), true);
}
