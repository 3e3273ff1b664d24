package org.pcipg.comparison;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.comparison.Trials.Trial;
import org.pcipg.internal.input.complexes.Overlaps;
import org.pcipg.network.Names;
import org.pcipg.network.Network;

/** Counts a complex's pairs in a second network, and holds the count against what no change would give. */
final class PairRecurrence implements Recurrence {
    /** Where baits are unknown, pairs were measured if this share of them is expected to have been in sight. */
    private static final double IN_SIGHT = 0.4;

    /** With fewer pairs expected, chance alone often takes them all. */
    private static final int TELLING = 3;

    /** The trials of one subunit, by its number in the first network, or of a whole complex, under -1. */
    private record Ties(int subunit, List<Trial> pairs, int again) {}

    private final Network from;
    private final Network to;
    private final Trials trials;
    private final double[] hidden;

    /**
     * A protein's stray pairs come and go more readily than its ties to its own complex, so {@link Visibility}
     * overstates the risk to a subunit. This factor scales it to the subunits that did go, changed or not.
     */
    private final double overstated;

    PairRecurrence(Network from, Network to, List<List<String>> own, List<List<String>> compared) {
        this.from = from;
        this.to = to;
        trials = new Trials(from, to, index(own, from.names()), index(compared, from.names()));
        Visibility visibility = new Visibility(2 * from.size());
        for (Trial trial : trials.all()) {
            if (trial.place() == Trials.Place.OUTSIDE) {
                visibility.add(trial.first(), trials.chance(trial), trial.again());
                visibility.add(trial.second(), trials.chance(trial), trial.again());
            }
        }
        hidden = visibility.hidden();
        List<Ties> telling = compared.stream()
                .flatMap(members -> ties(members).stream().skip(1))
                .filter(ties -> expected(ties) >= TELLING)
                .toList();
        List<Ties> gone = telling.stream()
                .filter(ties -> ties.again <= GONE * expected(ties))
                .toList();
        overstated = Math.max(1, telling.stream().mapToDouble(this::risk).sum() / (gone.size() + 1));
        // The usual chances are those of proteins in sight, which these subunits were not, whatever the cause.
        trials.estimateChances(
                gone.stream().flatMap(ties -> ties.pairs.stream()).collect(Collectors.toSet()));
    }

    private static Overlaps index(List<List<String>> complexes, Names names) {
        return new Overlaps(complexes.stream()
                .map(members -> members.stream()
                        .mapToInt(names::find)
                        .filter(protein -> protein >= 0)
                        .distinct()
                        .toArray())
                .toList());
    }

    @Override
    public Outcome of(List<String> members) {
        List<Ties> ties = ties(members);
        return new Outcome(
                tally(ties.get(0), APART),
                ties.stream().skip(1).map(subunit -> tally(subunit, GONE)).toList());
    }

    /** Returns the whole complex's, and then each member's. A subunit that other pairs tie in has not left. */
    private List<Ties> ties(List<String> members) {
        int[] here = members.stream().mapToInt(from.names()::find).toArray();
        int[] there = members.stream().mapToInt(to.names()::find).toArray();
        List<Trial> all = new ArrayList<>();
        List<List<Trial>> byMember =
                Stream.<List<Trial>>generate(ArrayList::new).limit(here.length).toList();
        int[] again = new int[here.length];
        for (int i = 0; i < here.length; i++) {
            for (int j = 0; j < i; j++) {
                Trial trial = trials.between(here[i], here[j]);
                if (trial != null) {
                    all.add(trial);
                    byMember.get(i).add(trial);
                    byMember.get(j).add(trial);
                }
                if (trial != null ? trial.again() : trials.isThere(there[i], there[j], 1)) {
                    again[i]++;
                    again[j]++;
                }
            }
        }
        return Stream.concat(
                        Stream.of(new Ties(-1, all, Arrays.stream(again).sum() / 2)),
                        IntStream.range(0, here.length).mapToObj(i -> new Ties(here[i], byMember.get(i), again[i])))
                .toList();
    }

    private double expected(Ties ties) {
        return ties.pairs.stream().mapToDouble(trials::chance).sum();
    }

    /** The chance that a subunit was out of sight, in the roles that it had in these pairs. */
    private double risk(Ties ties) {
        return ties.pairs.stream()
                .mapToDouble(pair -> hidden[pair.first() / 2 == ties.subunit ? pair.first() : pair.second()])
                .average()
                .orElse(0);
    }

    private Tally tally(Ties ties, double share) {
        double expected = expected(ties);
        double inSight = ties.pairs.stream()
                .mapToDouble(pair -> trials.chance(pair) * (1 - hidden[pair.first()]) * (1 - hidden[pair.second()]))
                .sum();
        if (inSight <= IN_SIGHT * expected && ties.pairs.stream().noneMatch(trials::isRepeated)) {
            return new Tally(ties.again, expected, false, Surprise.NONE);
        }
        IntToDoubleFunction risks = end -> end / 2 == ties.subunit ? hidden[end] / overstated : hidden[end];
        double[] tail = new PairCount(ties.pairs, trials::chance, risks).upTo((int) (share * expected));
        return new Tally(
                ties.again,
                expected,
                true,
                new Surprise(
                        ties.again < tail.length ? tail[ties.again] : 1,
                        Arrays.stream(tail).boxed().toList()));
    }
}
