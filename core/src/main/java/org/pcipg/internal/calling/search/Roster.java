package org.pcipg.internal.calling.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.pcipg.internal.base.graph.Graph;
import org.pcipg.internal.base.graph.Ints;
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

    Roster(Graph graph, List<int[]> seeds) {
        this.graph = graph;
        starts = new int[seeds.size() + 1];
        linkStarts = new int[starts.length];
        Ints first = new Ints();
        Ints second = new Ints();
        Ints links = new Ints();
        int[] scratch = new int[graph.size()];
        for (int[] seed : seeds) {
            int start = starts[prospects.size()];
            int[] proteins = around(seed, scratch);
            for (int i = 0; i < proteins.length; i++) {
                scratch[proteins[i]] = i + 1;
            }
            for (int i = 0; i < proteins.length; i++) {
                int u = proteins[i];
                for (int arc = graph.start(u), end = graph.end(u); arc < end && graph.target(arc) < u; arc++) {
                    if (scratch[graph.target(arc)] > 0) {
                        first.add(start + i);
                        second.add(start + scratch[graph.target(arc)] - 1);
                        links.add(arc);
                        linked.set(arc);
                    }
                }
            }
            for (int protein : proteins) {
                scratch[protein] = 0;
            }
            prospects.add(new Prospect(seed, proteins));
            starts[prospects.size()] = start + proteins.length;
            linkStarts[prospects.size()] = links.size();
        }
        firsts = first.toArray();
        seconds = second.toArray();
        arcs = new int[linked.cardinality()];
        highs = new int[arcs.length];
        lows = new int[arcs.length];
        int[] firstEdges = new int[graph.size() + 1];
        for (int u = 0, edge = 0, arc = linked.nextSetBit(0); u < graph.size(); firstEdges[++u] = edge) {
            for (; arc >= 0 && arc < graph.end(u); arc = linked.nextSetBit(arc + 1)) {
                arcs[edge] = arc;
                highs[edge] = u;
                lows[edge++] = graph.target(arc);
            }
        }
        edges = links.toArray();
        for (int column = 0; column < columns(); column++) {
            for (int link = linkStarts[column]; link < linkStarts[column + 1]; link++) {
                int u = prospects.get(column).proteins()[firsts[link] - starts[column]];
                edges[link] = Arrays.binarySearch(arcs, firstEdges[u], firstEdges[u + 1], edges[link]);
            }
        }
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
