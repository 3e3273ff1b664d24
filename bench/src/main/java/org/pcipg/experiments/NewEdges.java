package org.pcipg.experiments;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.pcipg.graph.Graph;
import org.pcipg.model.Completion;
import org.pcipg.network.Names;
import org.pcipg.network.Network;
import org.pcipg.statistics.Seeds;

/** Pairs that a graph lacks, chosen without the model. Each edge's cosine is the score that chose it. */
final class NewEdges {
    private NewEdges() {}

    /** Draws so many uniformly, or all that there are. */
    static List<Completion.Edge> random(Graph graph, int count, long seed) {
        long absent = ((long) graph.size() * (graph.size() - 1) - graph.arcCount()) / 2;
        Random random = new Random(Seeds.of(seed, "new edges", 0));
        Set<Completion.Edge> drawn = new LinkedHashSet<>();
        while (drawn.size() < Math.min(count, absent)) {
            int u = random.nextInt(graph.size());
            int v = random.nextInt(graph.size());
            if (u < v && graph.arc(u, v) < 0) {
                drawn.add(new Completion.Edge(u, v, 0));
            }
        }
        return List.copyOf(drawn);
    }

    /** The best by the index of Adamic and Adar (2003): the sum over shared partners of one over their log degree. */
    static List<Completion.Edge> adamicAdar(Graph graph, int count) {
        PriorityQueue<Completion.Edge> best = new PriorityQueue<>(Completion.WORST_FIRST);
        float[] scores = new float[graph.size()];
        for (int u = 0; u < graph.size(); u++) {
            IntStream.Builder reached = IntStream.builder();
            for (int arc = graph.start(u); arc < graph.end(u); arc++) {
                int shared = graph.target(arc);
                float worth = (float) (1 / Math.log(graph.degree(shared)));
                for (int next = graph.end(shared) - 1; graph.target(next) > u; next--) {
                    if (scores[graph.target(next)] == 0) {
                        reached.add(graph.target(next));
                    }
                    scores[graph.target(next)] += worth;
                }
            }
            for (int v : reached.build().toArray()) {
                if ((best.size() < count
                                || (count > 0 && scores[v] > best.element().cosine()))
                        && graph.arc(u, v) < 0) {
                    best.add(new Completion.Edge(u, v, scores[v]));
                    if (best.size() > count) {
                        best.remove();
                    }
                }
                scores[v] = 0;
            }
        }
        return best.stream().sorted(Completion.WORST_FIRST.reversed()).toList();
    }

    /** A false edge gets the strength of a random true one, so that nothing gives it away. */
    static Network perturbed(Network network, int percent, long seed) {
        Names names = network.names();
        int count = (int) Math.round(network.edgeCount() * Math.abs(percent) / 100.0);
        Random random = new Random(Seeds.of(seed, "perturbation", percent));
        List<int[]> edges = new ArrayList<>();
        network.forEachEdge((u, v, arc) -> edges.add(new int[] {u, v, arc}));
        Collections.shuffle(edges, random);
        Network.Builder builder = Network.builder();
        for (int[] edge : edges.subList(percent < 0 ? count : 0, edges.size())) {
            builder.add(names.get(edge[0]), names.get(edge[1]), network.strength(edge[2]));
        }
        for (Completion.Edge edge : random(network.graph(), percent > 0 ? count : 0, seed)) {
            builder.add(
                    names.get(edge.first()),
                    names.get(edge.second()),
                    network.strength(random.nextInt(network.graph().arcCount())));
        }
        return builder.build();
    }
}
