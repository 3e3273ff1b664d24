package org.pcipg.internal.calling.calibration;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.pcipg.calling.Coefficients;
import org.pcipg.internal.base.parallel.Workers;
import org.pcipg.internal.calling.evidence.Evidence;
import org.pcipg.internal.calling.evidence.Stage;
import org.pcipg.internal.calling.search.Caller;
import org.pcipg.internal.calling.search.Calls;
import org.pcipg.internal.calling.search.Candidate;
import org.pcipg.io.InputException;

/**
 * Fits the stages of calling in turn, each on what the ones before it give. The network's own stages come first, with no
 * other evidence in sight. Then each source is fitted alone, on the examples that have it.
 */
public final class Calibration {
    /** Curated complexes below which a fit says more about chance than about complexes. */
    public static final int FEWEST_COMPLEXES = 20;

    private final int heldOut;
    private final Set<String> leftOut;
    private final Workers workers;
    private Coefficients coefficients = Coefficients.shipped();

    private Calibration(int heldOut, Set<String> leftOut, Workers workers) {
        this.leftOut = leftOut;
        this.heldOut = heldOut;
        this.workers = workers;
    }

    /** Fits every stage that the examples have labels for. The others, such as those of absent sources, stay as shipped. */
    public static Coefficients fit(List<Example> examples, Workers workers) {
        int complexes = examples.stream()
                .mapToInt(example -> example.curation().detectable().size())
                .sum();
        if (complexes < FEWEST_COMPLEXES) {
            throw new InputException("only " + complexes
                    + " curated complexes have enough members in the network, and calibrating needs "
                    + FEWEST_COMPLEXES);
        }
        return without(Set.of(), examples, workers);
    }

    /** Fits without some of the network's features, to show what they add. */
    public static Coefficients without(Set<String> features, List<Example> examples, Workers workers) {
        return new Calibration(Curation.NO_FOLD, features, workers).fit(examples);
    }

    /**
     * Returns each example's calls, cross-validated by complex: every candidate was found and scored by coefficients that
     * were fitted without its fold of the curated complexes, in any of the networks.
     */
    public static List<Calls> crossValidate(List<Example> examples, Workers workers) {
        List<Coefficients> byFold =
                workers.map(Curation.FOLDS, fold -> new Calibration(fold, Set.of(), workers).fit(examples));
        return workers.map(examples.size(), e -> {
            Example example = examples.get(e);
            List<Calls> calls =
                    byFold.stream().map(fitted -> example.call(fitted, workers)).toList();
            List<Candidate> pooled = IntStream.range(0, Curation.FOLDS)
                    .boxed()
                    .flatMap(fold -> calls.get(fold).candidates().stream()
                            .filter(candidate -> example.curation().fold(candidate.members()) == fold))
                    .sorted(Candidate.RANKING)
                    .toList();
            float cutOff = Caller.cutOff(pooled, example.observed().pairs());
            return new Calls(
                    calls.get(0).probabilities(), calls.get(0).weights(), pooled, cutOff, List.of(), List.of());
        });
    }

    private Coefficients fit(List<Example> examples) {
        Map<Stage, List<Lessons.Lesson>> plain = new EnumMap<>(Stage.class);
        teach(examples.stream().map(Example::with).toList(), (stage, lessons) -> {
            plain.put(stage, lessons);
            Regression.fit(leftOut, lessons.stream().map(Lessons.Lesson::plain).toList())
                    .ifPresent(fitted -> coefficients = coefficients.with(stage.label(), fitted));
        });
        Map<String, List<Integer>> having = new TreeMap<>();
        for (int e = 0; e < examples.size(); e++) {
            for (Evidence source : examples.get(e).observed().sources()) {
                having.computeIfAbsent(source.name(), name -> new ArrayList<>()).add(e);
            }
        }
        having.forEach((source, some) -> teach(
                some.stream().map(e -> examples.get(e).with(source)).toList(),
                (stage, lessons) -> fitAdded(
                        stage,
                        source,
                        lessons,
                        some.stream().map(requireNonNull(plain.get(stage))::get).toList())));
        return coefficients;
    }

    /** A source adds the difference between two fits to the same networks, so that it carries none of their peculiarities. */
    private void fitAdded(Stage stage, String source, List<Lessons.Lesson> with, List<Lessons.Lesson> without) {
        if (with.get(0).clues().added().containsKey(source)) {
            Regression.fit(
                            leftOut,
                            with.stream().map(lesson -> lesson.with(source)).toList())
                    .flatMap(whole -> Regression.fit(
                                    leftOut,
                                    without.stream().map(Lessons.Lesson::plain).toList())
                            .map(part -> Coefficients.difference(whole, part)))
                    .ifPresent(added -> coefficients = coefficients.with(stage.label(source), added));
        }
    }

    private void teach(List<Example> examples, BiConsumer<Stage, List<Lessons.Lesson>> learner) {
        List<Lessons> courses = examples.stream()
                .map(example -> new Lessons(example, heldOut, workers))
                .toList();
        for (Stage stage : Stage.values()) {
            learner.accept(
                    stage, workers.map(courses.size(), e -> courses.get(e).next(stage, coefficients)));
        }
    }
}
