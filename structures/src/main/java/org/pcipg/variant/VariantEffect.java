package org.pcipg.variant;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.graph.Graph;
import org.pcipg.io.InputException;
import org.pcipg.io.Progress;
import org.pcipg.io.Source;
import org.pcipg.io.files.Decimals;
import org.pcipg.io.files.Examples;
import org.pcipg.io.files.Fields;
import org.pcipg.model.Variant;
import org.pcipg.network.Names;
import org.pcipg.network.Network;
import org.pcipg.parallel.Workers;
import org.pcipg.protein.Chain;
import org.pcipg.run.Analysis;
import org.pcipg.run.Prediction;
import org.pcipg.run.StoredRun;

/**
 * The partners that a protein gains and loses by a mutation (§4.12). The model is trained on the run's edges with each
 * allele, under several seeds, and only what differs more than seeds do is reported. A positive control comes first.
 *
 * @param control how many partners change when only the first tenth of the chain is left
 * @param partners every other protein: the changed first, and then by how far they move
 * @param levels by rising quantile
 */
public record VariantEffect(
        String protein,
        Alleles alleles,
        Placing placing,
        int seeds,
        int control,
        List<Partner> partners,
        List<Level> levels,
        List<Source> inputs) {
    public static final Analysis.Kind KIND =
            new Analysis.Kind("variant", "Variant", Analysis.Basis.DATA, VariantEffect::figure);
    public static final int DEFAULT_SEEDS = 10;

    private static final Analysis.Table<Partner> CHANGES = new Analysis.Table<>("variant.tsv", Partner.class);
    private static final Analysis.Table<Level> QUANTILES = new Analysis.Table<>("variant-quantiles.tsv", Level.class);
    private static final String UNJUDGED = "cannot judge";
    private static final int LEAST_SEEDS = 3;
    private static final int MOST_SEEDS = 100;

    /** Trains three times for each seed, with the run's settings. */
    public static VariantEffect of(
            Prediction run,
            String name,
            Alleles alleles,
            Placing placing,
            int seeds,
            @Nullable Observed observed,
            Progress progress,
            int threads) {
        if (seeds < LEAST_SEEDS || seeds > MOST_SEEDS) {
            throw new InputException(
                    "the number of seeds must be from " + LEAST_SEEDS + " to " + MOST_SEEDS + ", not " + seeds);
        }
        Variant parts = run.settings().architecture().variant();
        if (parts.residueLayer() == Variant.ResidueLayer.NONE || !parts.input().equals(Variant.Input.DESCRIPTORS)) {
            throw new InputException(
                    "this run's model does not read residues, so no mutation can reach it. Predict again with a residue layer, and without embeddings");
        }
        int protein = run.find(name);
        Names names = run.network().names();
        BiFunction<Inference, Inference, Observed.Agreement> comparer =
                observed == null ? null : observed.comparer(names, protein);
        try (Workers workers = new Workers(threads)) {
            BiFunction<String, Chain, List<Inference>> training = (stage, allele) -> {
                List<Inference> models = new ArrayList<>();
                for (int i = 0; i < seeds; i++) {
                    progress.step(stage, i, seeds);
                    models.add(Inference.train(run, protein, allele, placing, i, workers));
                }
                progress.step(stage, seeds, seeds);
                return models;
            };
            List<Inference> wildType = training.apply("Training with the wild type", alleles.wildType());
            List<Inference> stump = training.apply("Training with the positive control", alleles.stump());
            int control = changed(new Pairing(names, protein, wildType, stump));
            List<Inference> mutant = training.apply("Training with the mutant", alleles.mutant());
            List<Observed.Agreement> agreements = comparer == null
                    ? List.of()
                    : workers.map(seeds, i -> comparer.apply(wildType.get(i), mutant.get(i)));
            Pairing pairing = new Pairing(names, protein, wildType, mutant);
            List<Partner> partners = pairing.partners(control + changed(pairing) > 0 ? "none" : UNJUDGED);
            List<Level> levels = workers.map(Inference.QUANTILES.size(), q -> pairing.level(q, partners, agreements));
            List<Source> inputs = new ArrayList<>(alleles.sources());
            inputs.addAll(observed == null ? List.of() : observed.sources());
            return new VariantEffect(names.get(protein), alleles, placing, seeds, control, partners, levels, inputs);
        }
    }

    private static int changed(Pairing pairing) {
        return (int) pairing.partners("").stream().filter(Partner::changed).count();
    }

    /** Whether the test saw any change, in its control or in the mutant. If not, it says nothing of the mutation. */
    public boolean canJudge() {
        return control > 0 || partners.stream().anyMatch(Partner::changed);
    }

    public List<String> gained() {
        return named("gained");
    }

    public List<String> lost() {
        return named("lost");
    }

    private List<String> named(String change) {
        Stream<Partner> some = partners.stream().filter(row -> row.change().equals(change));
        return some.map(Partner::partner).toList();
    }

    public Analysis toAnalysis() {
        String method = "The model was trained on the same edges with wild-type " + protein
                + " and with the mutant ("
                + alleles.description() + "), under " + seeds
                + " seeds"
                + (placing == Placing.CHAIN ? ", and the protein was then embedded from its chain alone" : "")
                + ". A partner was gained or lost if under most seeds its cosine passed a decile of the measured edges' cosines"
                + " with one allele only, and moved by more than the deviation between seeds (paired t-test, false-discovery rate "
                + Pairing.FALSE_DISCOVERY + "). The positive control was the first tenth of the chain.";
        return KIND.result(summary(), method, inputs)
                .with(CHANGES, partners.stream())
                .with(QUANTILES, levels.stream());
    }

    private String summary() {
        if (!canJudge()) {
            return "The paper's retraining test cannot judge: it sees no partner change even when nine tenths of "
                    + protein + " are removed.";
        }
        Level median = levels.get(levels.size() / 2);
        String summary = "The paper's retraining test: "
                + (gained().isEmpty() && lost().isEmpty()
                        ? "no partner moves more than seeds make it, which does not rule out a loss"
                        : listed(gained(), "gained") + ", " + listed(lost(), "lost"))
                + ". In its control, with nine tenths of the chain removed, " + control + " changed"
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

    private static Fields figure(StoredRun run) {
        Network network = run.prediction().network();
        Graph graph = network.graph();
        List<Fields> variants = new ArrayList<>();
        run.rows(CHANGES, Partner::protein).forEach((name, pairs) -> {
            if (pairs.get(0).change().equals(UNJUDGED)) {
                return;
            }
            int protein = run.prediction().find(name);
            int[] measured = IntStream.range(graph.start(protein), graph.end(protein))
                    .boxed()
                    .sorted(Comparator.comparingDouble(arc -> -network.strength(arc)))
                    .mapToInt(graph::target)
                    .toArray();
            List<Partner> changes = pairs.stream().filter(Partner::changed).toList();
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
}
