package org.pcipg.function;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.apache.commons.statistics.descriptive.Quantile;
import org.jspecify.annotations.Nullable;
import org.pcipg.annotation.Ontology.Aspect;
import org.pcipg.annotation.ProteinTerms;
import org.pcipg.evaluation.Protocol;
import org.pcipg.function.similarity.WangSimilarity;
import org.pcipg.graph.Graph;
import org.pcipg.io.files.Decimals;
import org.pcipg.io.files.Fields;
import org.pcipg.network.ComplexList;
import org.pcipg.parallel.Workers;
import org.pcipg.run.Analysis;
import org.pcipg.run.Prediction;
import org.pcipg.run.StoredRun;
import org.pcipg.statistics.MannWhitney;
import org.pcipg.statistics.Seeds;
import org.pcipg.statistics.Welch;

/**
 * How alike in function the members of predicted complexes are, beside curated complexes and random sets (§4.13).
 *
 * @param circular whether the run used annotations as evidence, so that they cannot also check it
 */
public record Coherence(List<Scored> sets, List<Comparison> comparisons, boolean circular, ProteinTerms terms) {
    public static final Analysis.Kind KIND =
            new Analysis.Kind("coherence", "GO coherence", Analysis.Basis.LIST, Coherence::figure);
    private static final Analysis.Table<Scored> SETS = new Analysis.Table<>("coherence.tsv", Scored.class);
    private static final Analysis.Table<Comparison> TESTS =
            new Analysis.Table<>("coherence-tests.tsv", Comparison.class);

    /** What is left out unless told otherwise: terms inferred from an interaction would restate the network. */
    public static final Set<String> EXCLUDED_EVIDENCE = Set.of("IPI");

    /** Larger curated sets are no complexes, and their cost grows with the square of their size. */
    private static final int LARGEST = 1000;

    private static final String PREDICTED = "predicted";
    private static final String CURATED = "curated";
    private static final String SIZE_MATCHED = "size-matched";
    private static final String DEGREE_MATCHED = "degree-matched";
    private static final String CURATED_MATCHED = "curated-matched";
    private static final List<Aspect> DOMAINS = Aspect.DOMAINS;

    /** A row of {@code coherence.tsv}: by domain, how many of a set's members have a term, and its score, which needs two. */
    public record Scored(
            String group,
            String set,
            int size,
            int annotatedBp,
            int annotatedMf,
            int annotatedCc,
            double bp,
            double mf,
            double cc) {}

    /** A one-sided Mann–Whitney test that a group scores above its control. */
    public record Comparison(
            String domain,
            String group,
            String control,
            int sets,
            int controlSets,
            double mean,
            double controlMean,
            double pValue,
            boolean circular) {}

    private record Named(String group, String name, int[] members) {}

    public static Coherence of(Prediction run, ProteinTerms terms, @Nullable ComplexList curated) {
        return of(run, terms, curated, Runtime.getRuntime().availableProcessors());
    }

    /**
     * Scores a run's list.
     *
     * @param curated complexes to score as well, if any
     */
    public static Coherence of(Prediction run, ProteinTerms terms, @Nullable ComplexList curated, int threads) {
        List<Named> named = sets(run, curated);
        List<Scored> sets;
        try (Workers workers = new Workers(threads)) {
            List<WangSimilarity> domains =
                    workers.map(DOMAINS.size(), d -> new WangSimilarity(terms.ontology(), terms.in(DOMAINS.get(d))));
            sets = workers.map(named.size(), i -> score(named.get(i), domains));
        }
        boolean circular =
                run.sources().stream().anyMatch(source -> source.role().equals("annotations"));
        List<Comparison> comparisons = new ArrayList<>();
        for (Aspect domain : DOMAINS) {
            comparisons.add(compare(sets, domain, PREDICTED, SIZE_MATCHED, circular));
            comparisons.add(compare(sets, domain, PREDICTED, DEGREE_MATCHED, circular));
            if (curated != null) {
                comparisons.add(compare(sets, domain, CURATED, CURATED_MATCHED, circular));
            }
        }
        return new Coherence(sets, comparisons, circular, terms);
    }

    private static List<Named> sets(Prediction run, @Nullable ComplexList curated) {
        Graph graph = run.network().graph();
        long seed = run.settings().seed();
        List<int[]> predicted = run.sets();
        List<Named> all = new ArrayList<>();
        add(all, PREDICTED, "C", predicted);
        add(all, SIZE_MATCHED, "S", RandomSets.sizeMatched(predicted, graph, Seeds.of(seed, "size", 0)));
        add(all, DEGREE_MATCHED, "D", RandomSets.degreeMatched(predicted, graph, Seeds.of(seed, "degree", 0)));
        if (curated != null) {
            List<int[]> known = new ArrayList<>(Protocol.DEFAULT.detectable(curated, run.network()));
            known.removeIf(set -> set.length > LARGEST);
            add(all, CURATED, "K", known);
            add(all, CURATED_MATCHED, "L", RandomSets.degreeMatched(known, graph, Seeds.of(seed, "degree", 1)));
        }
        return all;
    }

    private static void add(List<Named> all, String group, String prefix, List<int[]> sets) {
        IntStream.range(0, sets.size()).forEach(i -> all.add(new Named(group, prefix + (i + 1), sets.get(i))));
    }

    private static Scored score(Named set, List<WangSimilarity> domains) {
        List<int[]> annotated =
                domains.stream().map(domain -> domain.annotated(set.members)).toList();
        int[] counts = annotated.stream().mapToInt(some -> some.length).toArray();
        double[] scores = new double[counts.length];
        Arrays.setAll(scores, d -> domains.get(d).coherence(annotated.get(d)));
        return new Scored(
                set.group,
                set.name,
                set.members.length,
                counts[0],
                counts[1],
                counts[2],
                scores[0],
                scores[1],
                scores[2]);
    }

    private static Comparison compare(
            List<Scored> sets, Aspect domain, String group, String control, boolean circular) {
        double[] a = scores(sets, domain, group);
        double[] b = scores(sets, domain, control);
        double mean = Welch.Sample.of(a).mean();
        double controlMean = Welch.Sample.of(b).mean();
        double p = MannWhitney.greater(a, b);
        return new Comparison(domain.code(), group, control, a.length, b.length, mean, controlMean, p, circular);
    }

    private static double[] scores(List<Scored> sets, Aspect domain, String group) {
        return sets.stream()
                .filter(set -> set.group.equals(group))
                .mapToDouble(set -> List.of(set.bp, set.mf, set.cc).get(DOMAINS.indexOf(domain)))
                .filter(Double::isFinite)
                .toArray();
    }

    /** Returns the comparison of the predicted complexes with their degree-matched controls. */
    public Comparison predicted(Aspect domain) {
        return compare(sets, domain, PREDICTED, DEGREE_MATCHED, circular);
    }

    public Analysis toAnalysis() {
        StringJoiner summary = new StringJoiner("\n").add(terms.summary() + ".");
        for (Comparison c : comparisons) {
            if (!c.control.equals(SIZE_MATCHED)) {
                summary.add(c.domain + ", " + c.group + ": "
                        + (Double.isNaN(c.pValue)
                                ? "too few annotated sets to compare."
                                : Decimals.brief(c.mean) + " against " + Decimals.brief(c.controlMean)
                                        + " for degree-matched random sets (" + Decimals.pValue(c.pValue) + ")."));
            }
        }
        if (circular) {
            summary.add("CIRCULAR: this run used annotations as evidence, so these figures do not confirm it."
                    + " For a fair check, predict again without them.");
        }
        String method = "Functional coherence was the normalised Frobenius norm of the members' Wang similarities"
                + " (is_a 0.8, part_of 0.6, best-match average), compared by one-sided Mann–Whitney tests with "
                + RandomSets.PER_SET + " random sets per complex, matched for size or for size and degree."
                + (circular ? " The same kind of annotation was evidence for the prediction." : "");
        return KIND.result(summary.toString(), method, terms.sources())
                .with(SETS, sets.stream())
                .with(TESTS, comparisons.stream());
    }

    private static Fields figure(StoredRun run) {
        List<Fields> boxes = new ArrayList<>();
        run.rows(SETS, Scored::group).forEach((group, rows) -> {
            for (Aspect domain : DOMAINS) {
                double[] scores = scores(rows, domain, group);
                if (scores.length > 0) {
                    boxes.add(box(scores).with("group", group).with("domain", domain.code()));
                }
            }
        });
        return new Fields().with("boxes", boxes).with("tests", run.rows(TESTS));
    }

    private static Fields box(double[] scores) {
        Quantile linear = Quantile.withDefaults().with(Quantile.EstimationMethod.HF7);
        return new Fields()
                .with("sets", scores.length)
                .with("mean", Welch.Sample.of(scores).mean())
                .with("percentiles", linear.evaluate(scores, 0.05, 0.25, 0.5, 0.75, 0.95));
    }
}
