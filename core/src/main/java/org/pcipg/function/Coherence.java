package org.pcipg.function;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pcipg.annotation.Ontology.Aspect;
import org.pcipg.annotation.ProteinTerms;
import org.pcipg.evaluation.Protocol;
import org.pcipg.graph.Graph;
import org.pcipg.io.Decimals;
import org.pcipg.io.Tsv;
import org.pcipg.model.Seeds;
import org.pcipg.network.ComplexList;
import org.pcipg.parallel.Workers;
import org.pcipg.run.Analysis;
import org.pcipg.run.Prediction;
import org.pcipg.statistics.MannWhitney;
import org.pcipg.statistics.Welch;

/**
 * How alike in function the members of predicted complexes are, beside curated complexes and random sets (§4.13).
 *
 * @param circular whether the run used annotations as evidence, so that they cannot also check it
 */
public record Coherence(List<Scored> sets, List<Comparison> comparisons, boolean circular, ProteinTerms terms) {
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

    /**
     * A set's scores.
     *
     * @param annotated by domain (BP, MF, CC), how many members have a term
     * @param scores by domain; NaN where fewer than two have
     */
    public record Scored(String group, String name, int[] members, int[] annotated, double[] scores) {}

    /** A one-sided Mann–Whitney test that a group scores above its control. */
    public record Comparison(
            Aspect domain,
            String group,
            String control,
            int sets,
            int controlSets,
            double mean,
            double controlMean,
            double pValue) {}

    private record Named(String group, String name, int[] members) {}

    /**
     * Scores a run's list.
     *
     * @param curated complexes to score as well, if any
     */
    public static Coherence of(Prediction run, ProteinTerms terms, @Nullable ComplexList curated) {
        List<Named> named = sets(run, curated);
        List<Scored> sets;
        try (Workers workers = new Workers()) {
            List<WangSimilarity> domains =
                    workers.map(DOMAINS.size(), d -> new WangSimilarity(terms.ontology(), terms.in(DOMAINS.get(d))));
            sets = workers.map(named.size(), i -> score(named.get(i), domains));
        }
        List<Comparison> comparisons = new ArrayList<>();
        for (Aspect domain : DOMAINS) {
            comparisons.add(compare(sets, domain, PREDICTED, SIZE_MATCHED));
            comparisons.add(compare(sets, domain, PREDICTED, DEGREE_MATCHED));
            if (curated != null) {
                comparisons.add(compare(sets, domain, CURATED, CURATED_MATCHED));
            }
        }
        boolean circular =
                run.sources().stream().anyMatch(source -> source.role().equals("annotations"));
        return new Coherence(sets, comparisons, circular, terms);
    }

    private static List<Named> sets(Prediction run, @Nullable ComplexList curated) {
        Graph graph = run.network().graph();
        long seed = run.settings().seed();
        List<int[]> predicted = run.sets();
        List<Named> all = new ArrayList<>(named(PREDICTED, "C", predicted));
        all.addAll(named(SIZE_MATCHED, "S", RandomSets.sizeMatched(predicted, graph, Seeds.of(seed, "size", 0))));
        all.addAll(named(DEGREE_MATCHED, "D", RandomSets.degreeMatched(predicted, graph, Seeds.of(seed, "degree", 0))));
        if (curated != null) {
            List<int[]> known = Protocol.DEFAULT.detectable(curated, run.network()).stream()
                    .filter(set -> set.length <= LARGEST)
                    .toList();
            all.addAll(named(CURATED, "K", known));
            all.addAll(
                    named(CURATED_MATCHED, "L", RandomSets.degreeMatched(known, graph, Seeds.of(seed, "degree", 1))));
        }
        return all;
    }

    private static List<Named> named(String group, String prefix, List<int[]> sets) {
        return IntStream.range(0, sets.size())
                .mapToObj(i -> new Named(group, prefix + (i + 1), sets.get(i)))
                .toList();
    }

    private static Scored score(Named set, List<WangSimilarity> domains) {
        int[] counts = new int[domains.size()];
        double[] scores = new double[domains.size()];
        for (int d = 0; d < counts.length; d++) {
            int[] annotated = domains.get(d).annotated(set.members);
            counts[d] = annotated.length;
            scores[d] = domains.get(d).coherence(annotated);
        }
        return new Scored(set.group, set.name, set.members, counts, scores);
    }

    private static Comparison compare(List<Scored> sets, Aspect domain, String group, String control) {
        double[] a = scores(sets, domain, group);
        double[] b = scores(sets, domain, control);
        return new Comparison(
                domain,
                group,
                control,
                a.length,
                b.length,
                Welch.Sample.of(a).mean(),
                Welch.Sample.of(b).mean(),
                MannWhitney.greater(a, b));
    }

    private static double[] scores(List<Scored> sets, Aspect domain, String group) {
        return sets.stream()
                .filter(set -> set.group.equals(group))
                .mapToDouble(set -> set.scores[DOMAINS.indexOf(domain)])
                .filter(Double::isFinite)
                .toArray();
    }

    /** Returns the comparison of the predicted complexes with their degree-matched controls. */
    public Comparison predicted(Aspect domain) {
        return compare(sets, domain, PREDICTED, DEGREE_MATCHED);
    }

    public Analysis toAnalysis() {
        Tsv table = new Tsv("group", "set", "size", "annotated_bp", "annotated_mf", "annotated_cc", "bp", "mf", "cc");
        for (Scored s : sets) {
            int[] n = s.annotated;
            table.row(s.group, s.name, s.members.length, n[0], n[1], n[2], s.scores[0], s.scores[1], s.scores[2]);
        }
        Tsv tests = new Tsv(
                "domain", "group", "control", "sets", "control_sets", "mean", "control_mean", "p_value", "circular");
        StringJoiner summary = new StringJoiner("\n").add(terms.summary() + ".");
        for (Comparison c : comparisons) {
            String p = Decimals.significant(c.pValue);
            tests.row(c.domain.code(), c.group, c.control, c.sets, c.controlSets, c.mean, c.controlMean, p, circular);
            if (!c.control.equals(SIZE_MATCHED)) {
                summary.add(c.domain.code() + ", " + c.group + ": "
                        + (Double.isNaN(c.pValue)
                                ? "too few annotated sets to compare."
                                : Decimals.brief(c.mean) + " against " + Decimals.brief(c.controlMean)
                                        + " for degree-matched random sets (" + Decimals.pValue(c.pValue) + ")."));
            }
        }
        if (circular) {
            summary.add("CIRCULAR: this run used annotations as evidence, so these figures do not confirm it."
                    + " For a fair check, predict again without --annotations.");
        }
        String method = "Functional coherence was the normalised Frobenius norm of the members' Wang similarities"
                + " (is_a 0.8, part_of 0.6, best-match average), compared by one-sided Mann–Whitney tests with "
                + RandomSets.PER_SET + " random sets per complex, matched for size or for size and degree."
                + (circular ? " The same kind of annotation was evidence for the prediction." : "");
        return Analysis.of("coherence", summary.toString(), method, terms.sources(), table)
                .with("coherence-tests.tsv", tests.toString());
    }
}
