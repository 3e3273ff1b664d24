package org.pcipg.calling.calibration;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.pcipg.calling.Coefficients;
import org.pcipg.calling.evidence.Observations;
import org.pcipg.calling.evidence.Stage;
import org.pcipg.calling.results.Candidate;
import org.pcipg.calling.search.Prospects;
import org.pcipg.calling.search.Search;
import org.pcipg.calling.study.Constants;
import org.pcipg.calling.study.Study;
import org.pcipg.graph.Graph;
import org.pcipg.network.complexes.Overlaps;
import org.pcipg.parallel.Workers;

/** Takes one study through the stages of calling, in order, and labels each stage's rows. */
final class Lessons {
    private final Observations observed;
    private final Study study;
    private final Curation curation;
    private final int heldOut;
    private final Workers workers;

    /** What the search found, the hopeless sets included: calibration learns from them what cohesion is worth. */
    private List<int[]> sets = List.of();

    private @Nullable Search weighed;

    Lessons(Observations observed, Curation curation, int heldOut, Workers workers) {
        this.observed = observed;
        this.curation = curation;
        this.heldOut = heldOut;
        this.workers = workers;
        study = observed.study();
    }

    /** Returns a stage's rows, under coefficients in which the stages before it are fitted. */
    Regression.Sample next(Stage stage, Coefficients coefficients) {
        if (stage == Stage.EDGE) {
            return edges();
        }
        Search search = weighed == null ? Search.of(observed, coefficients, workers) : weighed.under(coefficients);
        weighed = search;
        sets = sets.isEmpty() ? search.cohesiveSets() : sets;
        return switch (stage) {
            case SEED -> seeds(search);
            case MEMBER -> members(search.prospects(search.seeds(search.plausible(sets))));
            case CONFIDENCE -> complexes(search);
            default -> dimers(search);
        };
    }

    /** A pair within a large complex weighs less, or the ribosome's would outvote all the rest. */
    private Regression.Sample edges() {
        Regression.Sample sample = new Regression.Sample(Search.ofEdges(observed, workers), new ArrayList<>());
        Graph graph = study.graph;
        for (int arc = 0; arc < graph.arcCount(); arc++) {
            int[] pair = {graph.target(arc), graph.source(arc)};
            if (pair[0] < pair[1]) {
                int size = curation.smallestHolding(study.proteins(pair));
                label(sample, pair, arc, size > 0 ? 1 : 0, Math.pow(4.0 / Math.max(4, size), 0.25));
            }
        }
        return sample;
    }

    /**
     * The target is the affinity, so that a whole complex outranks its parts. A region with many overlapping sets weighs no
     * more than one with few.
     */
    private Regression.Sample seeds(Search search) {
        List<int[]> larger = sets.stream().filter(set -> set.length > 2).toList();
        int[] cover = new int[study.graph.size()];
        larger.stream().flatMapToInt(Arrays::stream).forEach(protein -> cover[protein]++);
        Regression.Sample sample = new Regression.Sample(search.ofSets(larger), new ArrayList<>());
        for (int s = 0; s < larger.size(); s++) {
            int[] set = larger.get(s);
            double weight = Arrays.stream(set)
                            .mapToDouble(protein -> 1.0 / cover[protein])
                            .sum()
                    / set.length;
            label(sample, set, s, curation.affinity(study.proteins(set)), weight);
        }
        return sample;
    }

    /** Only a seed that matches a curated complex says who belongs. */
    private Regression.Sample members(Prospects prospects) {
        Regression.Sample sample = new Regression.Sample(prospects.table(), new ArrayList<>());
        int row = 0;
        for (List<Prospects.Prospect> column : prospects.rows().stream()
                .collect(Collectors.groupingBy(Prospects.Prospect::column, TreeMap::new, Collectors.toList()))
                .values()) {
            int[] seed = column.get(0).seed();
            int[] curated = curation.match(study.proteins(seed));
            for (int i = 0; curated.length > 0 && i < column.size(); i++) {
                int target =
                        Arrays.binarySearch(curated, study.protein(column.get(i).protein())) >= 0 ? 1 : 0;
                label(sample, seed, row + i, target, 1 / Math.sqrt(column.size()));
            }
            row += column.size();
        }
        return sample;
    }

    private Regression.Sample complexes(Search search) {
        List<Candidate> finished = search.finished(search.seeds(search.plausible(sets)));
        Regression.Sample sample =
                new Regression.Sample(search.verdicts(finished).table(), new ArrayList<>());
        for (int c = 0; c < finished.size(); c++) {
            int[] members = finished.get(c).members();
            label(sample, members, c, curation.affinity(study.proteins(members)) > 0 ? 1 : 0, 1);
        }
        return sample;
    }

    /** Only a pair that lies in no likely complex can be listed itself. */
    private Regression.Sample dimers(Search search) {
        Overlaps larger = new Overlaps(search.finished(search.seeds(search.plausible(sets))).stream()
                .filter(complex -> complex.confidence() > Constants.LOWEST_CUT_OFF)
                .map(Candidate::members)
                .toList());
        List<int[]> pairs = sets.stream()
                .filter(set -> set.length == 2 && larger.with(set).stream().noneMatch(o -> o.shared() == 2))
                .toList();
        Regression.Sample sample = new Regression.Sample(search.ofSets(pairs), new ArrayList<>());
        for (int p = 0; p < pairs.size(); p++) {
            label(sample, pairs.get(p), p, curation.matchesPair(study.proteins(pairs.get(p))) ? 1 : 0, 1);
        }
        return sample;
    }

    private void label(Regression.Sample sample, int[] about, int row, double target, double weight) {
        if (!curation.heldOut(study.proteins(about), heldOut)) {
            sample.labels().add(new Regression.Label(row, target, weight));
        }
    }
}
