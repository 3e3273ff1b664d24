package org.pcipg.calling;

import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.pcipg.graph.Graph;
import org.pcipg.model.Seeds;
import org.pcipg.parallel.Workers;

/** Applies coefficients to the evidence: it weighs the edges, finds candidates on them and gives each a confidence. */
public final class Caller {
    /** The most members in a candidate, and the most partners that a protein keeps while they are sought. */
    static final int LARGEST = 250;

    private static final int RERUNS = 10;
    private static final double DROPPED_IN_A_RERUN = 0.2;

    private final Evidence evidence;
    private final Coefficients coefficients;
    private final Workers workers;
    private final float[] probabilities;
    private final WeightedGraph weighted;
    private final WeightedGraph strongest;

    public Caller(Evidence evidence, Coefficients coefficients, Workers workers) {
        this.evidence = evidence;
        this.coefficients = coefficients;
        this.workers = workers;
        Graph graph = evidence.network().graph();
        IntToDoubleFunction logit = coefficients.logit(Stage.EDGE_ANNOTATED, Stage.EDGE, evidence.edges());
        probabilities = WeightedGraph.onEdges(
                graph, workers, (u, v, arc) -> Coefficients.probability(logit.applyAsDouble(arc)));
        weighted = new WeightedGraph(
                graph,
                WeightedGraph.onEdges(
                        graph, workers, (u, v, arc) -> evidence.measured.weights[arc] * Math.sqrt(probabilities[arc])));
        strongest = weighted.strongest(LARGEST);
    }

    /** Runs every stage but selection. */
    public Calls call(Method method, long seed) {
        List<Candidate> candidates =
                switch (method) {
                    case COHESION -> candidates();
                    case TOP_Q -> scoreAsTheyAre(distinct(TopQ.sets(evidence.fit(), workers)));
                    case MEMBERSHIPS ->
                        scoreAsTheyAre(MembershipCut.sets(evidence.network().graph(), evidence.fit(), workers));
                };
        List<List<int[]>> reruns =
                workers.map(method == Method.COHESION ? RERUNS : 0, i -> rerun(Seeds.of(seed, "rerun", i)));
        return new Calls(probabilities, weighted.weights, candidates, reruns);
    }

    /** Returns the candidates of the default method, best first. */
    public List<Candidate> candidates() {
        return score(cohesiveSets());
    }

    /** Returns the distinct sets that {@link Growth} and {@link Linkage} find. */
    public List<int[]> cohesiveSets() {
        return cohesiveSets(strongest);
    }

    private List<int[]> cohesiveSets(WeightedGraph edges) {
        List<List<int[]>> both =
                workers.map(2, i -> i == 0 ? Linkage.candidates(edges) : Growth.candidates(edges, workers));
        return distinct(both.stream().flatMap(List::stream).toList());
    }

    static List<int[]> distinct(List<int[]> sets) {
        Set<IntBuffer> seen = new HashSet<>();
        return sets.stream().filter(set -> seen.add(IntBuffer.wrap(set))).toList();
    }

    /** Returns the sets' features, with the logit of the complex stages as one more. */
    public Features features(List<int[]> sets) {
        return features(strongest, sets);
    }

    private Features features(WeightedGraph edges, List<int[]> sets) {
        Features features = SetFeatures.of(evidence, edges, sets, workers);
        IntToDoubleFunction logit = coefficients.logit(Stage.COMPLEX_ANNOTATED, Stage.COMPLEX, features);
        float[] logits = new float[sets.size()];
        for (int s = 0; s < logits.length; s++) {
            logits[s] = (float) logit.applyAsDouble(s);
        }
        Map<String, float[]> columns = new HashMap<>(features.columns());
        columns.put(Stage.LOGIT, logits);
        return new Features(columns);
    }

    /** Returns the sets with their confidences and their lost members, best first. */
    public List<Candidate> score(List<int[]> sets) {
        return score(strongest, sets);
    }

    private List<Candidate> score(WeightedGraph edges, List<int[]> sets) {
        return score(edges, sets, LostMembers.restore(edges, sets, workers));
    }

    /** Each of {@code whole} gets the confidence of its counterpart in {@code sets}, or the best if it has several. */
    private List<Candidate> score(WeightedGraph edges, List<int[]> sets, List<int[]> whole) {
        Features features = features(edges, sets);
        IntToDoubleFunction ofPair = coefficients.logit(Stage.DIMER, features);
        IntToDoubleFunction ofLarger = coefficients.logit(Stage.SELECTED, features);
        Set<IntBuffer> seen = new HashSet<>();
        return IntStream.range(0, sets.size())
                .mapToObj(s -> new Candidate(whole.get(s), (float)
                        Coefficients.probability((sets.get(s).length == 2 ? ofPair : ofLarger).applyAsDouble(s))))
                .sorted(Candidate.RANKING)
                .filter(candidate -> seen.add(IntBuffer.wrap(candidate.members())))
                .toList();
    }

    private List<Candidate> scoreAsTheyAre(List<int[]> sets) {
        return score(strongest, sets, sets);
    }

    /** Calls again with some edges gone, and returns what is left of the candidates without near-copies. */
    private List<int[]> rerun(long seed) {
        WeightedGraph edges = weighted.thinned(DROPPED_IN_A_RERUN, seed).strongest(LARGEST);
        List<Candidate> ranked = score(edges, cohesiveSets(edges));
        return Selection.withDimers(Selection.distinct(ranked), ranked).stream()
                .map(Candidate::members)
                .toList();
    }
}
