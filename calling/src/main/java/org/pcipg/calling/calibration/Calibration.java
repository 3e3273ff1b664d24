package org.pcipg.calling.calibration;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.pcipg.calling.Coefficients;
import org.pcipg.calling.evidence.Evidence;
import org.pcipg.calling.evidence.Observations;
import org.pcipg.calling.evidence.Stage;
import org.pcipg.calling.profiles.ProfileTable;
import org.pcipg.calling.results.Calls;
import org.pcipg.calling.results.Candidate;
import org.pcipg.calling.results.Reruns;
import org.pcipg.calling.search.Shortlist;
import org.pcipg.calling.study.Constants;
import org.pcipg.io.InputException;
import org.pcipg.parallel.Workers;

/**
 * Fits the stages of calling in turn, each on what the ones before it give. The network's own terms come first, on the
 * networks and on small studies cut from them. Those then stay as they are, and the sources' terms are fitted on top.
 */
public final class Calibration {
    /** Curated complexes below which a fit says more about chance than about complexes. */
    public static final int FEWEST_COMPLEXES = 20;

    private static final Set<Stage> EVERY_STAGE = EnumSet.allOf(Stage.class);

    private final int heldOut;
    private final Set<String> leftOut;
    private final Workers workers;
    private Coefficients coefficients = Coefficients.shipped();

    private Calibration(int heldOut, Set<String> leftOut, Workers workers) {
        this.leftOut = leftOut;
        this.heldOut = heldOut;
        this.workers = workers;
    }

    /** Fits every term that the examples have labels for. The others, such as those of absent sources, stay as shipped. */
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

    /** Fits without some features, to show what they add. */
    public static Coefficients without(Set<String> features, List<Example> examples, Workers workers) {
        return new Calibration(Curation.NO_FOLD, features, workers).fit(examples);
    }

    /**
     * Returns each example's calls, cross-validated by complex: every candidate was found and scored by coefficients that
     * were fitted on the teachers without its fold of the curated complexes.
     */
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
            float cutOff = Shortlist.cutOff(pooled, example.observed().study().connected());
            return new Calls(
                    calls.get(0).probabilities(), calls.get(0).weights(), pooled, cutOff, List.of(), Reruns.NONE);
        });
    }

    private Coefficients fit(List<Example> examples) {
        List<Course> measured = new ArrayList<>();
        List<Course> made = new ArrayList<>();
        for (Example example : examples) {
            Observations alone = example.with().observed();
            if (alone.sources().isEmpty()) {
                measured.add(course(example, List.of(alone), EVERY_STAGE, 1));
                List<Observations> small = SmallStudies.of(alone.study(), example.curation(), heldOut);
                measured.add(
                        course(example, small, EnumSet.of(Stage.MEMBER, Stage.CONFIDENCE), Constants.SMALL_STUDIES));
            } else {
                // Such a network has tight clusters even if it is noise. Its decoy shows what they look like.
                made.add(course(example, List.of(alone), EnumSet.complementOf(EnumSet.of(Stage.CONFIDENCE)), 1));
                made.add(course(
                        example, List.of(alone, alone.decoys().draw(0, workers)), EnumSet.of(Stage.CONFIDENCE), 1));
            }
        }
        teach(measured, term -> !Coefficients.isOfSource(term));
        teach(made, Coefficients::isOfSource);
        // What profiles are worth varies from study to study, so they come last and leave the other sources' terms
        // alone.
        Predicate<Evidence> isProfiles = source -> source.name().equals(ProfileTable.ROLE);
        teachSources(examples, isProfiles.negate(), isProfiles.negate());
        teachSources(examples, isProfiles, source -> true);
        return coefficients;
    }

    /** Fits some sources, each on its own and beside others. The mix weighs most, as sources repeat each other. */
    private void teachSources(List<Example> examples, Predicate<Evidence> fitted, Predicate<Evidence> beside) {
        List<Course> courses = new ArrayList<>();
        Set<String> free = new HashSet<>();
        for (Example example : examples) {
            List<String> own = names(example, fitted);
            own.forEach(name ->
                    courses.add(course(example, List.of(example.with(name).observed()), EVERY_STAGE, 1)));
            Set<String> mix = Set.copyOf(names(example, beside));
            if (!own.isEmpty() && mix.size() > 1) {
                courses.add(course(example, List.of(example.observed().with(mix)), EVERY_STAGE, 2 * mix.size()));
            }
            free.addAll(own);
        }
        teach(courses, term -> free.stream().anyMatch(name -> term.startsWith(name + ".")));
    }

    private static List<String> names(Example example, Predicate<Evidence> which) {
        return example.observed().sources().stream()
                .filter(which)
                .filter(source -> !source.madeThePairs())
                .map(Evidence::name)
                .toList();
    }

    /** Studies that teach some of the stages, and that together have a weight. */
    private record Course(List<Lessons> studies, Set<Stage> stages, double weight) {
        Regression.Group rows(Stage stage, Coefficients coefficients) {
            return new Regression.Group(
                    studies.stream()
                            .map(study -> study.next(stage, coefficients))
                            .toList(),
                    weight);
        }
    }

    private Course course(Example example, List<Observations> studies, Set<Stage> stages, double weight) {
        return new Course(
                studies.stream()
                        .map(study -> new Lessons(study, example.curation(), heldOut, workers))
                        .toList(),
                stages,
                weight);
    }

    /** Fits some of each stage's terms. */
    private void teach(List<Course> courses, Predicate<String> free) {
        for (Stage stage : Stage.values()) {
            List<Course> teaching = courses.stream()
                    .filter(course -> course.stages.contains(stage))
                    .toList();
            List<Regression.Group> groups =
                    workers.map(teaching.size(), i -> teaching.get(i).rows(stage, coefficients));
            Map<String, Double> terms =
                    new LinkedHashMap<>(coefficients.stages().getOrDefault(stage.label(), Map.of()));
            terms.keySet().removeAll(leftOut);
            terms.putAll(Regression.fit(groups, terms, free.and(term -> !leftOut.contains(term))));
            coefficients = coefficients.with(stage.label(), terms);
        }
    }
}
