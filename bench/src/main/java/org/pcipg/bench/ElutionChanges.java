package org.pcipg.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.pcipg.calling.Profiles;
import org.pcipg.calling.profiles.Coelution;
import org.pcipg.calling.results.Grounds;
import org.pcipg.comparison.Comparer;
import org.pcipg.comparison.Comparison;
import org.pcipg.comparison.Comparison.Change;
import org.pcipg.comparison.Comparison.ComplexChange;
import org.pcipg.comparison.Comparison.ProteinChange;
import org.pcipg.comparison.Condition;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Identifiers;
import org.pcipg.network.Network;

/** What a comparison of elution profiles reports between replicates, between states, and for planted changes. */
final class ElutionChanges {
    private static final int DRAWS = 10;
    private static final List<String> N_MODULE = List.of("Q8BK30", "Q9D6J6", "Q91YT0");

    private final Path data;
    private final Identifiers identifiers;
    private final ComplexList curated;

    /** Profiles alone list few complexes, so Complex Portal's are compared. */
    ElutionChanges(Path data) {
        this.data = data;
        identifiers = Identifiers.read(data.resolve("proteins/human-ids.tsv"));
        curated = ComplexList.read(data.resolve("references/complex-portal-human.gmt"));
    }

    void run() {
        Bench.header("Profiles | " + Changes.COUNTS);
        List<Condition> replicates = Stream.of(1, 2, 3)
                .map(i -> read(identifiers, "kirkwood2013-" + i))
                .toList();
        List<Comparison> unchanged = new ArrayList<>();
        for (int i = 0; i < replicates.size(); i++) {
            int next = (i + 1) % replicates.size();
            unchanged.add(row(
                    "Kirkwood's replicates " + (i + 1) + " and " + (next + 1),
                    compare(replicates.get(i), replicates.get(next))));
        }
        Comparison hela = row(
                "HeLa: interphase, mitosis",
                compare(read(identifiers, "hela-interphase"), read(identifiers, "hela-mitosis")));
        Bench.print("%n%s", hela.summary());
        hela.changes().stream()
                .filter(row -> row.complex().contains("Nuclear pore"))
                .forEach(row -> Bench.print("The nuclear pore: %s, q %.2g", row.change(), row.qValue()));

        Bench.header("clpp | Proteins changed | Ranks of " + N_MODULE);
        mice("wt-1", "wt-2", "ko-1", "ko-2");
        mice("wt-1", "ko-1", "wt-2", "ko-2");
        mice("wt-1", "ko-2", "wt-2", "ko-1");

        Bench.header("Planted, one complex at a time | In | Number | Called | Shared | Called if nothing is planted");
        for (Comparison plain : List.of(hela, unchanged.get(1))) {
            plant("Ten times scarcer", plain, 1, 0.1, 0);
            plant("60% in another peak", plain, 1, 0.4, 0.6);
            plant("A third of the subunits ten times scarcer", plain, 3, 0.1, 0);
        }
    }

    private Condition read(Identifiers names, String... runs) {
        Profiles profiles = Profiles.read(
                Stream.of(runs)
                        .map(run -> data.resolve("profiles/" + run + ".tsv.gz"))
                        .toList(),
                note -> {});
        Network network = profiles.network(names, Runtime.getRuntime().availableProcessors());
        return new Condition(
                String.join(" + ", runs),
                network,
                List.of(),
                Coelution.traces(profiles, network.names()).stream()
                        .map(Grounds.Traces::amounts)
                        .toList());
    }

    private Comparison compare(Condition baseline, Condition other) {
        return new Comparer().complexes(curated).compare(List.of(baseline, other));
    }

    private static Comparison row(String label, Comparison comparison) {
        Bench.print("| %s | %s |", label, Changes.counts(comparison));
        return comparison;
    }

    private void mice(String a, String b, String c, String d) {
        Comparison comparison = new Comparer()
                .compare(List.of(
                        read(Identifiers.NONE, "clpp-" + a, "clpp-" + b),
                        read(Identifiers.NONE, "clpp-" + c, "clpp-" + d)));
        List<String> ranked =
                comparison.proteins().stream().map(ProteinChange::protein).toList();
        Bench.print(
                "| %s and %s, against %s and %s | %d of %d | %s |",
                a,
                b,
                c,
                d,
                Changes.changed(comparison).size(),
                ranked.size(),
                N_MODULE.stream().map(protein -> ranked.indexOf(protein) + 1).toList());
    }

    /** One subunit in {@code every} keeps a share in its place, and has another share a quarter of the fractions later. */
    private void plant(String label, Comparison plain, int every, double stays, double moves) {
        Condition other = plain.conditions().get(1);
        List<List<String>> all = plain.changes().stream()
                .filter(row -> !row.change().differs())
                .map(ComplexChange::members)
                .sorted(Comparator.comparing(List::toString))
                .toList();
        List<List<String>> planted = Changes.apart(BaitRecovery.sample(all, all.size(), new Random(1)), 6, DRAWS);
        long called = 0;
        long shared = 0;
        for (List<String> members : planted) {
            List<float[]> amounts = new ArrayList<>(other.profiles().get(0));
            for (int i = 0; i < members.size(); i += every) {
                int protein = other.network().names().find(members.get(i));
                if (protein >= 0) {
                    amounts.set(protein, changed(amounts.get(protein), stays, moves));
                }
            }
            Comparison comparison = compare(plain.conditions().get(0), other.withProfiles(List.of(amounts)));
            called += Changes.count(
                    List.of(members),
                    comparison,
                    (row, set) -> row.members().equals(set) && row.change().differs());
            shared += Changes.count(
                    List.of(members),
                    comparison,
                    (row, set) -> row.members().equals(set) && row.change() == Change.SHARED);
        }
        Bench.print(
                "| %s | %s | %d | %d | %d | %d |",
                label,
                other.name(),
                planted.size(),
                called,
                shared,
                Changes.count(
                        planted,
                        plain,
                        (row, set) -> row.members().equals(set) && row.change().differs()));
    }

    private static float[] changed(float[] before, double stays, double moves) {
        float[] after = new float[before.length];
        for (int f = 0; f < before.length; f++) {
            after[f] =
                    (float) (stays * before[f] + moves * before[Math.floorMod(f - before.length / 4, before.length)]);
        }
        return after;
    }
}
