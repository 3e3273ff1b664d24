package org.pcipg.calling.profiles;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.pcipg.calling.Profiles;
import org.pcipg.calling.evidence.Agreement;
import org.pcipg.calling.evidence.Evidence;
import org.pcipg.calling.evidence.Features;
import org.pcipg.calling.results.Fractionation;
import org.pcipg.calling.results.Grounds;
import org.pcipg.calling.study.Constants;
import org.pcipg.calling.study.Study;
import org.pcipg.network.Names;
import org.pcipg.network.Network;
import org.pcipg.parallel.Workers;

/** How alike two proteins elute, over all the experiments that measured both. Each counts by how far its profiles are believed. */
public final class Coelution implements Evidence {
    /** Its name where the network itself was made from the profiles, which gives it coefficients of its own. */
    private static final String ALONE = "profiles_alone";

    private static final List<String> TERMS = List.of("known", "coelution", "usual_coelution", "abundance_gap");

    private final List<Elution> elutions;
    private final boolean alone;

    Coelution(List<Elution> elutions, boolean alone) {
        this.elutions = elutions;
        this.alone = alone;
    }

    /** Returns the evidence of the experiments that agree with a study, if any does. The others go to {@code notes}. */
    public static Optional<Evidence> beside(
            Study study, Network network, Profiles profiles, Workers workers, Consumer<String> notes) {
        List<Elution> agreeing = new ArrayList<>();
        for (Fractionation experiment : profiles.experiments()) {
            Elution elution = elution(experiment, network, workers);
            if (Agreement.holds(study, new Coelution(List.of(elution), false))) {
                agreeing.add(elution);
            } else {
                notes.accept(
                        "Warning: " + experiment.name() + " is not used. It has " + elution.measured()
                                + " of the network's proteins, and their pairs could not be shown to elute more alike than chance");
            }
        }
        return agreeing.isEmpty() ? Optional.empty() : Optional.of(new Coelution(agreeing, false));
    }

    static Elution elution(Fractionation experiment, Network network, Workers workers) {
        Elution elution = Elution.of(experiment, experiment.rows(network.size(), network.names()::find), workers);
        if (Names.shareTooFew(
                elution.measured(), network.size(), experiment.labels().size())) {
            throw network.names()
                    .mismatch(experiment.name(), experiment.labels().get(0).get(0));
        }
        return elution;
    }

    /** Returns each experiment's amounts for a network's proteins. */
    public static List<Grounds.Traces> traces(Profiles profiles, Names names) {
        return profiles.experiments().stream()
                .map(experiment ->
                        new Grounds.Traces(experiment.name(), experiment.of(names), experiment.fractionLabels()))
                .toList();
    }

    @Override
    public String name() {
        return alone ? ALONE : role();
    }

    @Override
    public String role() {
        return ProfileTable.ROLE;
    }

    @Override
    public boolean madeThePairs() {
        return alone;
    }

    @Override
    public List<String> terms() {
        return alone ? TERMS : TERMS.subList(0, 2);
    }

    @Override
    public double[] ofPair(int u, int v) {
        double[] sums = new double[TERMS.size()];
        int count = 0;
        for (Elution elution : elutions) {
            if (elution.has(u) && elution.has(v)) {
                double belief = elution.belief(u) * elution.belief(v);
                sums[0] += belief;
                sums[1] += belief * elution.likeness(u, v);
                sums[2] += belief * (elution.usual(u) + elution.usual(v)) / 2;
                sums[3] += belief * Math.abs(elution.logTotal(u) - elution.logTotal(v));
                count++;
            }
        }
        // Beside a network, one experiment or seven must give terms on one scale.
        double scale = alone ? 1 / Math.sqrt(Math.max(1, count)) : Math.tanh(sums[0]) / (sums[0] + 1e-9);
        double[] terms = new double[terms().size()];
        Arrays.setAll(terms, j -> sums[j] * scale);
        return terms;
    }

    @Override
    public Features ofComplexes(IntFunction<int[]> sets) {
        Features means = ofSets(sets);
        return alone
                ? means.and(new Features(List.of("shared_detail", "isolated_likeness"), s -> surprises(sets.apply(s))))
                : means;
    }

    /**
     * Three proteins may share their peak and even their steps by chance, and ten do not. But fifty do that are merely part of a crowd, as
     * the membrane proteins in micelles are.
     */
    private double[] surprises(int[] set) {
        double detail = 0;
        for (int i = 0; i < set.length; i++) {
            int u = set[i];
            int v = set[(i + 1) % set.length];
            double[] each = elutions.stream()
                    .filter(e -> e.has(u) && e.has(v))
                    .mapToDouble(e -> e.detail(u, v))
                    .toArray();
            detail += Arrays.stream(each).sum() / Math.sqrt(Math.max(1, each.length)) / set.length;
        }
        double isolation = elutions.stream()
                .mapToDouble(e -> e.isolation(set))
                .filter(Double::isFinite)
                .average()
                .orElse(0);
        double[] terms = within(set);
        double scale = isolation * Math.sqrt(set.length - 1);
        return new double[] {
            scale * Math.sqrt(Math.max(0, Math.tanh(detail))), scale * (terms[1] - terms[2]) / (terms[0] + 1e-9)
        };
    }

    interface PairVisitor {
        void visit(int u, int v, double strength);
    }

    /** Visits the pairs whose likeness most exceeds what is usual for their ends. Every protein keeps its best, so none drops out. */
    void forEachLikePair(Workers workers, PairVisitor visitor) {
        int size = elutions.get(0).proteins();
        List<int[]> near = workers.map(
                size,
                u -> elutions.size() == 1
                        ? elutions.get(0).nearest(u)
                        : elutions.stream()
                                .flatMapToInt(e -> Arrays.stream(e.nearest(u)))
                                .distinct()
                                .toArray());
        List<double[]> scores = workers.map(
                size,
                u -> Arrays.stream(near.get(u))
                        .mapToObj(v -> ofPair(u, v))
                        .mapToDouble(terms -> terms[1] - Constants.USUAL * terms[2])
                        .toArray());
        double[] sorted =
                scores.stream().flatMapToDouble(Arrays::stream).sorted().toArray();
        // Most pairs were met from both ends.
        int wanted = Math.max(1, Math.min(sorted.length / 2, 2 * Constants.PAIRS_PER_PROTEIN * size));
        for (int u = 0; u < size; u++) {
            double[] own = scores.get(u);
            double best = Arrays.stream(own).max().orElse(0);
            for (int i = 0; i < own.length; i++) {
                double above = own[i] - sorted[sorted.length - wanted];
                if (above > 0 || own[i] == best) {
                    visitor.visit(u, near.get(u)[i], Math.max(Constants.FLOOR, Math.tanh(2 * above)));
                }
            }
        }
    }

    /**
     * Shifts each protein's profiles at random, by the same share in every experiment. Proteins that meet by chance then
     * meet in every replicate, as do those that merely have the same size.
     */
    Coelution shifted(long seed, Workers workers) {
        double[] shares =
                new SplittableRandom(seed).doubles(elutions.get(0).proteins()).toArray();
        return new Coelution(
                elutions.stream()
                        .map(elution -> elution.shifted(shares, workers))
                        .toList(),
                alone);
    }
}
