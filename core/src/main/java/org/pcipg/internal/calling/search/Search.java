package org.pcipg.internal.calling.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.calling.Coefficients;
import org.pcipg.internal.base.graph.Graph;
import org.pcipg.internal.base.graph.Ints;
import org.pcipg.internal.base.parallel.Lazy;
import org.pcipg.internal.base.parallel.Workers;
import org.pcipg.internal.calling.evidence.Clues;
import org.pcipg.internal.calling.evidence.Features;
import org.pcipg.internal.calling.evidence.Interactions;
import org.pcipg.internal.calling.evidence.Observations;
import org.pcipg.internal.calling.evidence.Stage;
import org.pcipg.internal.calling.evidence.WeightedGraph;

/** One pass over a network whose edges have been weighed: cohesive sets, the best as seeds, and their members. */
public final class Search {
    /** The most members in a seed, and the most partners that a protein keeps while they are sought. */
    static final int LARGEST = 250;

    /** An edge's weight is its strength times this power of its chance of lying within a complex. */
    private static final double TRUST = 0.6;

    /** Most edges are lighter than this, and no set that needs them to hang together could be listed. */
    private static final float LIGHTEST_FOLLOWED = 0.1f;

    /** Nor could one whose two halves are joined by less than this weight for each pair. */
    private static final double LEAST_LINKAGE = 0.02;

    /** Lighter edges than this would not add up exactly, which {@link Growth} needs. */
    private static final float LIGHTEST_TAUGHT = 0.001f;

    private static final double LOWEST_SEED_LOGIT = -4.5;
    private static final double MOST_SHARED_BY_SEEDS = 0.34;

    private final Observations observed;
    private final Workers workers;
    private final float[] probabilities;
    private final WeightedGraph weighted;

    /** Each protein's heaviest edges, by weight and by strength. */
    private final WeightedGraph edges;

    private final WeightedGraph measured;

    private Search(
            Observations observed,
            float[] probabilities,
            WeightedGraph weighted,
            WeightedGraph strengths,
            Workers workers) {
        this.observed = observed;
        this.probabilities = probabilities;
        this.weighted = weighted;
        this.workers = workers;
        boolean[] heaviest = weighted.heaviest(LARGEST);
        edges = weighted.keeping(heaviest).withTotalsOf(weighted);
        measured = strengths.keeping(heaviest);
    }

    /** Weighs the edges. */
    public static Search of(Observations observed, Coefficients coefficients, Workers workers) {
        WeightedGraph strengths = observed.pairs().measured();
        Graph graph = strengths.graph;
        int[] reverse = graph.reverseArcs();
        float[] chances = new float[reverse.length];
        float[] weights = new float[reverse.length];
        workers.ranges(reverse.length, 8192, (from, to) -> {
            Ints forward = new Ints();
            for (int arc = from; arc < to; arc++) {
                if (arc < reverse[arc]) {
                    forward.add(arc);
                }
            }
            int[] arcs = forward.toArray();
            float[] logits = observed.ofEdges(arcs).logits(coefficients);
            for (int i = 0; i < arcs.length; i++) {
                int arc = arcs[i];
                chances[arc] = chances[reverse[arc]] = (float) Features.probability(logits[i]);
                weights[arc] = weights[reverse[arc]] = (float) (strengths.weights[arc] * Math.pow(chances[arc], TRUST));
            }
        });
        return new Search(observed, chances, new WeightedGraph(graph, weights), strengths, workers);
    }

    /**
     * Returns this search without a random share of the edges, and among some proteins only. The other edges keep their
     * weights, and those that lead elsewhere still count against a set.
     */
    Search thinned(double share, long seed, boolean[] among, Workers others) {
        Graph graph = weighted.graph;
        boolean[] kept = graph.randomEdges(1 - share, seed);
        WeightedGraph thinned = weighted.keeping(kept);
        int[] reverse = graph.reverseArcs();
        for (int arc = 0; arc < kept.length; arc++) {
            kept[arc] &= among[graph.target(arc)] && among[graph.target(reverse[arc])];
        }
        return new Search(
                observed,
                probabilities,
                weighted.keeping(kept).withTotalsOf(thinned),
                observed.pairs().measured().keeping(kept),
                others);
    }

    /** Returns what was found as calls, with the edges' figures by the network's own arcs. */
    Calls calls(List<Candidate> candidates, float cutOff, List<int[]> cohesiveSets, Lazy<Reruns> reruns) {
        Interactions pairs = observed.pairs();
        return new Calls(
                pairs.byNetworkArc(probabilities),
                pairs.byNetworkArc(weighted.weights),
                candidates,
                cutOff,
                cohesiveSets,
                reruns);
    }

    /** Returns the distinct sets that {@link Growth} and {@link Linkage} find, pairs included. */
    public List<int[]> cohesiveSets() {
        return cohesiveSets(edges.atLeast(LIGHTEST_FOLLOWED), LEAST_LINKAGE);
    }

    /** The same with the hopeless sets, from which calibration learns what cohesion is worth. */
    public List<int[]> allCohesiveSets() {
        return cohesiveSets(edges.atLeast(LIGHTEST_TAUGHT), 0);
    }

    private List<int[]> cohesiveSets(WeightedGraph firm, double leastLinkage) {
        List<List<int[]>> both =
                workers.map(2, i -> i == 0 ? Linkage.candidates(firm, leastLinkage) : Growth.candidates(firm, workers));
        return Shortlist.unique(both.stream().flatMap(List::stream));
    }

    public Clues ofSets(List<int[]> sets) {
        return observed.clues(
                Stage.COMPLEX,
                SetFeatures.of(edges, sets, workers),
                source -> source.ofSets(observed.pairs(), sets, workers));
    }

    /** A pair is judged as a set and as an edge. */
    public Clues ofDimers(List<int[]> pairs) {
        Graph graph = observed.pairs().graph();
        int[] arcs =
                pairs.stream().mapToInt(pair -> graph.arc(pair[0], pair[1])).toArray();
        Features own =
                SetFeatures.ofPairs(edges, pairs, workers).and(observed.edges().ofDimers(arcs));
        return observed.clues(
                Stage.DIMER,
                own,
                source -> observed.addedToEdges()
                        .getOrDefault(source.name(), Features.NONE)
                        .rows(arcs));
    }

    /** Takes the best sets that overlap little, splits any that is two, and fits their memberships. */
    public Columns columns(List<int[]> cohesiveSets, Coefficients coefficients) {
        List<int[]> sets = cohesiveSets.stream().filter(set -> set.length > 2).toList();
        float[] logits = ofSets(sets).logits(coefficients);
        List<Columns.Seed> ranked = IntStream.range(0, sets.size())
                .filter(s -> logits[s] >= LOWEST_SEED_LOGIT)
                .mapToObj(s -> new Columns.Seed(sets.get(s), logits[s]))
                .sorted(Comparator.comparingDouble(seed -> -seed.logit()))
                .toList();
        List<Columns.Seed> best = Shortlist.distinct(ranked, Columns.Seed::members, MOST_SHARED_BY_SEEDS, 1);
        List<List<int[]>> parts =
                workers.map(best.size(), s -> Splitting.parts(best.get(s).members(), measured, workers));
        List<Columns.Seed> seeds = new ArrayList<>();
        for (int s = 0; s < best.size(); s++) {
            for (int[] part : parts.get(s)) {
                seeds.add(new Columns.Seed(part, best.get(s).logit()));
            }
        }
        return new Columns(observed, edges, measured, seeds, workers);
    }

    /** Fits again from the members that were decided, so that a subunit can come in through others that just have. */
    public Columns refined(Columns first, Coefficients coefficients) {
        return new Columns(observed, edges, measured, first.asSeeds(coefficients), workers);
    }

    /** Returns the members of the complexes, and the pairs that lie in none, without judging them. */
    List<int[]> sets(Coefficients coefficients) {
        List<int[]> cohesive = cohesiveSets();
        Stream<Candidate> complexes =
                refined(columns(cohesive, coefficients), coefficients).decide(coefficients).stream()
                        .map(decided -> decided.at(Float.NaN));
        Stream<Candidate> pairs =
                cohesive.stream().filter(set -> set.length == 2).map(pair -> Candidate.of(pair, Float.NaN));
        return Shortlist.withLonePairs(Stream.concat(complexes, pairs).toList()).stream()
                .map(Candidate::members)
                .toList();
    }

    /** Returns the complexes and the dimers that come of the cohesive sets, best first. */
    List<Candidate> candidates(List<int[]> cohesiveSets, Coefficients coefficients) {
        List<int[]> pairs = cohesiveSets.stream().filter(set -> set.length == 2).toList();
        float[] logits = ofDimers(pairs).logits(coefficients);
        Contrast contrast = new Contrast(measured, observed.pairs());
        List<Candidate> complexes =
                refined(columns(cohesiveSets, coefficients), coefficients).complexes(coefficients);
        List<Candidate> all = new ArrayList<>(workers.map(complexes.size(), c -> {
            Candidate complex = complexes.get(c);
            return complex.judged(complex.confidence() * contrast.of(complex.members()), Double.NaN, Double.NaN);
        }));
        for (int i = 0; i < logits.length; i++) {
            int[] pair = pairs.get(i);
            all.add(new Candidate(
                    Candidate.Chances.each(
                            pair, probabilities[observed.pairs().graph().arc(pair[0], pair[1])]),
                    Candidate.Chances.NONE,
                    (float) Features.probability(logits[i]),
                    Float.NaN,
                    Float.NaN));
        }
        all.sort(Candidate.RANKING);
        return all;
    }
}
