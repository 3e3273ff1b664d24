package org.pcipg.run.forms;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.calling.Selection;
import org.pcipg.calling.evidence.Observations;
import org.pcipg.calling.results.Candidate;
import org.pcipg.calling.study.Study;
import org.pcipg.network.complexes.Overlaps;
import org.pcipg.protein.structure.Words;
import org.pcipg.run.Prediction;

/** Divides a run's complexes into their forms. */
public final class Families {
    /** The share of the members that it was tested with to which an outsider must be linked. */
    private static final double TIED = 0.25;

    /** The most proteins among which arms are sought. The time grows with the cube of their number. */
    private static final int LARGEST = 200;

    private final Prediction run;
    private final Study study;
    private final Overlaps homes;

    public Families(Prediction run) {
        this.run = run;
        study = Observations.of(run.network(), List.of()).study();
        homes = new Overlaps(run.calls().select(Selection.DEFAULT, run.settings().calling()).stream().map(Candidate::members).toList());
    }

    public Family of(Candidate complex) {
        int[] members = complex.members();
        List<int[]> slots = slots(complex);
        int[] pool = pool(complex);
        boolean[] subunits = new boolean[pool.length];
        for (int u = 0; u < pool.length; u++) {
            int protein = pool[u];
            subunits[u] = Family.has(members, protein) || arcs(protein, members).filter(arc -> study.direction(arc) <= 0).count() >= 2;
        }
        Optional<Arms.Split> split = pool.length > LARGEST ? Optional.empty() : new Arms(Sample.among(pool, study), subunits).best();
        if (split.isEmpty()) {
            return new Family(members, slots, List.of(), Double.NaN);
        }
        int[] places = split.get().arms();
        List<int[]> arms = IntStream.of(places)
                .filter(arm -> arm != Arms.CORE)
                .distinct()
                .mapToObj(arm -> IntStream.range(0, pool.length).filter(u -> places[u] == arm && subunits[u]).map(u -> pool[u]).toArray())
                .toList();
        return new Family(members, slots, arms, split.get().support() / Math.log(10));
    }

    public List<int[]> slots(Candidate complex) {
        int[] proteins = IntStream.concat(Arrays.stream(complex.members()), Arrays.stream(complex.nearMisses().proteins())).toArray();
        return new Slots(study, complex.members(), proteins, this::kinship).find((u, v) -> false);
    }

    private IntToDoubleFunction kinship(int protein) {
        String sequence = run.chains().list().get(protein).sequence();
        Words words = new Words(sequence);
        return other -> {
            String its = run.chains().list().get(other).sequence();
            return (words.sharedWith(its) - 2 - 3e-6 * sequence.length() * its.length()) / Math.max(1, Math.min(sequence.length(), its.length()));
        };
    }

    /** The members, and the near misses and proteins of suppressed sets that are tied to them and at home nowhere else. */
    private int[] pool(Candidate complex) {
        int[] members = complex.members();
        int[] tied = Stream.concat(Stream.of(members, complex.nearMisses().proteins()), complex.children().stream())
                .flatMapToInt(Arrays::stream)
                .distinct()
                .filter(protein -> Family.has(members, protein) || arcs(protein, members).count()
                        >= Math.max(2, TIED * Arrays.stream(members).filter(member -> study.tested(protein, member)).count()))
                .sorted()
                .toArray();
        IntPredicate isWithin = home -> Arrays.stream(homes.get(home)).allMatch(protein -> Family.has(tied, protein));
        return Arrays.stream(tied)
                .filter(protein -> Family.has(members, protein) || Arrays.stream(homes.homes(protein)).allMatch(isWithin))
                .toArray();
    }

    private IntStream arcs(int protein, int[] members) {
        return Arrays.stream(members).map(member -> study.graph.arc(protein, member)).filter(arc -> arc >= 0);
    }
}
