package org.pcipg.comparison;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Asks whether the members that elute together in one condition still do in another. Between true replicates a good
 * profile now and then turns into quite another, far more often than any smooth error would have it. So a fall in
 * likeness is ranked among those of decoys: proteins outside the complexes, about as abundant, each with as many others
 * that happen to elute with it. Real changes among the decoys make the test cautious, and never bold.
 */
final class ElutionRecurrence implements Recurrence {
    /** Two proteins are a pair at this correlation or above. */
    static final double TOGETHER = 0.8;

    /** Decoys have so many partners. A test takes the most that it has itself, as fewer are noisier. */
    private static final int[] PARTNERS = {1, 2, 4, 8};

    /** The ranks of abundance at which the classes of decoy begin. */
    private static final double[] CLASSES = {0, 0.15, 0.4};

    /** So many proteins are tried as a decoy's partners. */
    private static final int TRIES = 400;

    /**
     * What became of some pairs.
     *
     * @param pairs how many the first condition has, among the proteins that the second measured
     * @param unmeasured how many more it has
     * @param kept how many of those the second has too
     * @param again how many the second has in all
     * @param fall the mean fall in correlation of the first condition's
     * @param abundance their mean rank, by each one's scarcer end in its poorer condition
     */
    private record Fate(int pairs, int unmeasured, int kept, int again, double fall, double abundance) {}

    /** The decoys of one size and class: their falls, ascending, and the share of their pairs that was kept. */
    private record Decoys(double[] falls, double kept) {
        static Decoys of(List<Fate> fates) {
            return new Decoys(
                    fates.stream().mapToDouble(Fate::fall).sorted().toArray(),
                    (fates.stream().mapToDouble(Fate::kept).sum() + 1)
                            / (fates.stream().mapToDouble(Fate::pairs).sum() + 2));
        }

        double pValue(double fall) {
            int place = Arrays.binarySearch(falls, Math.nextDown(fall));
            return (falls.length - (place < 0 ? -place - 1 : place) + 1.0) / (falls.length + 1);
        }
    }

    private final Correlations from;
    private final Correlations to;
    private final int[] there;
    private final List<List<Decoys>> ofSubunits = new ArrayList<>();
    private final List<List<Decoys>> ofComplexes = new ArrayList<>();

    ElutionRecurrence(Correlations from, Correlations to, List<List<String>> compared) {
        this.from = from;
        this.to = to;
        there = from.names().list().stream()
                .mapToInt(name -> from.find(name) < 0 ? -1 : to.find(name))
                .toArray();
        List<int[]> groups = groups(compared);
        for (int partners : PARTNERS) {
            List<List<Fate>> fates = groups.stream()
                    .filter(group -> group.length > partners)
                    .map(group -> Arrays.copyOf(group, partners + 1))
                    .map(group ->
                            fates(group, Arrays.stream(group).map(u -> there[u]).toArray()))
                    .toList();
            ofComplexes.add(byClass(fates.stream().map(all -> all.get(0)).toList()));
            ofSubunits.add(byClass(fates.stream().map(all -> all.get(1)).toList()));
        }
    }

    /** Returns each outsider, followed by some that elute with it in the first condition. */
    private List<int[]> groups(List<List<String>> compared) {
        BitSet members = new BitSet();
        compared.stream()
                .flatMap(List::stream)
                .mapToInt(from::find)
                .filter(u -> u >= 0)
                .forEach(members::set);
        int[] outsiders = IntStream.range(0, there.length)
                .filter(u -> there[u] >= 0 && !members.get(u))
                .toArray();
        SplittableRandom random = new SplittableRandom(1);
        return Arrays.stream(outsiders)
                .mapToObj(u -> IntStream.concat(
                                IntStream.of(u),
                                random.ints(TRIES, 0, outsiders.length)
                                        .map(place -> outsiders[place])
                                        .filter(v -> v != u && from.likeness(u, v) >= TOGETHER))
                        .distinct()
                        .limit(PARTNERS[PARTNERS.length - 1] + 1)
                        .toArray())
                .toList();
    }

    private static List<Decoys> byClass(List<Fate> fates) {
        return IntStream.range(0, CLASSES.length)
                .mapToObj(own -> Decoys.of(fates.stream()
                        .filter(fate -> fate.pairs > 0 && classOf(fate) == own)
                        .toList()))
                .toList();
    }

    private static int classOf(Fate fate) {
        return (int) Arrays.stream(CLASSES)
                        .filter(start -> fate.abundance >= start)
                        .count()
                - 1;
    }

    /** Returns the fate of the whole set, and then each member's. It takes their numbers in both conditions. */
    private List<Fate> fates(int[] first, int[] second) {
        int[] pairs = new int[first.length + 1];
        int[] unmeasured = new int[pairs.length];
        int[] kept = new int[pairs.length];
        int[] again = new int[pairs.length];
        double[] falls = new double[pairs.length];
        double[] abundances = new double[pairs.length];
        for (int i = 0; i < first.length; i++) {
            for (int j = 0; j < i; j++) {
                double before = from.likeness(first[i], first[j]);
                double after = to.likeness(second[i], second[j]);
                for (int place : new int[] {0, i + 1, j + 1}) {
                    again[place] += after >= TOGETHER ? 1 : 0;
                    if (before >= TOGETHER && Double.isNaN(after)) {
                        unmeasured[place]++;
                    } else if (before >= TOGETHER) {
                        pairs[place]++;
                        kept[place] += after >= TOGETHER ? 1 : 0;
                        falls[place] += before - after;
                        abundances[place] += Math.min(abundance(first[i]), abundance(first[j]));
                    }
                }
            }
        }
        return IntStream.range(0, pairs.length)
                .mapToObj(i -> new Fate(
                        pairs[i], unmeasured[i], kept[i], again[i], falls[i] / pairs[i], abundances[i] / pairs[i]))
                .toList();
    }

    private double abundance(int protein) {
        return Math.min(from.abundance(protein), to.abundance(there[protein]));
    }

    @Override
    public Outcome of(List<String> members) {
        int[] first = members.stream().mapToInt(from::find).toArray();
        int[] second = IntStream.range(0, first.length)
                .map(i -> first[i] < 0 ? to.find(members.get(i)) : there[first[i]])
                .toArray();
        List<Fate> fates = fates(first, second);
        List<Fate> subunits = fates.subList(1, fates.size());
        int tied = (int) subunits.stream().filter(fate -> fate.pairs > 0).count();
        return new Outcome(
                tally(fates.get(0), ofComplexes, tied - 1, APART, false),
                IntStream.range(0, first.length)
                        .mapToObj(i -> tally(
                                subunits.get(i),
                                ofSubunits,
                                subunits.get(i).pairs,
                                GONE,
                                Math.min(first[i], second[i]) >= 0))
                        .toList());
    }

    private static Tally tally(Fate fate, List<List<Decoys>> all, int partners, double share, boolean inBoth) {
        if (fate.pairs == 0) {
            return new Tally(fate.again, 0, inBoth && fate.unmeasured == 0, Surprise.NONE);
        }
        int size =
                (int) Arrays.stream(PARTNERS).filter(some -> some <= partners).count() - 1;
        Decoys decoys = all.get(size).get(classOf(fate));
        double expected = decoys.kept * fate.pairs;
        double p = fate.again <= share * expected ? decoys.pValue(fate.fall) : 1;
        return new Tally(fate.again, expected, true, Surprise.continuous(p));
    }
}
