package org.pcipg.variant;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.io.Decimals;
import org.pcipg.io.Examples;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;
import org.pcipg.io.Tsv;
import org.pcipg.model.Progress;
import org.pcipg.model.Variant;
import org.pcipg.network.Names;
import org.pcipg.parallel.Workers;
import org.pcipg.run.Analysis;
import org.pcipg.run.Prediction;
import org.pcipg.statistics.Welch;

/**
 * The partners that a protein gains and loses by a mutation (§4.12). The model is trained on the run's edges with each
 * allele, under several seeds, and only what differs more than seeds do is reported.
 *
 * @param partners every other protein
 * @param levels by rising quantile
 */
public record VariantEffect(
        Names names,
        int protein,
        Alleles alleles,
        Placing placing,
        int seeds,
        List<Partner> partners,
        List<Level> levels,
        List<Source> inputs) {
    public static final int DEFAULT_SEEDS = 10;

    private static final int LEAST_SEEDS = 3;
    private static final int MOST_SEEDS = 100;

    /**
     * The inferred edges at one quantile, as means over the seeds.
     *
     * @param jaccard of the protein's partners under the two alleles, trained with different seeds
     * @param betweenSeeds the same under the wild type alone: the control
     * @param own the mean Jaccard index of each allele's edges with its own observed network; NaN without those
     * @param crossed the same with the other allele's
     * @param deviation of own less crossed, between seeds
     */
    public record Level(
            double quantile,
            double wildTypePartners,
            double mutantPartners,
            double jaccard,
            double betweenSeeds,
            double own,
            double crossed,
            double deviation) {}

    /** Trains twice for each seed, with the run's settings. */
    public static VariantEffect of(
            Prediction run,
            String name,
            Alleles alleles,
            Placing placing,
            int seeds,
            @Nullable Observed observed,
            Progress progress) {
        if (seeds < LEAST_SEEDS || seeds > MOST_SEEDS) {
            throw new InputException(
                    "the number of seeds must be from " + LEAST_SEEDS + " to " + MOST_SEEDS + ", not " + seeds);
        }
        Variant variant = run.settings().architecture().variant();
        if (variant.residueLayer() == Variant.ResidueLayer.NONE
                || !variant.input().equals(Variant.Input.DESCRIPTORS)) {
            throw new InputException(
                    "this run's model does not read residues, so no mutation can reach it. Predict again without --embeddings or --residue-layer none");
        }
        int protein = find(run, name);
        Names names = run.network().names();
        Function<Inference, Observed.Agreement> comparer = observed == null ? null : observed.comparer(names, protein);
        List<Inference> wildType = new ArrayList<>();
        List<Inference> mutant = new ArrayList<>();
        try (Workers workers = new Workers(Runtime.getRuntime().availableProcessors())) {
            for (int i = 0; i < seeds; i++) {
                progress.step("Training with both alleles", i, seeds);
                wildType.add(Inference.train(run, protein, alleles.wildType(), placing, i, workers));
                mutant.add(Inference.train(run, protein, alleles.mutant(), placing, i, workers));
            }
            progress.step("Training with both alleles", seeds, seeds);
            List<Pair> agreements = comparer == null
                    ? List.of()
                    : workers.map(seeds, i -> new Pair(comparer.apply(wildType.get(i)), comparer.apply(mutant.get(i))));
            return new VariantEffect(
                    names,
                    protein,
                    alleles,
                    placing,
                    seeds,
                    Partner.of(protein, names.size(), wildType, mutant),
                    workers.map(
                            Inference.QUANTILES.size(), level -> level(level, protein, wildType, mutant, agreements)),
                    Stream.concat(
                                    alleles.sources().stream(),
                                    observed == null ? Stream.of() : observed.sources().stream())
                            .toList());
        }
    }

    /** How one seed's two models agree with the observed networks. */
    private record Pair(Observed.Agreement wildType, Observed.Agreement mutant) {
        double own(int level) {
            return (wildType.wildType()[level] + mutant.mutant()[level]) / 2;
        }

        double crossed(int level) {
            return (wildType.mutant()[level] + mutant.wildType()[level]) / 2;
        }
    }

    static int find(Prediction run, String name) {
        int protein = run.network().names().find(name);
        if (protein < 0) {
            throw new InputException(InputException.quote(name) + " is not in the run's network. See its proteins.tsv");
        }
        return protein;
    }

    private static Level level(
            int level, int protein, List<Inference> wildType, List<Inference> mutant, List<Pair> agreements) {
        List<BitSet> before =
                wildType.stream().map(model -> model.partners(protein, level)).toList();
        List<BitSet> after =
                mutant.stream().map(model -> model.partners(protein, level)).toList();
        return new Level(
                Inference.QUANTILES.get(level),
                sample(before, BitSet::cardinality).mean(),
                sample(after, BitSet::cardinality).mean(),
                jaccardAcrossSeeds(before, after),
                jaccardAcrossSeeds(before, before),
                sample(agreements, pair -> pair.own(level)).mean(),
                sample(agreements, pair -> pair.crossed(level)).mean(),
                agreements.isEmpty()
                        ? Double.NaN
                        : sample(agreements, pair -> pair.own(level) - pair.crossed(level))
                                .deviation());
    }

    private static <T> Welch.Sample sample(List<T> items, ToDoubleFunction<T> value) {
        return Welch.Sample.of(items.stream().mapToDouble(value).toArray());
    }

    private static double jaccardAcrossSeeds(List<BitSet> some, List<BitSet> others) {
        double sum = 0;
        for (int i = 0; i < some.size(); i++) {
            for (int j = 0; j < others.size(); j++) {
                double both =
                        (double) some.get(i).stream().filter(others.get(j)::get).count();
                sum += i == j
                        ? 0
                        : both / (some.get(i).cardinality() + others.get(j).cardinality() - both);
            }
        }
        return sum / some.size() / (some.size() - 1);
    }

    public List<String> gained() {
        return named(Partner::gained);
    }

    public List<String> lost() {
        return named(Partner::lost);
    }

    private List<String> named(Predicate<Partner> which) {
        return ranked().filter(which)
                .map(partner -> names.get(partner.protein()))
                .toList();
    }

    private Stream<Partner> ranked() {
        return partners.stream()
                .sorted(Comparator.comparing((Partner p) -> !p.changed())
                        .thenComparingDouble(p -> -Math.abs(p.mutant() - p.wildType())));
    }

    public Analysis toAnalysis() {
        Tsv table = new Tsv(
                "protein",
                "partner",
                "change",
                "quantile",
                "wild_type_cosine",
                "mutant_cosine",
                "difference",
                "seed_deviation",
                "p_value",
                "q_value");
        ranked().forEach(p -> table.row(
                names.get(protein),
                names.get(p.protein()),
                p.gained() ? "gained" : p.lost() ? "lost" : "none",
                p.changed() ? Inference.QUANTILES.get(p.levels()[p.levels().length - 1]) : Double.NaN,
                p.wildType(),
                p.mutant(),
                p.mutant() - p.wildType(),
                p.deviation(),
                Decimals.significant(p.pValue()),
                Decimals.significant(p.qValue())));
        Tsv byQuantile = new Tsv(
                "quantile",
                "wild_type_partners",
                "mutant_partners",
                "gained",
                "lost",
                "jaccard",
                "jaccard_between_seeds",
                "observed_own",
                "observed_crossed",
                "observed_difference",
                "observed_deviation");
        for (int i = 0; i < levels.size(); i++) {
            Level l = levels.get(i);
            byQuantile.row(
                    l.quantile,
                    l.wildTypePartners,
                    l.mutantPartners,
                    count(Partner::gained, i),
                    count(Partner::lost, i),
                    l.jaccard,
                    l.betweenSeeds,
                    l.own,
                    l.crossed,
                    l.own - l.crossed,
                    l.deviation);
        }
        String method = "The model was trained on the same edges with wild-type " + names.get(protein)
                + " and with the mutant ("
                + alleles.description() + "), under " + seeds
                + " seeds"
                + (placing == Placing.CHAIN ? ", and the protein was then embedded from its chain alone" : "")
                + ". A partner was gained or lost if under most seeds its cosine passed a decile of the measured edges' cosines"
                + " with one allele only, and moved by more than the deviation between seeds (paired t-test, false-discovery rate "
                + Partner.FALSE_DISCOVERY + ").";
        return Analysis.of("variant", summary(), method, inputs, table)
                .with("variant-quantiles.tsv", byQuantile.toString());
    }

    private long count(Predicate<Partner> which, int level) {
        return partners.stream()
                .filter(which)
                .filter(p -> Arrays.binarySearch(p.levels(), level) >= 0)
                .count();
    }

    private String summary() {
        Level median = levels.get(levels.size() / 2);
        String summary = names.get(protein) + " (" + alleles.description() + "): "
                + (gained().isEmpty() && lost().isEmpty()
                        ? "no detectable change"
                        : listed(gained(), "gained") + ", " + listed(lost(), "lost"))
                + ".\nAt quantile " + median.quantile + " the two alleles' partners have a Jaccard index of "
                + Decimals.brief(median.jaccard) + ", against " + Decimals.brief(median.betweenSeeds)
                + " between seeds of the wild type.";
        return Double.isNaN(median.own)
                ? summary
                : summary + "\nWith the observed networks it is " + Decimals.brief(median.own)
                        + " for each allele's own and " + Decimals.brief(median.crossed) + " crossed: "
                        + (Math.abs(median.own - median.crossed) > median.deviation
                                ? "a difference beyond"
                                : "no difference beyond")
                        + " the deviation between seeds, " + Decimals.brief(median.deviation) + ".";
    }

    private static String listed(List<String> proteins, String verb) {
        return proteins.size() + " " + verb + (proteins.isEmpty() ? "" : " (" + Examples.of(proteins) + ")");
    }
}
