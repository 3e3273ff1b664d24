package org.pcipg.internal.calling.calibration;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.calling.Coefficients;
import org.pcipg.internal.base.parallel.Workers;
import org.pcipg.internal.calling.evidence.Clues;
import org.pcipg.internal.calling.evidence.Evidence;
import org.pcipg.internal.calling.evidence.Observations;
import org.pcipg.internal.calling.evidence.Stage;
import org.pcipg.internal.calling.search.Caller;
import org.pcipg.internal.calling.search.Calls;
import org.pcipg.internal.calling.search.Candidate;
import org.pcipg.internal.calling.search.Reruns;
import org.pcipg.io.InputException;

/**
 * Fits the stages of calling in turn, each on what the ones before it give. The network's own stages come first, with no
 * other evidence in sight. Then each source is fitted alone, and then each mix of them, on the examples that have it.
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
        return crossValidate(examples, examples, workers);
    }

    /** The same, fitted on some examples and called on others. */
    public static List<Calls> crossValidate(List<Example> teachers, List<Example> examples, Workers workers) {
        List<Coefficients> byFold =
                workers.map(Curation.FOLDS, fold -> new Calibration(fold, Set.of(), workers).fit(teachers));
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
                    calls.get(0).probabilities(), calls.get(0).weights(), pooled, cutOff, List.of(), Reruns.NONE);
        });
    }

    private Coefficients fit(List<Example> examples) {
        List<Example> measured = examples.stream()
                .filter(example -> example.observed().origin().isEmpty())
                .toList();
        Map<Stage, List<Lessons.Lesson>> plain = new EnumMap<>(Stage.class);
        teach(measured.stream().map(Example::with).toList(), (stage, lessons) -> {
            plain.put(stage, lessons);
            fit(lessons.stream().map(Lessons.Lesson::plain))
                    .ifPresent(fitted -> coefficients = coefficients.with(stage.label(), fitted));
        });
        Map<List<Object>, Optional<Map<String, Double>>> bases = new HashMap<>();
        having(measured)
                .forEach((mix, some) -> fitAdded(
                        mix,
                        some.stream().map(measured::get).toList(),
                        // The difference between two fits to the same networks carries none of their peculiarities.
                        stage -> bases.computeIfAbsent(
                                List.of(stage, some),
                                key -> fit(some.stream()
                                        .map(requireNonNull(plain.get(stage))::get)
                                        .map(Lessons.Lesson::plain)))));
        // A network that was made from a source is another kind of thing, and its peculiarities are what is to be
        // learned.
        List<Example> made = examples.stream()
                .filter(example -> example.observed().origin().isPresent())
                .toList();
        having(made)
                .forEach((mix, some) -> fitAdded(
                        mix,
                        some.stream().map(made::get).toList(),
                        stage -> Optional.ofNullable(coefficients.stages().get(stage.label()))));
        return coefficients;
    }

    /** Returns the places of the examples that have each mix of sources, the smaller mixes first. */
    private static Map<List<String>, List<Integer>> having(List<Example> examples) {
        Map<List<String>, List<Integer>> having =
                new TreeMap<>(Comparator.<List<String>>comparingInt(List::size).thenComparing(List::toString));
        for (int e = 0; e < examples.size(); e++) {
            Observations observed = examples.get(e).observed();
            List<String> mixing = observed.sources().stream()
                    .filter(Evidence::mixes)
                    .map(Evidence::name)
                    .toList();
            for (List<String> mix :
                    Clues.mixes(observed.sources().stream().map(Evidence::name).toList())) {
                if ((mix.size() == 1 || mixing.containsAll(mix))
                        && observed.origin().stream().allMatch(origin -> mix.contains(origin.name()))) {
                    having.computeIfAbsent(mix, key -> new ArrayList<>()).add(e);
                }
            }
        }
        return having;
    }

    /** A mix adds what its whole regression has beyond a base and beyond what its parts add, so nothing counts twice. */
    private void fitAdded(
            List<String> mix, List<Example> examples, Function<Stage, Optional<Map<String, Double>>> base) {
        teach(
                examples.stream()
                        .map(example -> example.with(mix.toArray(String[]::new)))
                        .toList(),
                (stage, lessons) -> {
                    if (lessons.get(0).clues().added().keySet().containsAll(mix)) {
                        fit(lessons.stream().map(lesson -> lesson.with(mix)))
                                .flatMap(whole -> base.apply(stage).map(part -> Coefficients.difference(whole, part)))
                                .map(added -> Clues.mixes(mix).stream()
                                        .filter(part -> part.size() < mix.size())
                                        .map(part -> coefficients.stages().getOrDefault(stage.label(part), Map.of()))
                                        .reduce(added, Coefficients::difference))
                                .ifPresent(added -> coefficients = coefficients.with(stage.label(mix), added));
                    }
                });
    }

    private Optional<Map<String, Double>> fit(Stream<Regression.Sample> samples) {
        return Optional.of(samples.toList()).filter(all -> !all.isEmpty()).flatMap(all -> Regression.fit(leftOut, all));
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
