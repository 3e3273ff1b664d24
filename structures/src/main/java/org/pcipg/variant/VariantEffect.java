package org.pcipg.variant;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.io.InputException;
import org.pcipg.io.Progress;
import org.pcipg.io.Source;
import org.pcipg.model.Variant;
import org.pcipg.network.Names;
import org.pcipg.parallel.Workers;
import org.pcipg.protein.Chain;
import org.pcipg.run.Analysis;
import org.pcipg.run.Prediction;

/**
 * The partners that a protein gains and loses by a mutation (§4.12). The model is trained on the run's edges with each
 * allele, under several seeds, and only what differs more than seeds do is reported. A positive control comes first.
 *
 * @param control how many partners change when only the first tenth of the chain is left
 * @param partners every other protein
 * @param levels by rising quantile
 */
public record VariantEffect(
        Names names,
        int protein,
        Alleles alleles,
        Placing placing,
        int seeds,
        int control,
        List<Partner> partners,
        List<Level> levels,
        List<Source> inputs) {
    public static final Analysis.Kind KIND =
            new Analysis.Kind("variant", "Variant", Analysis.Basis.DATA, VariantTables::figure);
    public static final int DEFAULT_SEEDS = 10;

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
            List<Partner> ofStump = Partner.of(
                    protein,
                    names.size(),
                    wildType,
                    training.apply("Training with the positive control", alleles.stump()));
            int control = (int) ofStump.stream().filter(Partner::changed).count();
            List<Inference> mutant = training.apply("Training with the mutant", alleles.mutant());
            List<Observed.Agreement> agreements = comparer == null
                    ? List.of()
                    : workers.map(seeds, i -> comparer.apply(wildType.get(i), mutant.get(i)));
            List<Partner> partners = Partner.of(protein, names.size(), wildType, mutant);
            List<Level> levels = workers.map(
                    Inference.QUANTILES.size(), q -> Level.of(q, protein, wildType, mutant, agreements, partners));
            List<Source> inputs = new ArrayList<>(alleles.sources());
            inputs.addAll(observed == null ? List.of() : observed.sources());
            return new VariantEffect(names, protein, alleles, placing, seeds, control, partners, levels, inputs);
        }
    }

    /** Whether the test saw any change, in its control or in the mutant. If not, it says nothing of the mutation. */
    public boolean canJudge() {
        return control > 0 || partners.stream().anyMatch(Partner::changed);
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

    /** The changed partners first, and then by how far they move. */
    Stream<Partner> ranked() {
        return partners.stream()
                .sorted(Comparator.comparing((Partner p) -> !p.changed())
                        .thenComparingDouble(p -> -Math.abs(p.mutant() - p.wildType())));
    }

    public Analysis toAnalysis() {
        return new VariantTables(this, names.get(protein)).analysis();
    }
}
