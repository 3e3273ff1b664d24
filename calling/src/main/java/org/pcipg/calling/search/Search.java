package org.pcipg.calling.search;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.pcipg.calling.Coefficients;
import org.pcipg.calling.evidence.Features;
import org.pcipg.calling.evidence.Observations;
import org.pcipg.calling.evidence.Stage;
import org.pcipg.calling.results.Candidate;
import org.pcipg.calling.study.Constants;
import org.pcipg.calling.study.Study;
import org.pcipg.calling.study.WeightedGraph;
import org.pcipg.parallel.Workers;

/** One pass over a study: it weighs the pairs, finds cohesive sets, takes the best as seeds, and decides their members. */
public final class Search {
    private final Observations observed;
    private final Study study;
    private final Coefficients coefficients;
    private final Workers workers;

    /** By arc, the chance that its ends are in one complex. */
    final float[] chances;

    /** The pairs at their strength times a power of that chance. */
    final WeightedGraph edges;

    /** The same by the network alone. Members are weighed by these, so that one which a source does not know loses nothing. */
    private final WeightedGraph ownEdges;

    private Search(
            Observations observed,
            float[] chances,
            WeightedGraph edges,
            WeightedGraph ownEdges,
            Coefficients coefficients,
            Workers workers) {
        this.observed = observed;
        this.chances = chances;
        this.edges = edges;
        this.ownEdges = ownEdges;
        this.coefficients = coefficients;
        this.workers = workers;
        study = observed.study();
    }

    /** Returns a row for each arc. As far as a source knows both ends, the network around them may count for less. */
    public static Features ofEdges(Observations observed, Workers workers) {
        Study study = observed.study();
        Features own = new EdgeFeatures(study, workers).table();
        return observed.features(
                own,
                source -> new Features(
                                source.terms(),
                                arc -> source.ofPair(
                                        study.protein(study.graph.source(arc)), study.protein(study.graph.target(arc))))
                        .andKnownTimes(own));
    }

    /** Weighs the pairs. */
    public static Search of(Observations observed, Coefficients coefficients, Workers workers) {
        Study study = observed.study();
        IntToDoubleFunction logits = Stage.EDGE.logits(ofEdges(observed, workers), coefficients);
        int[] reverse = study.graph.reverseArcs();
        float[] chances = new float[reverse.length];
        float[] weights = new float[reverse.length];
        workers.ranges(reverse.length, 8192, (from, to) -> {
            for (int arc = from; arc < to; arc++) {
                if (arc < reverse[arc]) {
                    chances[arc] = chances[reverse[arc]] = (float) Features.probability(logits.applyAsDouble(arc));
                    weights[arc] = weights[reverse[arc]] =
                            (float) (study.measured.weights[arc] * Math.pow(chances[arc], Constants.TRUST));
                }
            }
        });
        WeightedGraph edges = new WeightedGraph(study.graph, weights);
        Observations alone = observed.withoutTerms();
        WeightedGraph ownEdges =
                alone.sources().equals(observed.sources()) ? edges : of(alone, coefficients, workers).edges;
        return new Search(observed, chances, edges, ownEdges, coefficients, workers);
    }

    /** Returns this search with other coefficients for the stages that are still to come. */
    public Search under(Coefficients others) {
        return new Search(observed, chances, edges, ownEdges, others, workers);
    }

    /** Returns this search with some of the pairs, which keep their weights. Those that are only {@code counted} still weigh against a set. */
    Search keeping(boolean[] kept, boolean[] counted, Workers others) {
        Observations fewer =
                new Observations(study.keeping(kept), observed.pool(), observed.sources(), observed.decoys());
        return new Search(
                fewer,
                chances,
                edges.keeping(kept).withTotalsOf(edges.keeping(counted)),
                ownEdges.keeping(kept),
                coefficients,
                others);
    }

    /** Returns the distinct sets that the three searches find. Pairs are among them. */
    public List<int[]> cohesiveSets() {
        WeightedGraph firm = edges.atLeast(Constants.LIGHTEST);
        List<List<int[]>> found = workers.map(3, search -> switch (search) {
            case 0 -> Linkage.candidates(firm, Constants.LIGHTEST * Constants.LIGHTEST);
            case 1 -> BaitGroups.candidates(study);
            default -> Growth.candidates(firm, workers);
        });
        return Shortlist.unique(found.stream().flatMap(List::stream));
    }

    /** Returns a row for each set. */
    public Features ofSets(List<int[]> sets) {
        return observed.features(
                SetFeatures.of(study, edges, sets, workers), source -> source.ofSets(s -> study.proteins(sets.get(s))));
    }

    /** Returns the sets with a stage's verdict as their confidence, best first. */
    List<Candidate> ranked(Stage stage, List<int[]> sets) {
        IntToDoubleFunction logits = stage.logits(ofSets(sets), coefficients);
        List<Candidate> ranked = new ArrayList<>(workers.map(
                sets.size(), s -> Candidate.of(sets.get(s), Features.probability(logits.applyAsDouble(s)))));
        ranked.sort(Candidate.RANKING);
        return ranked;
    }

    /** Returns the sets of three or more that could be complexes, best first. */
    public List<Candidate> plausible(List<int[]> cohesiveSets) {
        return ranked(
                        Stage.SEED,
                        cohesiveSets.stream().filter(set -> set.length > 2).toList())
                .stream()
                .filter(set -> set.confidence() >= Constants.LOWEST_SEED)
                .toList();
    }

    /** Takes the best sets that overlap little, and splits any that is two. */
    public List<Candidate> seeds(List<Candidate> plausible) {
        return Shortlist.distinct(plausible, Candidate::members, Constants.SHARED_BY_SEEDS).stream()
                .flatMap(seed -> Splitting.parts(seed.members(), study).stream()
                        .map(part -> Candidate.of(part, seed.confidence())))
                .toList();
    }

    public Prospects prospects(List<Candidate> seeds) {
        return new Prospects(
                observed, ownEdges, seeds.stream().map(Candidate::members).toList(), workers);
    }

    /** Decides the seeds' members. Each keeps its seed's confidence, and one that is now over half of a better one is left out. */
    public List<Candidate> finished(List<Candidate> seeds) {
        List<Candidate> decided = prospects(seeds).decided(coefficients, workers);
        return Shortlist.distinct(
                IntStream.range(0, seeds.size())
                        .mapToObj(s -> decided.get(s).at(seeds.get(s).confidence()))
                        .toList(),
                Candidate::members,
                0.5);
    }

    public Verdicts verdicts(List<Candidate> complexes) {
        return new Verdicts(observed, complexes);
    }

    /** Returns the complexes that come of the plausible sets, and the dimers among the cohesive ones, best first. */
    public List<Candidate> candidates(List<int[]> cohesiveSets, List<Candidate> plausible) {
        List<Candidate> complexes = finished(seeds(plausible));
        Verdicts verdicts = verdicts(complexes);
        IntToDoubleFunction logits = Stage.CONFIDENCE.logits(verdicts.table(), coefficients);
        List<Candidate> all = new ArrayList<>(workers.map(
                complexes.size(),
                c -> complexes.get(c).at(Features.probability(logits.applyAsDouble(c)) * verdicts.aboveChance(c))));
        for (Candidate pair : ranked(
                Stage.DIMER,
                cohesiveSets.stream()
                        .filter(set ->
                                set.length == 2 && observed.pool().study.graph.arc(set[0], set[1]) >= 0)
                        .toList())) {
            float chance = chances[study.graph.arc(pair.members()[0], pair.members()[1])];
            all.add(Candidate.of(Candidate.Chances.each(pair.members(), chance), Candidate.Chances.NONE)
                    .at(pair.confidence()));
        }
        all.sort(Candidate.RANKING);
        return all;
    }
}
