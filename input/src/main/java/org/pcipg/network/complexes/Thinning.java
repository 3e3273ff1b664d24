package org.pcipg.network.complexes;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Names;

/** Takes the near-copies out of a reference, which no method could match one to one. */
public final class Thinning {
    private Thinning() {}

    /** Of the complexes with three or more members: keep the one that overlaps others most, drop those that match it, repeat. */
    public static ComplexList distinct(ComplexList reference, Names names) {
        List<int[]> sets = reference.numbered(names);
        Overlaps all = new Overlaps(sets);
        List<List<Overlaps.Overlap>> matches = sets.stream()
                .map(set -> all.with(set).stream()
                        .filter(o -> o.matches() && all.get(o.index()).length >= 3)
                        .toList())
                .toList();
        BitSet left = new BitSet();
        IntStream.range(0, sets.size()).filter(i -> sets.get(i).length >= 3).forEach(left::set);
        double[] overlaps = matches.stream()
                .mapToDouble(some ->
                        some.stream().mapToDouble(Overlaps.Overlap::affinity).sum())
                .toArray();
        BitSet kept = new BitSet();
        for (int i : left.stream()
                .boxed()
                .sorted(Comparator.comparingDouble(c -> -overlaps[c]))
                .toList()) {
            if (left.get(i)) {
                kept.set(i);
                matches.get(i).forEach(match -> left.clear(match.index()));
            }
        }
        return new ComplexList(
                reference.name(),
                kept.stream().mapToObj(reference.titles()::get).toList(),
                kept.stream().mapToObj(reference.complexes()::get).toList(),
                reference.sources());
    }
}
