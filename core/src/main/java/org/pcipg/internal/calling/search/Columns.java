package org.pcipg.internal.calling.search;

import java.util.Arrays;
import java.util.List;
import org.pcipg.calling.Coefficients;
import org.pcipg.internal.base.parallel.Workers;
import org.pcipg.internal.calling.evidence.Clues;
import org.pcipg.internal.calling.evidence.Features;
import org.pcipg.internal.calling.evidence.Observations;
import org.pcipg.internal.calling.evidence.Prospect;
import org.pcipg.internal.calling.evidence.Stage;
import org.pcipg.internal.calling.evidence.WeightedGraph;

/** Seeds as the columns of one membership matrix, from which their members and confidences are decided. */
public final class Columns {
    /** An outsider below this chance is no near miss. */
    private static final double NEAR_MISS = 0.1;

    // Finished complexes may share many subunits, but not be near-copies.
    private static final double MOST_SHARED = 0.75;
    private static final double HIGHEST_AFFINITY = 0.4;

    /** Affinity goes by the square of the hits. Curated lists lack true subunits, so a hit is worth a little more. */
    private static final double POWER = 2.05;

    /** A set that the search found, and how well it scored. */
    record Seed(int[] members, float logit) {}

    /** A column's finished complex, whose confidence is still to come. */
    public record Decided(int column, Candidate.Chances subunits, Candidate.Chances nearMisses) {
        Candidate at(float confidence) {
            return new Candidate(subunits, nearMisses, confidence, Float.NaN, Float.NaN);
        }
    }

    private final Observations observed;
    private final List<Seed> seeds;
    private final Workers workers;
    private final Roster roster;

    /** To the weights, and to the strengths. */
    private final List<Memberships> fits;

    private final Clues ofMembers;

    Columns(Observations observed, WeightedGraph edges, WeightedGraph measured, List<Seed> seeds, Workers workers) {
        this.observed = observed;
        this.seeds = seeds;
        this.workers = workers;
        roster = new Roster(edges.graph, seeds.stream().map(Seed::members).toList(), workers);
        fits = workers.map(2, i -> new Memberships(roster, i == 0 ? edges : measured, true));
        ofMembers = observed.clues(
                Stage.MEMBER,
                MemberFeatures.of(roster, edges, fits.get(0), fits.get(1)),
                source -> source.ofMembers(observed.pairs(), roster.prospects, workers));
    }

    private static double logGain(double gain, Seed seed) {
        return Math.log(0.1 + Math.max(0, gain) / (seed.members.length * seed.members.length));
    }

    public List<Prospect> prospects() {
        return roster.prospects;
    }

    /** A row for each protein of each of the {@link #prospects}. */
    public Clues ofMembers() {
        return ofMembers;
    }

    /** A row for each column. */
    public Clues ofComplexes() {
        List<double[]> rows = workers.map(seeds.size(), c -> new double[] {
            seeds.get(c).logit,
            logGain(fits.get(0).gain(c), seeds.get(c)),
            logGain(fits.get(1).gain(c), seeds.get(c))
        });
        return observed.clues(
                Stage.SELECTED,
                Features.of(List.of("logit", "log_gain_by_weight", "log_gain_by_strength"), rows),
                source -> source.ofComplexes(
                        observed.pairs(), seeds.stream().map(Seed::members).toList(), workers));
    }

    /** Decides each column's members, and leaves out a column that has become a near-copy of a better one. */
    public List<Decided> decide(Coefficients coefficients) {
        float[] logits = ofMembers.logits(coefficients);
        List<Decided> all = workers.map(roster.columns(), column -> decide(column, logits));
        return Shortlist.distinct(all, decided -> decided.subunits.proteins(), MOST_SHARED, HIGHEST_AFFINITY);
    }

    private Decided decide(int column, float[] logits) {
        int[] proteins = roster.prospects.get(column).proteins();
        double[] ascending = new double[proteins.length];
        long[] ordered = new long[proteins.length];
        for (int i = 0; i < proteins.length; i++) {
            float chance = (float) Features.probability(logits[roster.starts[column] + i]);
            ascending[i] = chance;
            ordered[i] = (long) proteins[i] << 32 | Float.floatToRawIntBits(chance);
        }
        Arrays.sort(ascending);
        Arrays.sort(ordered);
        double least = leastChance(ascending);
        return new Decided(column, between(ordered, least, 2), between(ordered, NEAR_MISS, least));
    }

    /**
     * Returns the chance of the last member in the set of three or more with the highest expected affinity. The bar thus
     * follows the complex's own chances, and is near half of its members' mean.
     */
    static double leastChance(double[] ascending) {
        double hits = 0;
        double best = 0;
        double least = 0;
        for (int size = 1; size <= ascending.length; size++) {
            hits += ascending[ascending.length - size];
            double affinity = Math.pow(hits, POWER) / size;
            if (size <= 3 || affinity > best) {
                best = affinity;
                least = ascending[ascending.length - size];
            }
        }
        return least;
    }

    /** Each entry is a protein and then the bits of its chance. */
    private static Candidate.Chances between(long[] entries, double least, double below) {
        int[] proteins = new int[entries.length];
        float[] chances = new float[entries.length];
        int count = 0;
        for (long entry : entries) {
            float chance = Float.intBitsToFloat((int) entry);
            if (chance >= least && chance < below) {
                proteins[count] = (int) (entry >>> 32);
                chances[count++] = chance;
            }
        }
        return new Candidate.Chances(Arrays.copyOf(proteins, count), Arrays.copyOf(chances, count));
    }

    List<Seed> asSeeds(Coefficients coefficients) {
        return decide(coefficients).stream()
                .map(d -> new Seed(d.subunits.proteins(), seeds.get(d.column).logit))
                .toList();
    }

    List<Candidate> complexes(Coefficients coefficients) {
        float[] logits = ofComplexes().logits(coefficients);
        return decide(coefficients).stream()
                .map(d -> d.at((float) Features.probability(logits[d.column])))
                .toList();
    }
}
