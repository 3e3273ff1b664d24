package org.pcipg.calling;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.pcipg.graph.Graph;
import org.pcipg.model.Fit;
import org.pcipg.network.Network;
import org.pcipg.network.Overlaps;
import org.pcipg.parallel.Workers;

/** Grows a cohesive set around each protein, on edges weighted by shared partners and the model's embeddings. */
public final class Growth {
    private static final int LARGEST = 100;

    private final Graph graph;
    private final float[] weights;
    private final double[] totals;

    private Growth(Network network, Fit fit) {
        graph = network.graph();
        weights = new float[graph.arcCount()];
        totals = new double[graph.size()];
        for (int v = 0; v < graph.size(); v++) {
            for (int arc = graph.start(v); arc < graph.end(v); arc++) {
                int u = graph.target(arc);
                double overlap = (shared(u, v) + 2) / Math.sqrt((graph.degree(u) + 1.0) * (graph.degree(v) + 1));
                weights[arc] = (float) (overlap * Math.max(0, fit.cosine(u, v)) * Math.sqrt(network.strength(arc)));
                totals[v] += weights[arc];
            }
        }
    }

    /** Returns the distinct sets, scored by the share of their weight that lies inside. */
    public static List<Candidate> candidates(Network network, Fit fit, Workers workers) {
        Growth growth = new Growth(network, fit);
        Set<Candidate> distinct = new TreeSet<>(Candidate.RANKING);
        distinct.addAll(workers.map(network.size(), growth::grow));
        return List.copyOf(distinct);
    }

    /** Takes the good candidates in order, passing over near-copies of those already taken. */
    public static List<Candidate> select(List<Candidate> ranked) {
        Overlaps taken = new Overlaps(List.of());
        List<Candidate> selected = new ArrayList<>();
        for (Candidate candidate : ranked) {
            int[] members = candidate.members();
            if (members.length >= 3
                    && candidate.score() >= 0.25
                    && taken.with(members).stream()
                            .allMatch(o -> o.affinity() < Overlaps.MATCH && 3 * o.shared() <= 2 * members.length)) {
                taken.add(members);
                selected.add(candidate);
            }
        }
        return selected;
    }

    private int shared(int u, int v) {
        if (graph.degree(u) > graph.degree(v)) {
            return shared(v, u);
        }
        return (int) IntStream.range(graph.start(u), graph.end(u))
                .filter(arc -> graph.arc(v, graph.target(arc)) >= 0)
                .count();
    }

    private Candidate grow(int seed) {
        Set<Integer> members = new TreeSet<>();
        Map<Integer, Double> links = new HashMap<>(Map.of(seed, 0.0));
        double inside = 0;
        double total = 0;
        for (int next = seed; next >= 0 && members.size() < LARGEST; ) {
            members.add(next);
            inside += requireNonNull(links.remove(next));
            total += totals[next];
            for (int arc = graph.start(next); arc < graph.end(next); arc++) {
                if (!members.contains(graph.target(arc))) {
                    links.merge(graph.target(arc), (double) weights[arc], Double::sum);
                }
            }
            next = -1;
            double best = members.size() < 2 ? 0 : quality(inside, total, members.size());
            for (Map.Entry<Integer, Double> link : links.entrySet()) {
                double quality = quality(inside + link.getValue(), total + totals[link.getKey()], members.size() + 1);
                if (quality > best) {
                    best = quality;
                    next = link.getKey();
                }
            }
        }
        int[] sorted = members.stream().mapToInt(v -> v).toArray();
        Cohesion cohesion = Cohesion.of(graph, weights, sorted);
        return new Candidate(sorted, (float) (cohesion.inside() / (cohesion.inside() + cohesion.boundary() + 1)));
    }

    private static double quality(double inside, double total, int size) {
        return inside / (total - inside + size) / Math.pow(size - 1, 0.3);
    }
}
