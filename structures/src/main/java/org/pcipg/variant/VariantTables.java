package org.pcipg.variant;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.pcipg.graph.Graph;
import org.pcipg.io.files.Decimals;
import org.pcipg.io.files.Examples;
import org.pcipg.io.files.Fields;
import org.pcipg.network.Network;
import org.pcipg.run.Analysis;
import org.pcipg.run.StoredRun;

/** The tables and sentences that report a {@link VariantEffect}. */
record VariantTables(VariantEffect effect, String protein) {
    private static final Analysis.Table<Change> CHANGES = new Analysis.Table<>("variant.tsv", Change.class);
    private static final Analysis.Table<Level> QUANTILES = new Analysis.Table<>("variant-quantiles.tsv", Level.class);

    private static final String UNJUDGED = "cannot judge";

    private record Change(
            String protein,
            String partner,
            String change,
            double quantile,
            double wildTypeCosine,
            double mutantCosine,
            double difference,
            double seedDeviation,
            double pValue,
            double qValue) {}

    Analysis analysis() {
        String method = "The model was trained on the same edges with wild-type " + protein
                + " and with the mutant ("
                + effect.alleles().description() + "), under " + effect.seeds()
                + " seeds"
                + (effect.placing() == Placing.CHAIN ? ", and the protein was then embedded from its chain alone" : "")
                + ". A partner was gained or lost if under most seeds its cosine passed a decile of the measured edges' cosines"
                + " with one allele only, and moved by more than the deviation between seeds (paired t-test, false-discovery rate "
                + Partner.FALSE_DISCOVERY + "). The positive control was the first tenth of the chain.";
        String rest = effect.canJudge() ? "none" : UNJUDGED;
        return VariantEffect.KIND
                .result(summary(), method, effect.inputs())
                .with(CHANGES, effect.ranked().map(partner -> change(partner, rest)))
                .with(QUANTILES, effect.levels().stream());
    }

    private Change change(Partner p, String otherwise) {
        return new Change(
                protein,
                effect.names().get(p.protein()),
                p.gained() ? "gained" : p.lost() ? "lost" : otherwise,
                p.changed() ? Inference.QUANTILES.get(p.to() - 1) : Double.NaN,
                p.wildType(),
                p.mutant(),
                p.mutant() - p.wildType(),
                p.deviation(),
                p.pValue(),
                p.qValue());
    }

    static Fields figure(StoredRun run) {
        Network network = run.prediction().network();
        Graph graph = network.graph();
        List<Fields> variants = new ArrayList<>();
        run.rows(CHANGES, Change::protein).forEach((name, pairs) -> {
            if (pairs.get(0).change.equals(UNJUDGED)) {
                return;
            }
            int protein = run.prediction().find(name);
            int[] measured = IntStream.range(graph.start(protein), graph.end(protein))
                    .boxed()
                    .sorted(Comparator.comparingDouble(arc -> -network.strength(arc)))
                    .mapToInt(graph::target)
                    .toArray();
            List<Change> changes =
                    pairs.stream().filter(row -> !row.change.equals("none")).toList();
            variants.add(new Fields()
                    .with("protein", name)
                    .with("measured", measured)
                    .with("changes", changes));
        });
        return new Fields()
                .with("partners", run.rows(ImpactTables.PARTNERS))
                .with("residues", run.rows(Impact.RESIDUES))
                .with("proteins", variants)
                .with("quantiles", variants.isEmpty() ? List.of() : run.rows(QUANTILES));
    }

    private String summary() {
        if (!effect.canJudge()) {
            return "The paper's retraining test cannot judge: it sees no partner change even when nine tenths of "
                    + protein + " are removed.";
        }
        Level median = effect.levels().get(effect.levels().size() / 2);
        String summary = "The paper's retraining test: "
                + (effect.gained().isEmpty() && effect.lost().isEmpty()
                        ? "no partner moves more than seeds make it, which does not rule out a loss"
                        : listed(effect.gained(), "gained") + ", " + listed(effect.lost(), "lost"))
                + ". In its control, with nine tenths of the chain removed, " + effect.control() + " changed"
                + ".\nAt quantile " + median.quantile() + " the two alleles' partners have a Jaccard index of "
                + Decimals.brief(median.jaccard()) + ", against " + Decimals.brief(median.jaccardBetweenSeeds())
                + " between seeds of the wild type.";
        return Double.isNaN(median.observedOwn())
                ? summary
                : summary + "\nWith the observed networks it is " + Decimals.brief(median.observedOwn())
                        + " for each allele's own and " + Decimals.brief(median.observedCrossed()) + " crossed: "
                        + (Math.abs(median.observedDifference()) > median.observedDeviation()
                                ? "a difference beyond"
                                : "no difference beyond")
                        + " the deviation between seeds, " + Decimals.brief(median.observedDeviation()) + ".";
    }

    private static String listed(List<String> proteins, String verb) {
        return proteins.size() + " " + verb + (proteins.isEmpty() ? "" : " (" + Examples.of(proteins) + ")");
    }
}
