package org.pcipg.calibration;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.pcipg.calling.Caller;
import org.pcipg.calling.Candidate;
import org.pcipg.calling.Coefficients;
import org.pcipg.calling.Features;
import org.pcipg.calling.Selection;
import org.pcipg.calling.Stage;
import org.pcipg.io.InputException;
import org.pcipg.parallel.Workers;

/** Fits the stages of calling in turn, each on what the ones before it give. */
public final class Calibration {
    /** Curated complexes below which a fit says more about chance than about complexes. */
    public static final int FEWEST_COMPLEXES = 20;

    /** An edge within a complex larger than this weighs less, or the ribosome's would outvote all the rest. */
    private static final double TYPICAL_SIZE = 4;

    private final List<Example> examples;
    private final int heldOut;
    private final Workers workers;
    private Coefficients coefficients;

    private Calibration(List<Example> examples, int heldOut, Coefficients start, Workers workers) {
        coefficients = start;
        this.examples = examples;
        this.heldOut = heldOut;
        this.workers = workers;
    }

    /** Fits every stage that the examples have labels for. The others, such as the annotated ones, stay as shipped. */
    public static Coefficients fit(List<Example> examples, Workers workers) {
        int complexes = examples.stream()
                .mapToInt(example -> example.curation().detectable().size())
                .sum();
        if (complexes < FEWEST_COMPLEXES) {
            throw new InputException("only " + complexes
                    + " curated complexes have enough members in the network, and calibrating needs "
                    + FEWEST_COMPLEXES);
        }
        return fit(examples, Curation.NO_FOLD, workers);
    }

    /**
     * Returns each example's candidates, best first, cross-validated by complex: every one was found and scored by
     * coefficients that were fitted without its fold of the curated complexes, in any of the networks.
     */
    public static List<List<Candidate>> crossValidate(List<Example> examples, Workers workers) {
        List<Coefficients> byFold = workers.map(Curation.FOLDS, fold -> fit(examples, fold, workers));
        return workers.map(examples.size(), e -> {
            List<Candidate> pooled = new ArrayList<>();
            for (int fold = 0; fold < Curation.FOLDS; fold++) {
                Caller caller = new Caller(examples.get(e).evidence(), byFold.get(fold), workers);
                for (Candidate candidate : caller.candidates()) {
                    if (examples.get(e).curation().fold(candidate.members()) == fold) {
                        pooled.add(candidate);
                    }
                }
            }
            pooled.sort(Candidate.RANKING);
            return pooled;
        });
    }

    /** The plain stages are fitted as they will be used, with no annotation in sight. */
    private static Coefficients fit(List<Example> examples, int heldOut, Workers workers) {
        List<Example> plain = examples.stream().map(Example::withoutAnnotations).toList();
        Coefficients fitted = new Calibration(plain, heldOut, Coefficients.shipped(), workers).plainStages();
        List<Example> annotated =
                examples.stream().filter(e -> e.evidence().annotated()).toList();
        return new Calibration(annotated, heldOut, fitted, workers).annotatedStages();
    }

    private Coefficients plainStages() {
        fit(Stage.EDGE, e -> edges(examples.get(e)));
        List<List<int[]>> pools = each(e -> caller(e).cohesiveSets());
        fit(Stage.DIMER, e -> dimers(e, pools.get(e)));
        fit(Stage.COMPLEX, e -> larger(e, pools.get(e)));
        fit(Stage.SELECTED, e -> selected(e, pools.get(e)));
        return coefficients;
    }

    private Coefficients annotatedStages() {
        fit(Stage.EDGE_ANNOTATED, e -> edges(examples.get(e)));
        fit(Stage.COMPLEX_ANNOTATED, e -> larger(e, caller(e).cohesiveSets()));
        return coefficients;
    }

    private <T> List<T> each(IntFunction<T> ofExample) {
        return workers.map(examples.size(), ofExample);
    }

    private Caller caller(int example) {
        return new Caller(examples.get(example).evidence(), coefficients, workers);
    }

    private void fit(Stage stage, IntFunction<Regression.Sample> sample) {
        Regression.fit(stage.features(), each(sample))
                .ifPresent(values -> coefficients = coefficients.with(stage, values));
    }

    private Regression.Sample edges(Example example) {
        List<Regression.Label> labels = new ArrayList<>();
        example.evidence().network().forEachEdge((u, v, arc) -> {
            int[] pair = {u, v};
            if (!example.curation().heldOut(pair, heldOut)) {
                int size = example.curation().smallestHolding(pair);
                labels.add(new Regression.Label(
                        arc, size > 0, size > TYPICAL_SIZE ? Math.pow(TYPICAL_SIZE / size, 0.25) : 1));
            }
        });
        return new Regression.Sample(example.evidence().edges(), labels);
    }

    private Regression.Sample dimers(int e, List<int[]> pool) {
        List<int[]> pairs = pool.stream().filter(set -> set.length == 2).toList();
        return sample(e, pairs, pair -> examples.get(e).curation().smallestHolding(pair) == 2, pair -> 1);
    }

    /** A region with many overlapping candidates weighs no more than one with few. */
    private Regression.Sample larger(int e, List<int[]> pool) {
        List<int[]> sets = pool.stream().filter(set -> set.length > 2).toList();
        int[] cover = new int[examples.get(e).evidence().network().size()];
        sets.stream().flatMapToInt(Arrays::stream).forEach(protein -> cover[protein]++);
        return sample(
                e,
                sets,
                examples.get(e).curation()::matches,
                set -> Arrays.stream(set)
                                .mapToDouble(protein -> 1.0 / cover[protein])
                                .sum()
                        / set.length);
    }

    private Regression.Sample selected(int e, List<int[]> pool) {
        Caller uncalibrated =
                new Caller(examples.get(e).evidence(), coefficients.with(Stage.SELECTED, List.of(1.0, 0.0)), workers);
        List<Candidate> selected = Selection.distinct(uncalibrated.score(pool));
        float[] logits = new float[selected.size()];
        for (int s = 0; s < logits.length; s++) {
            double chance = Math.min(1 - 1e-7, Math.max(1e-30, selected.get(s).confidence()));
            logits[s] = (float) Math.log(chance / (1 - chance));
        }
        List<int[]> sets = selected.stream().map(Candidate::members).toList();
        return new Regression.Sample(
                new Features(Map.of(Stage.LOGIT, logits)),
                labels(e, sets, examples.get(e).curation()::matches, set -> 1));
    }

    private Regression.Sample sample(
            int e, List<int[]> sets, Predicate<int[]> positive, ToDoubleFunction<int[]> weight) {
        return new Regression.Sample(caller(e).features(sets), labels(e, sets, positive, weight));
    }

    private List<Regression.Label> labels(
            int e, List<int[]> sets, Predicate<int[]> positive, ToDoubleFunction<int[]> weight) {
        return IntStream.range(0, sets.size())
                .filter(s -> !examples.get(e).curation().heldOut(sets.get(s), heldOut))
                .mapToObj(s -> new Regression.Label(s, positive.test(sets.get(s)), weight.applyAsDouble(sets.get(s))))
                .toList();
    }
}
