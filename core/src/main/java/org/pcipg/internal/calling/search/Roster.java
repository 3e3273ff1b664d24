package org.pcipg.internal.calling.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.pcipg.internal.base.graph.Graph;
import org.pcipg.internal.base.graph.Ints;
import org.pcipg.internal.base.parallel.Workers;
import org.pcipg.internal.calling.evidence.Prospect;

/**
 * The entries of the membership matrix that may be above zero. A column is one seed, and has a <em>slot</em> for each of
 * its members and for each outsider that touches it enough. A <em>link</em> is an edge between two slots of a column.
 */
final class Roster {
    private static final int FEWEST_TOUCHED = 2;
    private static final double LEAST_SHARE_TOUCHED = 0.15;

    final Graph graph;
    final List<Prospect> prospects = new ArrayList<>();

    /** By column, its first slot. The seed's members come first. */
    final int[] starts;

    /** By column, its first link. */
    final int[] linkStarts;

    /** By link: its two slots, and its edge's place in {@link #arcs}. */
    final int[] firsts;

    final int[] seconds;
    final int[] edges;

    /** Each edge that is a link in some column, as its arc from the higher protein to the lower, and its two ends. */
    final int[] arcs;

    final int[] highs;
    final int[] lows;

    /** The same arcs, as a set. */
    final BitSet linked = new BitSet();

    /** A column's proteins, and for each link the places of its ends among them and its arc. */
    private record Column(Prospect prospect, int[] links) {}

    Roster(Graph graph, List<int[]> seeds, Workers workers) {
        this.graph = graph;
        List<Column> columns = workers.map(seeds, () -> new int[graph.size()], this::column);
        starts = new int[seeds.size() + 1];
        linkStarts = new int[starts.length];
        for (int c = 0; c < seeds.size(); c++) {
            prospects.add(columns.get(c).prospect);
            starts[c + 1] = starts[c] + prospects.get(c).proteins().length;
            linkStarts[c + 1] = linkStarts[c] + columns.get(c).links.length / 3;
        }
        firsts = new int[linkStarts[seeds.size()]];
        seconds = new int[firsts.length];
        edges = new int[firsts.length];
        for (int c = 0, link = 0; c < seeds.size(); c++) {
            int[] links = columns.get(c).links;
            for (int i = 0; i < links.length; i += 3, link++) {
                firsts[link] = starts[c] + links[i];
                seconds[link] = starts[c] + links[i + 1];
                edges[link] = links[i + 2]; // its arc, until the edges are numbered
                linked.set(links[i + 2]);
            }
        }
        arcs = new int[linked.cardinality()];
        highs = new int[arcs.length];
        lows = new int[arcs.length];
        numberEdges();
    }

    private void numberEdges() {
        int[] firstEdges = new int[graph.size() + 1];
        for (int u = 0, edge = 0, arc = linked.nextSetBit(0); u < graph.size(); firstEdges[++u] = edge) {
            for (; arc >= 0 && arc < graph.end(u); arc = linked.nextSetBit(arc + 1)) {
                arcs[edge] = arc;
                highs[edge] = u;
                lows[edge++] = graph.target(arc);
            }
        }
        for (int column = 0; column < columns(); column++) {
            for (int link = linkStarts[column]; link < linkStarts[column + 1]; link++) {
                int u = prospects.get(column).proteins()[firsts[link] - starts[column]];
                edges[link] = Arrays.binarySearch(arcs, firstEdges[u], firstEdges[u + 1], edges[link]);
            }
        }
    }

    private Column column(int[] seed, int[] scratch) {
        int[] proteins = around(seed, scratch);
        for (int i = 0; i < proteins.length; i++) {
            scratch[proteins[i]] = i + 1;
        }
        Ints links = new Ints();
        for (int i = 0; i < proteins.length; i++) {
            int u = proteins[i];
            for (int arc = graph.start(u), end = graph.end(u); arc < end && graph.target(arc) < u; arc++) {
                if (scratch[graph.target(arc)] > 0) {
                    links.add(i).add(scratch[graph.target(arc)] - 1).add(arc);
                }
            }
        }
        for (int protein : proteins) {
            scratch[protein] = 0;
        }
        return new Column(new Prospect(seed, proteins), links.toArray());
    }

    /** Returns the seed and its outsiders. The counts are left at zero, as they were found. */
    private int[] around(int[] seed, int[] touches) {
        int needed = Math.max(FEWEST_TOUCHED, (int) Math.ceil(LEAST_SHARE_TOUCHED * seed.length));
        Ints proteins = new Ints();
        for (int member : seed) {
            proteins.add(member);
            touches[member] = needed;
        }
        for (int member : seed) {
            for (int arc = graph.start(member), end = graph.end(member); arc < end; arc++) {
                if (++touches[graph.target(arc)] == needed) {
                    proteins.add(graph.target(arc));
                }
            }
        }
        for (int member : seed) {
            touches[member] = 0;
            for (int arc = graph.start(member), end = graph.end(member); arc < end; arc++) {
                touches[graph.target(arc)] = 0;
            }
        }
        return proteins.toArray();
    }

    int columns() {
        return prospects.size();
    }

    int slots() {
        return starts[columns()];
    }

    /** The slot after the last of a column's seed. */
    int seedEnd(int column) {
        return starts[column] + prospects.get(column).seed().length;
    }
}
