package org.pcipg.run.answers;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.pcipg.calling.results.Candidate;
import org.pcipg.graph.Graph;
import org.pcipg.network.complexes.Overlaps;
import org.pcipg.run.Prediction;
import org.pcipg.run.store.StoredData;
import org.pcipg.statistics.Podium;

/** What lies around each protein of a run. An answer takes time in proportion to its partners. */
public final class Surroundings {
    private static final int NEAREST = 3;
    private static final int PARTNERS = 8;

    private final Graph graph;
    private final float[] weights;
    private final Overlaps homes;
    private final Overlaps nearMisses;
    private final int[] bestCandidates;

    public Surroundings(Prediction run) {
        graph = run.network().graph();
        weights = run.calls().weights();
        homes = new Overlaps(run.sets());
        nearMisses =
                new Overlaps(StoredData.map(run.selected(), c -> c.nearMisses().proteins()));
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
        Map<Integer, Double> pulls = new TreeMap<>();
        for (int arc = graph.start(protein); arc < graph.end(protein); arc++) {
            for (int place : homes.homes(graph.target(arc))) {
                pulls.merge(place, (double) weights[arc], Double::sum);
            }
        }
        Arrays.stream(nearMisses.homes(protein)).forEach(pulls::remove);
        Podium best = new Podium(NEAREST);
        pulls.forEach(best::offer);
        return best.entries();
    }
}
