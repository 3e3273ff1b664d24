package org.pcipg.run.answers;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.pcipg.calling.results.Candidate;
import org.pcipg.graph.Graph;
import org.pcipg.network.complexes.Overlaps;
import org.pcipg.run.Prediction;
import org.pcipg.statistics.Podium;

/** What lies around each protein of a run. An answer takes time in proportion to its partners. It serves one thread. */
public final class Surroundings {
    private static final int NEAREST = 3;
    private static final int PARTNERS = 8;

    private final Graph graph;
    private final float[] weights;
    private final Overlaps homes;
    private final Overlaps nearMisses;
    private final int[] bestCandidates;

    /** Scratch space, by a complex's place. */
    private final double[] pulls;

    public Surroundings(Prediction run) {
        graph = run.network().graph();
        weights = run.calls().weights();
        List<Candidate> listed = run.selected();
        homes = new Overlaps(listed.stream().map(Candidate::members).toList());
        nearMisses =
                new Overlaps(listed.stream().map(c -> c.nearMisses().proteins()).toList());
        pulls = new double[listed.size()];
        bestCandidates = new int[graph.size()];
        Arrays.fill(bestCandidates, -1);
        List<Candidate> candidates = run.calls().candidates();
        for (int c = candidates.size() - 1; c >= 0; c--) {
            for (int member : candidates.get(c).members()) {
                bestCandidates[member] = c;
            }
        }
    }

    /** The listed complexes. */
    public Overlaps homes() {
        return homes;
    }

    /** The near misses of each of them. */
    Overlaps nearMisses() {
        return nearMisses;
    }

    /** Returns the place of the best candidate that has a protein, listed or not, or -1. */
    public int bestCandidate(int protein) {
        return bestCandidates[protein];
    }

    /** Returns the arcs to its strongest partners, best first. */
    public int[] strongest(int protein) {
        Podium best = new Podium(PARTNERS);
        for (int arc = graph.start(protein); arc < graph.end(protein); arc++) {
            best.offer(arc, weights[arc]);
        }
        return best.entries();
    }

    /** Returns the places of the complexes that hold most of its weight, but for those that it nearly joined. */
    public int[] nearest(int protein) {
        BitSet touched = new BitSet();
        for (int arc = graph.start(protein); arc < graph.end(protein); arc++) {
            for (int place : homes.homes(graph.target(arc))) {
                pulls[place] += weights[arc];
                touched.set(place);
            }
        }
        Podium best = new Podium(NEAREST);
        for (int place = touched.nextSetBit(0); place >= 0; place = touched.nextSetBit(place + 1)) {
            if (Arrays.binarySearch(nearMisses.homes(protein), place) < 0) {
                best.offer(place, pulls[place]);
            }
            pulls[place] = 0;
        }
        return best.entries();
    }
}
