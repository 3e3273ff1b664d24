package org.pcipg.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.calling.Method;
import org.pcipg.calling.Selection;
import org.pcipg.calling.calibration.Example;
import org.pcipg.calling.results.Calls;
import org.pcipg.calling.results.Grounds;
import org.pcipg.experiments.Data;
import org.pcipg.io.Progress;
import org.pcipg.model.Fit;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Names;
import org.pcipg.network.Network;
import org.pcipg.network.complexes.Overlaps;
import org.pcipg.parallel.Lazy;
import org.pcipg.parallel.Workers;
import org.pcipg.protein.Chains;
import org.pcipg.run.Complex;
import org.pcipg.run.Lead;
import org.pcipg.run.Prediction;
import org.pcipg.run.Profile;
import org.pcipg.run.Settings;

/**
 * Hides a subunit of each curated complex, and counts how many come back among the best leads. The coefficients are
 * fitted on the other species. The controls are a plain rule in the order of the list, and the leads shuffled.
 */
final class HiddenSubunits {
    private static final int TOP = 100;
    private static final int DRAWS = 10;

    /** A protein that is proposed for a set. */
    private record Proposal(int protein, int[] set) {}

    /** A reference with a member taken from each complex that has three in the network, or -1 for none. */
    private record Hiding(ComplexList known, List<int[]> rest, int[] hidden) {
        static Hiding of(ComplexList reference, Names names, long seed) {
            SplittableRandom random = new SplittableRandom(seed);
            int[] hidden = reference.within(names).stream()
                    .mapToInt(set -> set.length < 3 ? -1 : set[random.nextInt(set.length)])
                    .toArray();
            List<Set<String>> sets = IntStream.range(0, hidden.length)
                    .mapToObj(c -> reference.complexes().get(c).stream()
                            .filter(name -> hidden[c] < 0 || names.find(name) != hidden[c])
                            .collect(Collectors.toSet()))
                    .toList();
            ComplexList known = ComplexList.of("known", sets);
            return new Hiding(known, known.within(names), hidden);
        }

        /** Counts the hidden subunits that are proposed for a set with two others of their complex. */
        double found(List<Proposal> proposals) {
            Overlaps entries = new Overlaps(rest);
            return (double) proposals.stream()
                    .filter(p -> entries.with(p.set).stream()
                            .anyMatch(o -> o.shared() >= 2 && hidden[o.index()] == p.protein))
                    .mapToInt(Proposal::protein)
                    .distinct()
                    .count();
        }
    }

    private HiddenSubunits() {}

    static void run(Data data) {
        List<Example> examples = data.examples();
        List<Calls> calls;
        try (Workers workers = new Workers()) {
            calls = Data.callAcrossSpecies(examples, workers);
        }
        Bench.header("Network | Hidden | Top 100 leads | A plain rule | Leads shuffled | All leads");
        for (String name :
                Stream.concat(Data.YEAST.stream(), Data.BIOPLEX.stream()).toList()) {
            Network network = data.network(name);
            Names names = network.names();
            Prediction run = prediction(network, calls.get(Data.ALL.indexOf(name)));
            ComplexList reference = data.reference(name);
            double[] means = new double[5];
            for (int seed = 1; seed <= DRAWS; seed++) {
                double[] counts = counts(run, Hiding.of(reference, names, seed), seed);
                Arrays.setAll(means, i -> means[i] + counts[i] / DRAWS);
            }
            Bench.print(
                    "| %s | %.0f | %.1f | %.1f | %.1f | %.1f |",
                    name, means[0], means[1], means[2], means[3], means[4]);
        }
    }

    private static double[] counts(Prediction run, Hiding hiding, long seed) {
        Names names = run.network().names();
        List<int[]> sets = run.sets();
        // A new complex takes up a place, and finds nothing.
        List<Proposal> leads = run.labelledBy(hiding.known).leads().stream()
                .map(lead -> new Proposal(
                        names.find(lead.proteins().get(0)),
                        lead.kind() == Lead.Kind.NEW_SUBUNIT
                                ? sets.get(Complex.place(lead.complex(), sets.size()))
                                : new int[0]))
                .toList();
        List<Proposal> shuffled = new ArrayList<>(leads);
        Collections.shuffle(shuffled, new Random(seed));
        return new double[] {
            (double)
                    Arrays.stream(hiding.hidden).filter(protein -> protein >= 0).count(),
            hiding.found(top(leads.stream())),
            hiding.found(top(newSubunits(sets, hiding.rest))),
            hiding.found(top(shuffled.stream())),
            hiding.found(leads)
        };
    }

    private static List<Proposal> top(Stream<Proposal> ranked) {
        return ranked.limit(TOP).toList();
    }

    /** The plain rule: of the entries that match a set or hold two thirds of it, what the one that holds most lacks. */
    private static Stream<Proposal> newSubunits(List<int[]> sets, List<int[]> known) {
        Overlaps entries = new Overlaps(known);
        return sets.stream()
                .flatMap(set -> entries.with(set).stream()
                        .filter(o -> o.matches() || 3 * o.shared() >= 2 * set.length)
                        .max(Comparator.comparingInt(Overlaps.Overlap::shared)
                                .thenComparingDouble(Overlaps.Overlap::affinity))
                        .stream()
                        .flatMap(o -> Arrays.stream(set)
                                .filter(protein -> Arrays.binarySearch(entries.get(o.index()), protein) < 0)
                                .mapToObj(protein -> new Proposal(protein, set))));
    }

    private static Prediction prediction(Network network, Calls calls) {
        Profile profile = Profile.DEFAULT;
        Settings settings = new Settings(
                profile,
                1,
                profile.architecture(),
                profile.training(),
                null,
                Method.COHESION,
                Selection.DEFAULT,
                List.of());
        Chains chains = Chains.none(network);
        Lazy<Fit> model = new Lazy<>(() -> settings.train(network, chains, Progress.SILENT, 1));
        return new Prediction(settings, network, chains, List.of(), model, calls, null, List.of(), Grounds.NONE);
    }
}
