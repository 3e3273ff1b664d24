package org.pcipg.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.pcipg.parallel.Lazy;

/**
 * An immutable undirected graph on the vertices {@code 0..size-1}, in compressed rows.
 *
 * <p>An edge is stored as two <em>arcs</em>, one from each end. The arcs of {@code v} are numbered from {@code
 * start(v)} up to {@code end(v)}, in order of their targets, so data on edges lives in arrays indexed by arc.
 */
public final class Graph {
    private final int[] starts;
    private final int[] targets;
    private final Lazy<int[]> reverseArcs = new Lazy<>(this::transposed);

    private Graph(int[] starts, int[] targets) {
        this.starts = starts;
        this.targets = targets;
    }

    /** Builds a graph from {@code u0, v0, u1, v1, ...} in any order. Repeated edges and loops are left out. */
    public static Graph of(int size, int[] ends) {
        int[] starts = new int[size + 1];
        for (int end : ends) {
            starts[end + 1]++;
        }
        for (int v = 0; v < size; v++) {
            starts[v + 1] += starts[v];
        }
        int[] next = starts.clone();
        int[] unordered = new int[ends.length];
        for (int i = 0; i < ends.length; i++) {
            unordered[next[ends[i]]++] = ends[i ^ 1];
        }
        // Transposing a symmetric matrix sorts its rows, in linear time.
        next = starts.clone();
        int[] sorted = new int[ends.length];
        for (int v = 0; v < size; v++) {
            for (int arc = starts[v]; arc < starts[v + 1]; arc++) {
                sorted[next[unordered[arc]]++] = v;
            }
        }
        int[] distinctStarts = new int[size + 1];
        int count = 0;
        for (int v = 0; v < size; v++) {
            int previous = -1;
            for (int arc = starts[v]; arc < starts[v + 1]; arc++) {
                int target = sorted[arc];
                if (target != v && target != previous) {
                    sorted[count++] = target;
                }
                previous = target;
            }
            distinctStarts[v + 1] = count;
        }
        return new Graph(distinctStarts, count == sorted.length ? sorted : Arrays.copyOf(sorted, count));
    }

    public int size() {
        return starts.length - 1;
    }

    public int arcCount() {
        return starts[size()];
    }

    public int start(int vertex) {
        return starts[vertex];
    }

    public int end(int vertex) {
        return starts[vertex + 1];
    }

    public int degree(int vertex) {
        return starts[vertex + 1] - starts[vertex];
    }

    public int target(int arc) {
        return targets[arc];
    }

    public int source(int arc) {
        return targets[reverseArcs()[arc]];
    }

    /** Returns the arc between two vertices, or a negative number where there is none. */
    public int arc(int from, int to) {
        return Arrays.binarySearch(targets, start(from), end(from), to);
    }

    /** Returns, for each arc, the arc that runs the other way. The array must not be changed. */
    public int[] reverseArcs() {
        return reverseArcs.get();
    }

    private int[] transposed() {
        int[] next = starts.clone();
        int[] reverse = new int[arcCount()];
        for (int arc = 0; arc < reverse.length; arc++) {
            reverse[arc] = next[targets[arc]]++;
        }
        return reverse;
    }

    /** Returns the graph among the given ascending vertices, numbered by their place in that array. */
    public Graph induced(int[] vertices) {
        int[] place = new int[size()];
        Arrays.fill(place, -1);
        int most = 0;
        for (int i = 0; i < vertices.length; i++) {
            place[vertices[i]] = i;
            most += degree(vertices[i]);
        }
        int[] keptStarts = new int[vertices.length + 1];
        int[] kept = new int[most];
        int count = 0;
        for (int i = 0; i < vertices.length; i++) {
            for (int arc = start(vertices[i]); arc < end(vertices[i]); arc++) {
                kept[count] = place[targets[arc]];
                count += ~kept[count] >>> 31; // a branch here would be a coin toss for the predictor
            }
            keptStarts[i + 1] = count;
        }
        return new Graph(keptStarts, kept);
    }

    /** Returns the graph of the marked arcs. The two arcs of an edge must be marked alike. */
    public Graph keeping(boolean[] marked) {
        int wanted = 0;
        for (boolean mark : marked) {
            wanted += mark ? 1 : 0;
        }
        if (wanted == arcCount()) {
            return this;
        }
        int[] keptStarts = new int[starts.length];
        int[] kept = new int[wanted + 1];
        int count = 0;
        for (int v = 0; v < size(); v++) {
            for (int arc = starts[v], end = starts[v + 1]; arc < end; arc++) {
                kept[count] = targets[arc];
                count += marked[arc] ? 1 : 0;
            }
            keptStarts[v + 1] = count;
        }
        return new Graph(keptStarts, kept);
    }

    /** Returns the edges of this graph and of another on the same vertices. */
    public Graph union(Graph other) {
        int[] bothStarts = new int[starts.length];
        int[] both = new int[arcCount() + other.arcCount()];
        for (int v = 0, count = 0; v < size(); bothStarts[++v] = count) {
            for (int own = start(v), end = end(v), theirs = other.start(v), last = other.end(v);
                    own < end || theirs < last; ) {
                int order = own == end ? 1 : theirs == last ? -1 : targets[own] - other.targets[theirs];
                both[count++] = order <= 0 ? targets[own++] : other.targets[theirs];
                theirs += order >= 0 ? 1 : 0;
            }
        }
        return new Graph(bothStarts, both);
    }

    /** Returns this graph among more vertices, with its own at the given ascending places. The arcs keep their numbers. */
    public Graph spread(int[] places, int size) {
        int[] moved = new int[size + 1];
        for (int v = 0; v < places.length; v++) {
            moved[places[v] + 1] = degree(v);
        }
        for (int v = 0; v < size; v++) {
            moved[v + 1] += moved[v];
        }
        return new Graph(
                moved, Arrays.stream(targets, 0, arcCount()).map(v -> places[v]).toArray());
    }

    /** Returns this graph with one more arc at every vertex, to itself. */
    public Graph withLoops() {
        int[] loopedStarts = new int[starts.length];
        int[] looped = new int[arcCount() + size()];
        for (int v = 0; v < size(); v++) {
            int place = -arc(v, v) - 1;
            System.arraycopy(targets, start(v), looped, start(v) + v, place - start(v));
            looped[place + v] = v;
            System.arraycopy(targets, place, looped, place + v + 1, end(v) - place);
            loopedStarts[v + 1] = end(v) + v + 1;
        }
        return new Graph(loopedStarts, looped);
    }

    /** Marks both arcs of a random share of the edges, for {@link #keeping}. */
    public boolean[] randomEdges(double share, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        int[] reverse = reverseArcs();
        boolean[] marked = new boolean[reverse.length];
        for (int arc = 0; arc < marked.length; arc++) {
            marked[arc] = arc < reverse[arc] ? random.nextDouble() < share : marked[reverse[arc]];
        }
        return marked;
    }

    /** Returns the share of the given vertices' pairs that are joined. */
    public double density(int[] vertices) {
        int edges = 0;
        for (int i = 0; i < vertices.length; i++) {
            for (int j = 0; j < i; j++) {
                edges += arc(vertices[i], vertices[j]) >= 0 ? 1 : 0;
            }
        }
        return 2.0 * edges / (vertices.length * (vertices.length - 1.0));
    }

    /** Returns the vertices of each connected piece, ascending. */
    public List<int[]> components() {
        List<int[]> pieces = new ArrayList<>();
        boolean[] seen = new boolean[size()];
        int[] queue = new int[size()];
        for (int root = 0; root < size(); root++) {
            if (!seen[root]) {
                seen[root] = true;
                queue[0] = root;
                int count = 1;
                for (int i = 0; i < count; i++) {
                    for (int arc = start(queue[i]); arc < end(queue[i]); arc++) {
                        if (!seen[targets[arc]]) {
                            seen[targets[arc]] = true;
                            queue[count++] = targets[arc];
                        }
                    }
                }
                pieces.add(Arrays.stream(queue, 0, count).sorted().toArray());
            }
        }
        return pieces;
    }
}
