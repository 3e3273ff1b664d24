package org.pcipg.experiments;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.pcipg.model.Completion;
import org.pcipg.network.Names;
import org.pcipg.network.Network;
import org.pcipg.statistics.Seeds;

/** Predictions from a network with edges added or removed at random, scored on the whole one. */
final class RobustnessStudy {
    private static final List<Integer> PERCENTS = List.of(0, 5, 10, 20, -5, -10, -20);

    private RobustnessStudy() {}

    static Stream<Trial> trials(Subject subject) {
        return PERCENTS.stream().flatMap(percent -> {
            String change = Math.abs(percent) + (percent > 0 ? "% added" : "% removed");
            return subject.trials(percent == 0 ? "unchanged" : change, List.of(), (pcipg, seed) -> {
                Network changed = perturbed(subject.network, percent, seed);
                return subject.measures.of(() -> pcipg.predict(changed, subject.chainsOf(changed)));
            });
        });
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
        for (Completion.Edge edge : NewEdges.random(network.graph(), percent > 0 ? count : 0, seed)) {
            builder.add(
                    names.get(edge.first()),
                    names.get(edge.second()),
                    network.strength(random.nextInt(network.graph().arcCount())));
        }
        return builder.build();
    }
}
