package org.pcipg.internal.calling.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.pcipg.internal.base.graph.Graph;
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

    /** By link: its two slots, and its arc from the lower protein to the higher. */
    final int[] firsts;

    final int[] seconds;
    final int[] arcs;

    Roster(Graph graph, List<int[]> seeds) {
        this.graph = graph;
        starts = new int[seeds.size() + 1];
        IntStream.Builder first = IntStream.builder();
        IntStream.Builder second = IntStream.builder();
        IntStream.Builder linked = IntStream.builder();
        int[] scratch = new int[graph.size()];
        for (int[] seed : seeds) {
            int start = starts[prospects.size()];
            int[] proteins = around(seed, scratch);
            prospects.add(new Prospect(seed, proteins));
            starts[prospects.size()] = start + proteins.length;
            for (int i = 0; i < proteins.length; i++) {
                scratch[proteins[i]] = i + 1;
            }
            for (int i = 0; i < proteins.length; i++) {
                for (int arc = graph.end(proteins[i]) - 1;
                        arc >= graph.start(proteins[i]) && graph.target(arc) > proteins[i];
                        arc--) {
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
        }
        firsts = first.build().toArray();
        seconds = second.build().toArray();
        arcs = linked.build().toArray();
    }

    /** Returns the seed and its outsiders. The counts are left at zero, as they were found. */
    private int[] around(int[] seed, int[] touches) {
        int needed = Math.max(FEWEST_TOUCHED, (int) Math.ceil(LEAST_SHARE_TOUCHED * seed.length));
        IntStream.Builder proteins = IntStream.builder();
        Arrays.stream(seed).forEach(proteins);
        for (int member : seed) {
            for (int arc = graph.start(member); arc < graph.end(member); arc++) {
                if (++touches[graph.target(arc)] == needed && Arrays.binarySearch(seed, graph.target(arc)) < 0) {
                    proteins.add(graph.target(arc));
                }
            }
        }
        for (int member : seed) {
            for (int arc = graph.start(member); arc < graph.end(member); arc++) {
                touches[graph.target(arc)] = 0;
            }
        }
        return proteins.build().toArray();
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

    /** Returns the column of a slot. */
    int column(int slot) {
        int place = Arrays.binarySearch(starts, slot);
        return place >= 0 ? place : -place - 2;
    }
}
