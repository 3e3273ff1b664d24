package org.pcipg.folding;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.contacts.outputs.Confidence;
import org.pcipg.contacts.outputs.Outputs;
import org.pcipg.io.FileContent;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;
import org.pcipg.io.files.Examples;
import org.pcipg.io.files.Setting;
import org.pcipg.io.files.Tsv;
import org.pcipg.protein.Chains;
import org.pcipg.run.Analysis;
import org.pcipg.run.Complex;
import org.pcipg.run.Prediction;
import org.pcipg.run.StoredRun;

/**
 * A run's folding so far (§2.5). Each call starts from the rows that the run holds, so scores add up over batches.
 *
 * @param folds every job that has been planned or scored, in the order of the run's complexes
 * @param pairs the scores of every two proteins that have been folded together
 * @param jobs those that are to be written now
 * @param news what this call did, in a sentence or two
 * @param advice how to fold what it had to leave out, if anything
 * @param sources all that has been read
 */
public record Folding(
        StoredRun run,
        List<Fold> folds,
        List<Fold.Pair> pairs,
        List<Job> jobs,
        String news,
        String advice,
        List<Source> sources) {
    public static final Analysis.Kind KIND = new Analysis.Kind("fold", "Folding", Analysis.Basis.BATCHES, null);

    /**
     * How jobs are made.
     *
     * @param sequences used in preference to the run's own
     * @param copies by protein, of those that have more than one
     * @param controls whether each job gets a second one of unrelated proteins
     */
    public record Options(Chains sequences, Map<String, Integer> copies, int mostResidues, boolean controls) {}

    /** Makes jobs for each form of some complexes, such as {@code C3}, with one copy of each member and one protein in each slot. */
    public static Folding jobs(StoredRun run, List<String> ids, Chains sequences, int mostResidues, boolean controls) {
        return jobs(run, ids, new Options(sequences, Map.of(), mostResidues, controls));
    }

    public static Folding jobs(StoredRun run, List<String> ids, Options options) {
        return write(run, ids, options, (planner, places) -> places.stream().flatMap(planner::forms));
    }

    /**
     * Makes jobs that pair a subunit with each member of some complexes.
     *
     * @param subunits any proteins of the run. If none are given, those in most doubt serve, and pairs that the run's contacts have are left out
     */
    public static Folding pairs(StoredRun run, List<String> ids, List<String> subunits, Options options) {
        Prediction prediction = run.prediction();
        return write(run, ids, options, (planner, places) -> {
            if (subunits.isEmpty()) {
                var contacts = prediction.grounds().contacts();
                return Doubt.in(prediction, places)
                        .flatMap(doubt -> planner.pairs(doubt.place(), doubt.protein()))
                        .filter(plan -> contacts.between(plan.proteins()[0], plan.proteins()[1])
                                .isEmpty());
            }
            return places.stream()
                    .flatMap(place -> subunits.stream().flatMap(name -> planner.pairs(place, prediction.find(name))));
        });
    }

    /** Makes jobs for all pairs of some complexes' members, and the file with which CombFold assembles their models. */
    public static Analysis forCombFold(StoredRun run, List<String> ids, Options options) {
        Map<String, FileContent> files = new TreeMap<>();
        Folding folding = write(run, ids, options, (planner, places) -> {
            List<Planner.Plan> forms = places.stream().flatMap(planner::forms).toList();
            for (Planner.Plan whole : forms) {
                Fold row = planner.row(whole);
                if (row.residues() != null) {
                    String text = JobFiles.combFold(planner.job(whole), row.chains());
                    files.put("fold-combfold/" + row.job() + ".json", FileContent.of(text));
                }
            }
            return forms.stream().flatMap(planner::allPairs);
        });
        return folding.toAnalysis().with(files);
    }

    /** Returns the ids of the run's best complexes. */
    public static List<String> top(StoredRun run, int count) {
        return IntStream.range(0, Math.min(count, run.prediction().sets().size()))
                .mapToObj(Complex::id)
                .toList();
    }

    /** Returns the same among those that have one of these members or, if none is given, any new subunits. */
    public static List<String> topForPairs(StoredRun run, int count, List<String> subunits) {
        Prediction prediction = run.prediction();
        int[] proteins = subunits.stream().mapToInt(prediction::find).toArray();
        List<String> names = prediction.network().names().of(proteins);
        List<String> ids = prediction.complexes().stream()
                .filter(complex -> names.isEmpty()
                        ? !complex.newSubunits().isEmpty()
                        : !Collections.disjoint(complex.members(), names))
                .limit(Math.max(0, count))
                .map(Complex::id)
                .toList();
        if (ids.isEmpty() && !names.isEmpty()) {
            throw new InputException("no complex has " + Examples.of(names) + ". Name the complex to pair it with");
        }
        return ids.isEmpty() ? top(run, count) : ids;
    }

    private static Folding write(
            StoredRun run,
            List<String> ids,
            Options options,
            BiFunction<Planner, List<Integer>, Stream<Planner.Plan>> plans) {
        Planner planner = new Planner(run.prediction(), options.sequences, options.copies, options.mostResidues);
        FoldRows rows = new FoldRows(run);
        Map<String, Job> jobs = new LinkedHashMap<>();
        Map<Status, Set<String>> leftOut = new TreeMap<>();
        plans.apply(planner, ids.stream().map(rows::place).toList()).forEachOrdered(plan -> {
            Fold row = planner.row(plan);
            rows.plan(row);
            if (row.status() != Status.READY) {
                leftOut.computeIfAbsent(row.status(), status -> new LinkedHashSet<>())
                        .add(row.complex());
            } else if (jobs.putIfAbsent(row.key(), planner.job(plan)) == null && options.controls) {
                planner.control(plan).ifPresent(control -> jobs.put(control.name(), control));
            }
        });
        StringBuilder obstacles = new StringBuilder();
        leftOut.forEach((status, complexes) ->
                obstacles.append("\nLeft out, " + Tsv.cell(status) + ": " + Examples.of(List.copyOf(complexes)) + "."));
        String advice =
                leftOut.keySet().stream().map(Folding::remedy).distinct().collect(joining(" "));
        if (jobs.isEmpty()) {
            throw new InputException(("there is no complex to fold." + obstacles + " " + advice).strip());
        }
        List<Job> list = List.copyOf(jobs.values());
        String news = "Jobs written: " + list.size() + ", of which "
                + list.stream().filter(Job::suitsServer).count() + " suit AlphaFold Server ("
                + String.join(", ", JobFiles.uploads(list).keySet()) + ")." + obstacles;
        return rows.result(list, news, advice, options.sequences.sources().stream());
    }

    private static String remedy(Status obstacle) {
        return obstacle == Status.TOO_LARGE
                ? "Fold a large complex with " + Setting.PAIRS + " or, if your own GPU can take more, raise "
                        + Setting.MAX_RESIDUES + "."
                : "Give whole sequences with " + Setting.SEQUENCES + ".";
    }

    /**
     * Reads scores. Those of a job that has some already replace them.
     *
     * @param paths what the programs wrote: folders, zips or single files
     */
    public static Folding results(StoredRun run, List<Path> paths) {
        FoldRows rows = new FoldRows(run);
        Map<String, List<Fold>> known = rows.byKey();
        Outputs outputs = new Outputs(
                paths, job -> Job.key(job).filter(key -> known.containsKey(key.replace(Outputs.CONTROL, ""))));
        if (outputs.best().isEmpty()) {
            throw new InputException(paths.get(0)
                    + (outputs.strangers() > 0
                            ? ": its scores are for none of this run's complexes. A job must keep the name that pcipg gave it"
                            : ": holds no *_summary_confidences*.json, confidence_*.json or *_scores_rank_001_*.json"));
        }
        known.forEach((key, some) -> some.forEach(
                row -> rows.score(row, outputs.best().get(key), outputs.best().get(key + Outputs.CONTROL))));
        String news = "Jobs read: " + outputs.best().size() + "."
                + (outputs.strangers() > 0 ? " Files of other jobs, passed over: " + outputs.strangers() + "." : "");
        return rows.result(List.of(), news, "", outputs.best().values().stream().map(Confidence::source));
    }

    /** Returns each protein's best pair in each complex. */
    public List<Fold.Pair> subunits() {
        Map<List<String>, Fold.Pair> best = new LinkedHashMap<>();
        for (Fold.Pair pair : pairs) {
            Stream.of(pair, pair.turned())
                    .filter(one -> !one.protein().equals(one.partner()))
                    .forEach(one -> best.merge(
                            List.of(one.complex(), one.protein()), one, (a, b) -> b.iptm() > a.iptm() ? b : a));
        }
        return List.copyOf(best.values());
    }

    public Analysis toAnalysis() {
        return new FoldTables(this).toAnalysis();
    }
}
