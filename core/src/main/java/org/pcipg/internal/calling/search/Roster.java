package org.pcipg.internal.calling.search;

import java.util.ArrayList;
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

    /** By link: its two slots, and its arc from the higher protein to the lower. */
    final int[] firsts;

    final int[] seconds;
    final int[] arcs;

    Roster(Graph graph, List<int[]> seeds) {
        this.graph = graph;
        starts = new int[seeds.size() + 1];
        linkStarts = new int[starts.length];
        Ints first = new Ints();
        Ints second = new Ints();
        Ints linked = new Ints();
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
                        linked.add(arc);
                    }
                }
            }
            for (int protein : proteins) {
                scratch[protein] = 0;
            }
            prospects.add(new Prospect(seed, proteins));
            starts[prospects.size()] = start + proteins.length;
            linkStarts[prospects.size()] = linked.size();
        }
        firsts = first.toArray();
        seconds = second.toArray();
        arcs = linked.toArray();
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
