package org.pcipg.run.forms;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.calling.Method;
import org.pcipg.calling.Selection;
import org.pcipg.calling.evidence.Observations;
import org.pcipg.calling.profiles.ProfileNetwork;
import org.pcipg.calling.results.Calls;
import org.pcipg.calling.results.Candidate;
import org.pcipg.calling.results.Grounds;
import org.pcipg.calling.study.Study;
import org.pcipg.contacts.ContactMap;
import org.pcipg.network.Network;
import org.pcipg.network.complexes.Overlaps;
import org.pcipg.parallel.Lazy;
import org.pcipg.protein.Chains;
import org.pcipg.run.Complex.Family;

/** Divides a run's complexes into their forms, each when it is first asked for. The result does not depend on the selection. */
public final class Families {
    /** The share of the members that it was tested with to which an outsider must be linked. */
    private static final double TIED = 0.25;

    /** The most proteins among which arms are sought. The time grows with the cube of their number. */
    private static final int LARGEST = 200;

    private final Study study;
    private final Overlaps homes;

    /** Whether a missing pair speaks against one particle. Among contacts or the closest profiles it does not. */
    private final boolean purified;

    private Families(Network network, List<Candidate> listed) {
        study = Observations.of(network, List.of()).study();
        homes = new Overlaps(listed.stream().map(Candidate::members).toList());
        purified = !ContactMap.made(network) && ProfileNetwork.origins(network).isEmpty();
    }

    public static Function<Candidate, Family> of(
            Network network, Chains chains, Calls calls, Method method, Grounds grounds) {
        if (method == Method.TOP_Q) {
            return nearCopy -> Family.undivided(nearCopy.members());
        }
        Lazy<Families> families = new Lazy<>(() -> new Families(network, calls.select(Selection.DEFAULT, method)));
        Map<Object, Family> known = new ConcurrentHashMap<>(); // by the identity of the members' array
        return complex ->
                known.computeIfAbsent(complex.members(), fresh -> families.get().divided(complex, chains, grounds));
    }

    /** An outsider that two members did not bring down is no subunit, though its pull-down is evidence. */
    private Family divided(Candidate complex, Chains chains, Grounds grounds) {
        int[] members = complex.members();
        List<int[]> slots = new Slots(study, chains, grounds, members)
                .find(complex.nearMisses().proteins());
        int[] pool = pool(complex);
        IntPredicate isSubunit = u -> has(members, u)
                || arcs(u, members).filter(arc -> study.direction(arc) <= 0).count() >= 2;
        return purified && pool.length <= LARGEST
                ? new Arms(study, pool, isSubunit).divide(members, slots)
                : new Family(members, slots, List.of(), Double.NaN);
    }

    /**
     * The members, and those near misses and proteins of suppressed sets that are tied to them. A protein of a listed complex that
     * reaches further is left out, as the list has told the two apart already.
     */
    private int[] pool(Candidate complex) {
        int[] members = complex.members();
        int[] tied = Stream.concat(Stream.of(members, complex.nearMisses().proteins()), complex.children().stream())
                .flatMapToInt(Arrays::stream)
                .distinct()
                .filter(u -> has(members, u) || isTied(u, members))
                .sorted()
                .toArray();
        IntPredicate isWithin = home -> Arrays.stream(homes.get(home)).allMatch(u -> has(tied, u));
        return Arrays.stream(tied)
                .filter(u -> has(members, u) || Arrays.stream(homes.homes(u)).allMatch(isWithin))
                .toArray();
    }

    private boolean isTied(int u, int[] members) {
        int tested = members.length - (study.isPrey(u) ? study.preysIn(members) : 0);
        return arcs(u, members).count() >= Math.max(2, TIED * tested);
    }

    private IntStream arcs(int u, int[] members) {
        return Arrays.stream(members).map(v -> study.graph.arc(u, v)).filter(arc -> arc >= 0);
    }

    private static boolean has(int[] ascending, int protein) {
        return Arrays.binarySearch(ascending, protein) >= 0;
    }
}
