package org.pcipg.folding;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.internal.base.io.AtomicFile;
import org.pcipg.internal.base.io.Examples;
import org.pcipg.internal.base.io.Setting;
import org.pcipg.internal.base.io.Tsv;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;
import org.pcipg.protein.Chains;
import org.pcipg.run.Analysis;
import org.pcipg.run.Complex;
import org.pcipg.run.StoredRun;

/**
 * A run's folding so far (§2.5). Each call starts from the rows that the run holds, so scores add up over batches.
 *
 * @param folds every complex that has been chosen or scored, in the run's order
 * @param jobs those that are to be written now
 * @param news what this call did, in a sentence or two
 * @param sources all that has been read
 */
public record Folding(List<Fold> folds, List<Job> jobs, String news, List<Source> sources) {
    public static final Analysis.Kind KIND = new Analysis.Kind("fold", "Folding", Analysis.Basis.BATCHES, null);

    // The thresholds on ipTM that AlphaFold 3's manual gives.
    private static final double CONFIDENT = 0.8;
    private static final double FAILED = 0.6;

    /**
     * Makes jobs for some complexes.
     *
     * @param ids such as {@code C3}
     * @param sequences used in preference to the run's own
     * @param controls whether each gets a second job of unrelated proteins
     */
    public static Folding jobs(StoredRun run, List<String> ids, Chains sequences, int mostResidues, boolean controls) {
        Planner planner = new Planner(run.prediction(), sequences, mostResidues);
        SortedMap<Integer, Fold> folds = Fold.stored(run, planner.complexes());
        List<Fold> plans = new ArrayList<>();
        List<Job> jobs = new ArrayList<>();
        for (int place : ids.stream()
                .map(id -> Complex.place(id, planner.complexes()))
                .distinct()
                .toList()) {
            Fold plan = planner.plan(place);
            plans.add(plan);
            boolean ready = plan.status() == Status.READY;
            folds.merge(
                    place,
                    plan,
                    (old, fresh) -> ready || !old.scores().isKnown() ? fresh.with(old.scores(), old.control()) : old);
            if (ready) {
                jobs.add(planner.job(place));
                if (controls) {
                    planner.control(place).ifPresent(jobs::add);
                }
            }
        }
        String obstacles = obstacles(plans);
        if (jobs.isEmpty()) {
            throw new InputException("there is no complex to fold." + obstacles);
        }
        String news = "Jobs written: " + jobs.size() + ", of which "
                + jobs.stream().filter(Job::suitsServer).count() + " suit AlphaFold Server ("
                + String.join(", ", JobFiles.uploads(jobs).keySet()) + ")." + obstacles;
        return new Folding(
                List.copyOf(folds.values()), List.copyOf(jobs), news, sources(run, sequences.sources().stream()));
    }

    /** Returns the ids of the run's best complexes. */
    public static List<String> top(StoredRun run, int count) {
        return IntStream.range(0, Math.min(count, run.prediction().sets().size()))
                .mapToObj(Complex::id)
                .toList();
    }

    private static String obstacles(List<Fold> plans) {
        Map<Status, List<String>> by = new TreeMap<>();
        plans.forEach(plan ->
                by.computeIfAbsent(plan.status(), status -> new ArrayList<>()).add(plan.complex()));
        by.remove(Status.READY);
        return by.entrySet().stream()
                .map(entry -> "\nLeft out, " + Tsv.cell(entry.getKey()) + ": " + Examples.of(entry.getValue()) + ". "
                        + (entry.getKey() == Status.TOO_LARGE
                                ? "If your own GPU can take more, raise " + Setting.MAX_RESIDUES + "."
                                : "Give whole sequences with " + Setting.SEQUENCES + "."))
                .collect(joining());
    }

    /**
     * Reads scores. Those of a complex that has some already replace them.
     *
     * @param paths what the programs wrote: folders, zips or single files
     */
    public static Folding results(StoredRun run, List<Path> paths) {
        Planner planner =
                new Planner(run.prediction(), Chains.none(run.prediction().network()), Integer.MAX_VALUE);
        List<String> keys =
                IntStream.range(0, planner.complexes()).mapToObj(planner::key).toList();
        Outputs outputs = new Outputs(Set.copyOf(keys), paths);
        if (outputs.best().isEmpty()) {
            throw new InputException(paths.get(0)
                    + (outputs.strangers() > 0
                            ? ": its scores are for none of this run's complexes. A job must keep the name that pcipg gave it"
                            : ": holds no *_summary_confidences*.json or *_scores_rank_001_*.json"));
        }
        Function<String, Confidence> scores =
                key -> Optional.ofNullable(outputs.best().get(key))
                        .map(Outputs.Model::confidence)
                        .orElse(Confidence.NONE);
        SortedMap<Integer, Fold> folds = Fold.stored(run, keys.size());
        for (int place = 0; place < keys.size(); place++) {
            Confidence own = scores.apply(keys.get(place));
            Confidence control = scores.apply(keys.get(place) + Job.CONTROL);
            if (own.isKnown() || control.isKnown()) {
                folds.put(place, folds.computeIfAbsent(place, planner::plan).with(own, control));
            }
        }
        String news = "Jobs read: " + outputs.best().size() + "."
                + (outputs.strangers() > 0 ? " Files of other jobs, passed over: " + outputs.strangers() + "." : "");
        return new Folding(
                List.copyOf(folds.values()),
                List.of(),
                news,
                sources(run, outputs.best().values().stream().map(Outputs.Model::source)));
    }

    private static List<Source> sources(StoredRun run, Stream<Source> more) {
        Stream<Source> earlier = run.analyses().stream()
                .filter(stored -> stored.name().equals(KIND.name()))
                .flatMap(stored -> stored.inputs().stream());
        return Stream.concat(earlier, more).distinct().toList();
    }

    public Analysis toAnalysis() {
        List<Confidence> own =
                folds.stream().map(Fold::scores).filter(Confidence::isKnown).toList();
        List<Confidence> controls =
                folds.stream().map(Fold::control).filter(Confidence::isKnown).toList();
        String summary = own.isEmpty()
                ? "No complex has scores yet."
                : line("Complexes", own) + "\n"
                        + (controls.isEmpty() ? "No control has been folded." : line("Controls", controls));
        String programs =
                own.stream().map(Confidence::program).distinct().sorted().collect(joining(" or "));
        String method = own.isEmpty()
                ? "Folding jobs were written with one copy of each subunit."
                : "Complexes were folded with " + programs
                        + ", with one copy of each subunit, and the ipTM and pTM of the"
                        + " top-ranked model are reported."
                        + (controls.isEmpty()
                                ? ""
                                : " Controls were random proteins of like lengths with no measured interaction.");
        Map<String, AtomicFile.Content> files = new TreeMap<>();
        JobFiles.of(jobs).forEach((path, text) -> files.put(path, AtomicFile.Content.of(text)));
        return KIND.result(news + "\n" + summary, method, sources).with(files).with(Fold.TABLE, folds.stream());
    }

    private static String line(String title, List<Confidence> scores) {
        return String.format(
                Locale.ROOT,
                "%s with scores: %d, mean ipTM %.2f, mean pTM %.2f; %d confident (ipTM above %s), %d likely failed (below %s).",
                title,
                scores.size(),
                scores.stream().mapToDouble(Confidence::iptm).average().orElseThrow(),
                scores.stream().mapToDouble(Confidence::ptm).average().orElseThrow(),
                scores.stream().filter(one -> one.iptm() > CONFIDENT).count(),
                CONFIDENT,
                scores.stream().filter(one -> one.iptm() < FAILED).count(),
                FAILED);
    }
}
