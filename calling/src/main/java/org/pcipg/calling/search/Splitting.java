package org.pcipg.calling.search;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.pcipg.calling.study.Study;
import org.pcipg.graph.Ints;

/** Tells two complexes that share subunits, such as TFIID and SAGA, from one. */
final class Splitting {
    private Splitting() {}

    /**
     * Returns the set, or its two parts. One part is the member that misses most of the others, with those that it touches.
     * The other is those that it misses, with all that touch most of them. The set is split if the pairs between the two
     * parts' own members are so much rarer than the rest that this gains a nat for each member, and half of the misfit.
     */
    static List<int[]> parts(int[] set, Study study) {
        if (set.length < 6) {
            return List.of(set);
        }
        int[] missed = {};
        for (int member : set) {
            int[] own = select(
                    set, other -> other != member && study.tested(member, other) && study.graph.arc(member, other) < 0);
            missed = own.length > missed.length ? own : missed;
        }
        int[] far = missed;
        int[] near = select(set, v -> Arrays.binarySearch(far, v) < 0);
        int[] second = select(
                set,
                v -> Arrays.binarySearch(far, v) >= 0
                        || Count.between(new int[] {v}, far, study).share() > 0.5);
        int[] apart = select(set, v -> Arrays.binarySearch(second, v) < 0);
        if (far.length < 3 || apart.length < 3) {
            return List.of(set);
        }
        Count twice = Count.between(set, set, study);
        Count all = new Count(twice.found / 2, twice.tested / 2);
        Count across = Count.between(apart, far, study);
        Count rest = new Count(all.found - across.found, all.tested - across.tested);
        double gain = all.misfit() - across.misfit() - rest.misfit();
        return across.share() < rest.share() && gain > Math.max(set.length, all.misfit() / 2)
                ? List.of(near, second)
                : List.of(set);
    }

    private static int[] select(int[] set, IntPredicate test) {
        Ints some = new Ints();
        for (int member : set) {
            if (test.test(member)) {
                some.add(member);
            }
        }
        return some.toArray();
    }

    /** How many pairs were found, of those that were tested. */
    private record Count(double found, double tested) {
        static Count between(int[] some, int[] others, Study study) {
            int found = 0;
            int tested = 0;
            for (int u : some) {
                for (int v : others) {
                    found += study.graph.arc(u, v) >= 0 ? 1 : 0;
                    tested += u != v && study.tested(u, v) ? 1 : 0;
                }
            }
            return new Count(found, tested);
        }

        double share() {
            return found / tested;
        }

        /** The negative log-likelihood at their own share. */
        double misfit() {
            return found == 0 || found == tested
                    ? 0
                    : -found * Math.log(share()) - (tested - found) * Math.log(1 - share());
        }
    }
}
