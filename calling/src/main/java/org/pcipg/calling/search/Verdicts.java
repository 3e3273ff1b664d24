package org.pcipg.calling.search;

import java.util.Arrays;
import java.util.List;
import org.pcipg.calling.evidence.Features;
import org.pcipg.calling.evidence.Observations;
import org.pcipg.calling.results.Candidate;
import org.pcipg.calling.study.Constants;
import org.pcipg.calling.study.Pool;
import org.pcipg.calling.study.Study;

/** What speaks for the finished complexes, and how far each stands above chance. */
public final class Verdicts {
    private static final List<String> NAMES = List.of("seed_logit", "log_spare_pairs", "baits_of_the_study");

    private final Observations observed;
    private final Study study;
    private final Pool pool;
    private final List<Candidate> complexes;

    /** By complex, how many of its pairs were measured. One of under half the usual strength counts in part. */
    private final double[] found;

    Verdicts(Observations observed, List<Candidate> complexes) {
        this.observed = observed;
        pool = observed.pool();
        this.complexes = complexes;
        study = pool.study;
        found = new double[complexes.size()];
        for (int c = 0; c < found.length; c++) {
            int[] set = complexes.get(c).members();
            for (int i = 0; i < set.length; i++) {
                for (int j = 0; j < i; j++) {
                    found[c] += Math.min(1, 2 * study.measured.between(set[i], set[j]));
                }
            }
        }
    }

    /** Spare pairs are those beyond the fewest that could connect the members. One bait and its preys have none. */
    public Features table() {
        Features own = new Features(NAMES, c -> {
            int[] set = complexes.get(c).members();
            return new double[] {
                Features.logit(complexes.get(c).confidence() * (1 - 1e-6)),
                Math.log(Constants.FLOOR + Math.max(0, found[c] - set.length + 1) / set.length),
                Math.sqrt(pool.shareOfBaits(set)) * Math.log(Math.max(1, set.length - study.preysIn(set)))
            };
        });
        return observed.features(
                own,
                source ->
                        source.ofComplexes(c -> study.proteins(complexes.get(c).members())));
    }

    /**
     * Returns {@code 1 - exp(-x²)}, where {@code x} is the log-likelihood ratio, for each member, of a complex's tested pairs
     * against the pool's. In a large, sparse network every cohesive set is near 1. In a small or dense one, any group of
     * well-connected proteins looks cohesive, and so does the network as a whole.
     */
    double aboveChance(int c) {
        int[] set = complexes.get(c).members();
        if (Arrays.stream(set).filter(member -> study.graph.degree(member) > 0).count() < 3) {
            return 0; // a protein that no bait saw may join a complex, but does not make one
        }
        double tested = study.testedIn(set);
        double chance = Math.tanh(pool.expectedIn(set) / tested) + 1e-9;
        double share = Math.min(found[c] / tested, 1 - 1e-9);
        double ratio = share <= chance
                ? 0
                : share * Math.log(share / chance) + (1 - share) * Math.log((1 - share) / (1 - chance));
        return -Math.expm1(-ratio * ratio * 2 * tested / set.length);
    }
}
