package org.pcipg.folding;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.contacts.outputs.Confidence;
import org.pcipg.io.Source;
import org.pcipg.protein.Chains;
import org.pcipg.run.Complex;
import org.pcipg.run.Prediction;
import org.pcipg.run.StoredRun;

/** The rows of a run's folding, as one call changes them. A job has a row for each complex that it was made for. */
final class FoldRows {
    private final StoredRun run;
    private final int complexes;
    private final Map<List<String>, Fold> folds = new LinkedHashMap<>();
    private final List<Fold.Pair> pairs;

    FoldRows(StoredRun run) {
        this.run = run;
        complexes = run.prediction().sets().size();
        run.rows(Fold.TABLE).forEach(row -> folds.put(id(row), row));
        pairs = new ArrayList<>(run.rows(Fold.PAIRS));
    }

    private static List<String> id(Fold row) {
        return List.of(row.complex(), row.key());
    }

    int place(String complex) {
        return Complex.place(complex, complexes);
    }

    /** Adds a row. Scores outlast it, and a job that cannot be written does not replace one that has them. */
    void plan(Fold row) {
        folds.merge(id(row), row, (old, now) -> now.status() == Status.READY || !old.isScored() ? now.after(old) : old);
    }

    /** Returns the rows that results may be for: those that were planned, and each whole complex and form. */
    Map<String, List<Fold>> byKey() {
        Prediction prediction = run.prediction();
        Planner planner = new Planner(prediction, Chains.none(prediction.network()), Map.of(), Integer.MAX_VALUE);
        Map<List<String>, Fold> all = new LinkedHashMap<>(folds);
        for (int place = 0; place < complexes; place++) {
            Stream.concat(Stream.of(planner.listed(place)), planner.forms(place))
                    .map(planner::row)
                    .forEach(whole -> all.merge(
                            id(whole), whole, (old, fresh) -> old.chains().isEmpty() ? fresh.after(old) : old));
        }
        return all.values().stream().collect(Collectors.groupingBy(Fold::key, LinkedHashMap::new, Collectors.toList()));
    }

    void score(Fold row, @Nullable Confidence own, @Nullable Confidence control) {
        if (own != null) {
            pairs.removeIf(pair ->
                    pair.complex().equals(row.complex()) && Job.key(pair.job()).equals(Job.key(row.job())));
            pairs.addAll(pairs(row, own));
        }
        if (own != null || control != null) {
            folds.put(id(row), row.with(row, own, control));
        }
    }

    private static Collection<Fold.Pair> pairs(Fold row, Confidence scores) {
        List<String> chains = row.chains();
        String program = scores.program().title();
        Map<List<String>, Fold.Pair> best = new LinkedHashMap<>();
        for (int a = 0; a < chains.size(); a++) {
            for (int b = a + 1; b < chains.size(); b++) {
                double iptm = scores.between(a, b, chains.size());
                if (!Double.isNaN(iptm)) {
                    var pair = new Fold.Pair(row.complex(), chains.get(a), chains.get(b), iptm, program, row.job());
                    best.merge(List.of(pair.protein(), pair.partner()), pair, (x, y) -> y.iptm() > x.iptm() ? y : x);
                }
            }
        }
        return best.values();
    }

    /** Returns the rows in the order of the run's complexes, with what this call has read added to the sources. */
    Folding result(List<Job> jobs, String news, String advice, Stream<Source> read) {
        List<Fold> rows = new ArrayList<>(folds.values());
        rows.sort(Comparator.comparingInt(row -> place(row.complex())));
        pairs.sort(Comparator.comparingInt(pair -> place(pair.complex())));
        Stream<Source> earlier = run.analyses().stream()
                .filter(stored -> stored.name().equals(Folding.KIND.name()))
                .flatMap(stored -> stored.inputs().stream());
        List<Source> sources = Stream.concat(earlier, read).distinct().toList();
        return new Folding(run, List.copyOf(rows), List.copyOf(pairs), jobs, news, advice, sources);
    }
}
