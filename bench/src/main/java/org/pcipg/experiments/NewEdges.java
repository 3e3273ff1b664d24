package org.pcipg.experiments;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.pcipg.graph.Graph;
import org.pcipg.model.Completion;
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
}
