package org.pcipg.internal.calling.calibration;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.calling.Coefficients;
import org.pcipg.internal.base.graph.Graph;
import org.pcipg.internal.base.parallel.Workers;
import org.pcipg.internal.calling.evidence.Clues;
import org.pcipg.internal.calling.evidence.Features;
import org.pcipg.internal.calling.evidence.Observations;
import org.pcipg.internal.calling.evidence.Prospect;
import org.pcipg.internal.calling.evidence.Stage;
import org.pcipg.internal.calling.search.Columns;
import org.pcipg.internal.calling.search.Search;
import org.pcipg.internal.input.complexes.Overlaps;

/** Takes one example through the stages of calling, in order, and labels each stage's rows. */
final class Lessons {
    /** An edge within a complex larger than this weighs less, or the ribosome's would outvote all the rest. */
    private static final double TYPICAL_SIZE = 4;

    /** As a logit. */
    private static final double USUAL_CUT_OFF = -1.3;

    private static final int DECOYS = 2;

    /** A stage's features, and what is true of their rows. */
    record Lesson(Clues clues, List<Regression.Label> labels) {
        Regression.Sample plain() {
            return new Regression.Sample(clues.own(), labels);
        }

        Regression.Sample with(List<String> sources) {
            return new Regression.Sample(clues.with(sources), labels);
        }

        /** Returns this lesson with more rows, some of which are known to be false. */
        Lesson withFalse(Clues more, IntStream rows) {
            Map<String, Features> added = new TreeMap<>(clues.added());
            added.replaceAll((source, features) ->
                    features.above(requireNonNull(more.added().get(source))));
            Stream<Regression.Label> wrong =
                    rows.mapToObj(row -> new Regression.Label(clues.own().rowCount() + row, 0, 1));
            return new Lesson(
                    new Clues(clues.stage(), clues.own().above(more.own()), added),
                    Stream.concat(labels.stream(), wrong).toList());
        }
    }

    private final Observations observed;
    private final Curation curation;
    private final int heldOut;
    private final Workers workers;

    // What the earlier stages found.
    private @Nullable Search search;
    private @Nullable Columns columns;
    private List<int[]> sets = List.of();

    Lessons(Example example, int heldOut, Workers workers) {
        observed = example.observed();
        curation = example.curation();
        this.heldOut = heldOut;
        this.workers = workers;
    }

    /** Returns a stage's lesson, under coefficients in which the stages before it are fitted. */
    Lesson next(Stage stage, Coefficients coefficients) {
        return switch (stage) {
            case EDGE -> edges();
            case COMPLEX -> {
                search = Search.of(observed, coefficients, workers);
                sets = search.allCohesiveSets();
                yield larger(search);
            }
            case MEMBER -> {
                columns = requireNonNull(search).columns(sets, coefficients);
                yield members(columns);
            }
            case SELECTED -> {
                columns = requireNonNull(search).refined(requireNonNull(columns), coefficients);
                yield selected(columns, coefficients);
            }
            case DIMER -> dimers(requireNonNull(search), requireNonNull(columns), coefficients);
        };
    }

    private Lesson edges() {
        Graph graph = observed.pairs().graph();
        List<Regression.Label> labels = new ArrayList<>();
        for (int u = 0; u < graph.size(); u++) {
            for (int arc = graph.start(u); arc < graph.end(u) && graph.target(arc) < u; arc++) {
                int[] pair = {graph.target(arc), u};
                int size = curation.smallestHolding(pair);
                label(
                        labels,
                        pair,
                        arc,
                        size > 0 ? 1 : 0,
                        size > TYPICAL_SIZE ? Math.pow(TYPICAL_SIZE / size, 0.25) : 1);
            }
        }
        return new Lesson(observed.ofEdges(), labels);
    }

    /**
     * The target is the affinity, so that a whole complex outranks its parts. A region with many overlapping sets weighs no
     * more than one with few.
     */
    private Lesson larger(Search found) {
        List<int[]> larger = sets.stream().filter(set -> set.length > 2).toList();
        int[] cover = new int[observed.network().size()];
        larger.stream().flatMapToInt(Arrays::stream).forEach(protein -> cover[protein]++);
        List<Regression.Label> labels = new ArrayList<>();
        for (int s = 0; s < larger.size(); s++) {
            int[] set = larger.get(s);
            double weight = Arrays.stream(set)
                            .mapToDouble(protein -> 1.0 / cover[protein])
                            .sum()
                    / set.length;
            label(labels, set, s, curation.affinity(set), weight);
        }
        return new Lesson(found.ofSets(larger), labels);
    }

    /** Only a seed that matches a curated complex says who belongs. */
    private Lesson members(Columns fitted) {
        List<Regression.Label> labels = new ArrayList<>();
        int row = 0;
        for (Prospect prospect : fitted.prospects()) {
            int[] curated = curation.match(prospect.seed());
            for (int i = 0; curated.length > 0 && i < prospect.proteins().length; i++) {
                int target = Arrays.binarySearch(curated, prospect.proteins()[i]) >= 0 ? 1 : 0;
                label(labels, prospect.seed(), row + i, target, 1 / Math.sqrt(prospect.seed().length));
            }
            row += prospect.proteins().length;
        }
        return new Lesson(fitted.ofMembers(), labels);
    }

    private Lesson selected(Columns fitted, Coefficients coefficients) {
        List<Regression.Label> labels = new ArrayList<>();
        for (Columns.Decided complex : fitted.decide(coefficients)) {
            int[] members = complex.subunits().proteins();
            label(labels, members, complex.column(), curation.affinity(members) > 0 ? 1 : 0, 1);
        }
        Lesson lesson = new Lesson(fitted.ofComplexes(), labels);
        return observed.origin().isPresent() ? withDecoys(lesson, coefficients) : lesson;
    }

    /** A network that was made from noise has convincing clusters, so confidence must learn to tell them too. */
    private Lesson withDecoys(Lesson real, Coefficients coefficients) {
        Lesson lesson = real;
        for (int seed = 0; seed < DECOYS; seed++) {
            Search decoy = Search.of(observed.decoy(seed, workers), coefficients, workers);
            Columns found = decoy.refined(decoy.columns(decoy.cohesiveSets(), coefficients), coefficients);
            lesson = lesson.withFalse(
                    found.ofComplexes(), found.decide(coefficients).stream().mapToInt(Columns.Decided::column));
        }
        return lesson;
    }

    /** Only a pair that lies in no listed complex can be listed itself. */
    private Lesson dimers(Search found, Columns fitted, Coefficients coefficients) {
        float[] logits = fitted.ofComplexes().logits(coefficients);
        Overlaps larger = new Overlaps(fitted.decide(coefficients).stream()
                .filter(c -> logits[c.column()] > USUAL_CUT_OFF)
                .map(c -> c.subunits().proteins())
                .toList());
        List<int[]> pairs = sets.stream()
                .filter(set -> set.length == 2 && larger.with(set).stream().noneMatch(o -> o.shared() == 2))
                .toList();
        List<Regression.Label> labels = new ArrayList<>();
        for (int p = 0; p < pairs.size(); p++) {
            label(labels, pairs.get(p), p, curation.matchesPair(pairs.get(p)) ? 1 : 0, 1);
        }
        return new Lesson(found.ofDimers(pairs), labels);
    }

    private void label(List<Regression.Label> labels, int[] about, int row, double target, double weight) {
        if (!curation.heldOut(about, heldOut)) {
            labels.add(new Regression.Label(row, target, weight));
        }
    }
}
