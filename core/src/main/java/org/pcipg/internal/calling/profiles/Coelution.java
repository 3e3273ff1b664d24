package org.pcipg.internal.calling.profiles;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pcipg.calling.Profiles;
import org.pcipg.internal.base.parallel.Workers;
import org.pcipg.internal.calling.evidence.Agreement;
import org.pcipg.internal.calling.evidence.Evidence;
import org.pcipg.internal.calling.evidence.Features;
import org.pcipg.internal.calling.evidence.Grounds;
import org.pcipg.internal.calling.evidence.Interactions;
import org.pcipg.internal.calling.evidence.Prospect;
import org.pcipg.io.Source;
import org.pcipg.network.Names;
import org.pcipg.network.Network;

/** Eluting together as evidence. Its two kinds differ in what they make of a pair's {@link Similarity}. */
public abstract class Coelution implements Evidence {
    /** A member is compared with at most so many others, evenly spread. That is all of them in most complexes. */
    private static final int COMPARED = 6;

    final Similarity similarity;

    Coelution(Similarity similarity) {
        this.similarity = similarity;
    }

    /** Returns the evidence of the experiments that agree with the network, if any does. The others go to {@code notes}. */
    public static Optional<Evidence> of(Profiles profiles, Network network, Workers workers, Consumer<String> notes) {
        Set<String> origins = ProfileNetwork.origins(network);
        boolean alone = !origins.isEmpty();
        if (alone
                && !origins.equals(
                        profiles.sources().stream().map(Source::sha256).collect(Collectors.toSet()))) {
            throw new IllegalArgumentException(
                    "a network that was made from profiles must be predicted with those profiles");
        }
        List<Elution> elutions = new ArrayList<>();
        for (Fractionation experiment : profiles.experiments()) {
            Elution elution = Elution.of(experiment, experiment.rows(network.size(), network.names()::find), workers);
            if (Names.shareTooFew(
                    elution.measured(), network.size(), experiment.labels().size())) {
                throw network.names()
                        .mismatch(experiment.name(), experiment.labels().get(0).get(0));
            }
            if (alone || Agreement.holds(network, elution::likeness)) {
                elutions.add(elution);
            } else {
                notes.accept(
                        "Warning: " + experiment.name() + " is not used. It has " + elution.measured()
                                + " of the network's proteins, and their pairs could not be shown to elute more alike than chance");
            }
        }
        Similarity similarity = new Similarity(elutions);
        return elutions.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        alone
                                ? new ProfilesAlone(similarity, network.names())
                                : new ProfilesBeside(similarity, network, workers));
    }

    /** Returns each experiment's amounts for a network's proteins. */
    public static List<Grounds.Traces> traces(Profiles profiles, Names names) {
        return profiles.experiments().stream()
                .map(experiment ->
                        new Grounds.Traces(experiment.name(), experiment.of(names), experiment.fractionLabels()))
                .toList();
    }

    @Override
    public String role() {
        return ProfileTable.ROLE;
    }

    /** Returns the features to give for rows of {@link Similarity#NAMES}, the most telling first. */
    abstract Features judged(Features likeness);

    @Override
    public Features ofEdges(Interactions pairs, Workers workers) {
        return judged(pairs.ofMeasuredPairs(Similarity.NAMES, workers, similarity::of));
    }

    @Override
    public Features ofSets(Interactions pairs, List<int[]> sets, Workers workers) {
        return judged(Features.of(
                Similarity.NAMES, workers.map(sets.size(), s -> similarity.mean(pairsIn(measured(sets.get(s)))))));
    }

    @Override
    public Features ofComplexes(Interactions pairs, List<int[]> complexes, Workers workers) {
        return ofSets(pairs, complexes, workers);
    }

    /** A protein's likeness to the seed's members, beside theirs to each other. */
    @Override
    public Features ofMembers(Interactions pairs, List<Prospect> prospects, Workers workers) {
        List<int[]> seeds =
                prospects.stream().map(prospect -> measured(prospect.seed())).toList();
        List<List<double[]>> rows = workers.map(
                prospects.size(),
                p -> Arrays.stream(prospects.get(p).proteins())
                        .mapToObj(protein -> between(protein, seeds.get(p)))
                        .toList());
        int[] seedOfRow = IntStream.range(0, seeds.size())
                .flatMap(p -> rows.get(p).stream().mapToInt(row -> p))
                .toArray();
        Features ofSeeds = ofSets(pairs, seeds, workers).rows(seedOfRow);
        return judged(Features.of(
                        Similarity.NAMES, rows.stream().flatMap(List::stream).toList()))
                .and(Features.of("seed_coelution", ofSeeds.column("coelution")));
    }

    private int[] measured(int[] set) {
        return Arrays.stream(set).filter(similarity::has).toArray();
    }

    /** With the members in a ring, each is paired with some that follow it. Returns the pairs' ends in turn. */
    static int[] pairsIn(int[] set) {
        IntStream.Builder ends = IntStream.builder();
        int steps = Math.min(set.length - 1, COMPARED) + 1;
        for (int step = 1; 2 * step <= steps; step++) {
            int offset = step * set.length / steps;
            for (int i = 0; i < (2 * offset == set.length ? offset : set.length); i++) {
                ends.add(set[i]).add(set[(i + offset) % set.length]);
            }
        }
        return ends.build().toArray();
    }

    private double[] between(int protein, int[] set) {
        int[] others = Arrays.stream(set).filter(other -> other != protein).toArray();
        int count = Math.min(others.length, 2 * COMPARED);
        int[] ends = new int[2 * count];
        Arrays.setAll(ends, end -> end % 2 == 0 ? protein : others[end / 2 * others.length / count]);
        return similarity.mean(ends);
    }
}
