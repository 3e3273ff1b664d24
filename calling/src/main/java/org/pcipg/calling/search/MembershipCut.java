package org.pcipg.calling.search;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pcipg.graph.Graph;
import org.pcipg.model.Fit;
import org.pcipg.network.complexes.Overlaps;
import org.pcipg.parallel.Workers;

/**
 * The paper's other way to call (Algorithm 1): a column's proteins above a cut-off form a set, and sets that nearly
 * coincide are merged. The paper gives neither number. Memberships have no scale of their own, so our cut-off is in
 * standard deviations of the column; and since one column serves several complexes, each connected piece is a set.
 */
public final class MembershipCut {
    private static final double DEVIATIONS = 1.5;
    private static final int LARGEST = 250;

    private MembershipCut() {}

    public static List<int[]> sets(Graph graph, Fit fit, Workers workers) {
        return merged(fit.mapMemberships(workers, column -> ofColumn(graph, column)).stream()
                .flatMap(List::stream)
                .toList());
    }

    static List<int[]> ofColumn(Graph graph, float[] column) {
        double mean =
                IntStream.range(0, column.length).mapToDouble(p -> column[p]).sum() / column.length;
        double squares = IntStream.range(0, column.length)
                .mapToDouble(p -> (column[p] - mean) * (column[p] - mean))
                .sum();
        double cut = mean + DEVIATIONS * Math.sqrt(squares / column.length);
        int[] above =
                IntStream.range(0, column.length).filter(p -> column[p] > cut).toArray();
        return graph.induced(above).components().stream()
                .filter(piece -> piece.length >= 2 && piece.length <= LARGEST)
                .map(piece -> Arrays.stream(piece).map(i -> above[i]).toArray())
                .toList();
    }

    /** Each set, the commonest first, joins the closest earlier one if they match. A group keeps what half of it has. */
    static List<int[]> merged(List<int[]> sets) {
        Map<int[], Long> counts = sets.stream()
                .collect(
                        Collectors.groupingBy(set -> set, () -> new TreeMap<>(Arrays::compare), Collectors.counting()));
        Overlaps founders = new Overlaps(List.of());
        List<List<int[]>> groups = new ArrayList<>();
        Comparator<int[]> order = Comparator.<int[], Boolean>comparing(set -> set.length == 2)
                .thenComparing(set -> -requireNonNull(counts.get(set)));
        for (int[] set : sets.stream().sorted(order).toList()) {
            int home = founders.closest(set)
                    .filter(o -> o.affinity() >= Overlaps.MATCH)
                    .map(Overlaps.Overlap::index)
                    .orElse(groups.size());
            if (home == groups.size()) {
                founders.add(set);
                groups.add(new ArrayList<>(List.of(set)));
            } else if (set.length > 2) {
                groups.get(home).add(set);
            }
        }
        Set<int[]> merged = new TreeSet<>(Arrays::compare);
        groups.stream()
                .map(MembershipCut::majority)
                .filter(set -> set.length >= 2)
                .forEach(merged::add);
        return List.copyOf(merged);
    }

    private static int[] majority(List<int[]> group) {
        Map<Integer, Integer> votes = new TreeMap<>();
        group.forEach(set -> Arrays.stream(set).forEach(protein -> votes.merge(protein, 1, Integer::sum)));
        votes.values().removeIf(count -> 2 * count < group.size());
        return votes.keySet().stream().mapToInt(protein -> protein).toArray();
    }
}
