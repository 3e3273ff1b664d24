package org.pcipg.evaluation;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Names;
import org.pcipg.network.Overlaps;

/** Takes the near-copies out of a reference, which no method could match one to one. */
public final class Thinning {
    private Thinning() {}

    /** Of the complexes with three or more members: keep the one that overlaps others most, drop those that match it, repeat. */
    public static ComplexList distinct(ComplexList reference, Names names) {
        List<int[]> sets = reference.numbered(names);
        Overlaps all = new Overlaps(sets);
        List<List<Overlaps.Overlap>> matches = sets.stream()
                .map(set -> all.with(set).stream()
                        .filter(o -> o.affinity() >= Overlaps.MATCH && all.get(o.index()).length >= 3)
                        .toList())
                .toList();
        BitSet left = new BitSet();
        IntStream.range(0, sets.size()).filter(i -> sets.get(i).length >= 3).forEach(left::set);
        IntToDoubleFunction overlap = i -> matches.get(i).stream()
                .filter(o -> left.get(o.index()))
                .mapToDouble(Overlaps.Overlap::affinity)
                .sum();

        // Overlaps only fall as complexes go, so a stale one is put back with its new value.
        record Bid(double overlap, int index) {}
        PriorityQueue<Bid> bids = new PriorityQueue<>(
                Comparator.comparingDouble((Bid bid) -> -bid.overlap).thenComparingInt(Bid::index));
        left.stream().forEach(i -> bids.add(new Bid(overlap.applyAsDouble(i), i)));
        BitSet kept = new BitSet();
        while (!bids.isEmpty()) {
            Bid bid = bids.remove();
            double now = overlap.applyAsDouble(bid.index);
            if (left.get(bid.index) && now < bid.overlap) {
                bids.add(new Bid(now, bid.index));
            } else if (left.get(bid.index)) {
                kept.set(bid.index);
                matches.get(bid.index).forEach(match -> left.clear(match.index()));
            }
        }
        return new ComplexList(
                reference.name(),
                kept.stream().mapToObj(reference.titles()::get).toList(),
                kept.stream().mapToObj(reference.complexes()::get).toList(),
                reference.sources());
    }
}
