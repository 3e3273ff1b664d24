package org.pcipg.network.complexes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Names;

/** Takes the near-copies out of a reference, which no method could match one to one. */
public final class Thinning {
    private Thinning() {}

    /** Of the complexes with three or more members: keep the one that overlaps others most, drop those that match it, repeat. */
    public static ComplexList distinct(ComplexList reference, Names names) {
        List<int[]> sets = reference.numbered(names);
        Overlaps all = new Overlaps(sets);
        Predicate<Overlaps.Overlap> copy = other -> other.matches() && all.get(other.index()).length >= 3;
        IntFunction<Stream<Overlaps.Overlap>> copies =
                c -> all.with(sets.get(c)).stream().filter(copy);
        double[] overlaps = new double[sets.size()];
        Arrays.setAll(
                overlaps,
                c -> copies.apply(c).mapToDouble(Overlaps.Overlap::affinity).sum());
        List<Integer> order =
                new ArrayList<>(IntStream.range(0, sets.size()).boxed().toList());
        order.sort(Comparator.comparingDouble(c -> -overlaps[c]));
        BitSet kept = new BitSet();
        for (int c : order) {
            kept.set(c, sets.get(c).length >= 3 && copies.apply(c).noneMatch(other -> kept.get(other.index())));
        }
        List<String> titles = kept.stream().mapToObj(reference.titles()::get).toList();
        List<Set<String>> complexes =
                kept.stream().mapToObj(reference.complexes()::get).toList();
        return new ComplexList(reference.name(), titles, complexes, reference.sources());
    }
}
