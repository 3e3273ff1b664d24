package org.pcipg.variant;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.pcipg.io.Decimals;
import org.pcipg.io.Examples;
import org.pcipg.io.Tsv;
import org.pcipg.run.Analysis;

/** The tables and sentences that report a {@link VariantEffect}. */
final class VariantTables {
    private final VariantEffect effect;
    private final String protein;

    VariantTables(VariantEffect effect) {
        this.effect = effect;
        protein = effect.names().get(effect.protein());
    }

    Analysis analysis() {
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
        effect.ranked()
                .forEach(p -> table.row(
                        protein,
                        effect.names().get(p.protein()),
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
        for (int i = 0; i < effect.levels().size(); i++) {
            Level l = effect.levels().get(i);
            byQuantile.row(
                    l.quantile(),
                    l.wildTypePartners(),
                    l.mutantPartners(),
                    count(Partner::gained, i),
                    count(Partner::lost, i),
                    l.jaccard(),
                    l.betweenSeeds(),
                    l.own(),
                    l.crossed(),
                    l.own() - l.crossed(),
                    l.deviation());
        }
        String method = "The model was trained on the same edges with wild-type " + protein
                + " and with the mutant ("
                + effect.alleles().description() + "), under " + effect.seeds()
                + " seeds"
                + (effect.placing() == Placing.CHAIN ? ", and the protein was then embedded from its chain alone" : "")
                + ". A partner was gained or lost if under most seeds its cosine passed a decile of the measured edges' cosines"
                + " with one allele only, and moved by more than the deviation between seeds (paired t-test, false-discovery rate "
                + Partner.FALSE_DISCOVERY + ").";
        return Analysis.of("variant", summary(), method, effect.inputs(), table)
                .with("variant-quantiles.tsv", byQuantile.toString());
    }

    private long count(Predicate<Partner> which, int level) {
        return effect.partners().stream()
                .filter(which)
                .filter(p -> Arrays.binarySearch(p.levels(), level) >= 0)
                .count();
    }

    private String summary() {
        Level median = effect.levels().get(effect.levels().size() / 2);
        String summary = protein + " (" + effect.alleles().description() + "): "
                + (effect.gained().isEmpty() && effect.lost().isEmpty()
                        ? "no detectable change"
                        : listed(effect.gained(), "gained") + ", " + listed(effect.lost(), "lost"))
                + ".\nAt quantile " + median.quantile() + " the two alleles' partners have a Jaccard index of "
                + Decimals.brief(median.jaccard()) + ", against " + Decimals.brief(median.betweenSeeds())
                + " between seeds of the wild type.";
        return Double.isNaN(median.own())
                ? summary
                : summary + "\nWith the observed networks it is " + Decimals.brief(median.own())
                        + " for each allele's own and " + Decimals.brief(median.crossed()) + " crossed: "
                        + (Math.abs(median.own() - median.crossed()) > median.deviation()
                                ? "a difference beyond"
                                : "no difference beyond")
                        + " the deviation between seeds, " + Decimals.brief(median.deviation()) + ".";
    }

    private static String listed(List<String> proteins, String verb) {
        return proteins.size() + " " + verb + (proteins.isEmpty() ? "" : " (" + Examples.of(proteins) + ")");
    }
}
