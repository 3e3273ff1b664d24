package org.pcipg.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.pcipg.calling.Profiles;
import org.pcipg.comparison.Comparer;
import org.pcipg.comparison.Comparison;
import org.pcipg.comparison.Comparison.Change;
import org.pcipg.comparison.Condition;
import org.pcipg.internal.calling.evidence.Grounds;
import org.pcipg.internal.calling.profiles.Coelution;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Identifiers;
import org.pcipg.network.Network;

/** What a comparison of elution profiles reports between replicates, between states, and for subunits that were moved. */
final class ElutionChanges {
    private static final int SHOWN = 8;

    private final Path data;
    private final Identifiers identifiers;
    private final ComplexList curated;

    /** Profiles alone list few complexes, so CORUM's are compared. */
    ElutionChanges(Path data) {
        this.data = data;
        identifiers = Identifiers.read(data.resolve("proteins/human-ids.tsv"));
        curated = ComplexList.read(data.resolve("references/corum-distinct.tsv"));
    }

    void run() {
        List<Condition> replicates = List.of(read("kirkwood2013-1"), read("kirkwood2013-2"), read("kirkwood2013-3"));
        Bench.header("Profiles | " + Changes.COUNTS);
        List<Comparison> unchanged = new ArrayList<>();
        for (int i = 0; i < replicates.size(); i++) {
            int next = (i + 1) % replicates.size();
            unchanged.add(row(
                    "Kirkwood's replicates " + (i + 1) + " and " + (next + 1),
                    replicates.get(i),
                    replicates.get(next)));
        }
        Comparison hela = row("HeLa: interphase, mitosis", read("hela-interphase"), read("hela-mitosis"));
        Bench.print("%nThe surest differences in HeLa:");
        hela.changes().stream()
                .filter(complex -> complex.change() != Change.SHARED)
                .limit(SHOWN)
                .forEach(complex -> Bench.print(
                        "%s, q %.2f, %d pairs and then %d: %s",
                        complex.change(),
                        complex.qValue(),
                        complex.pairsInBaseline(),
                        complex.pairsInCondition(),
                        complex.members().stream()
                                .limit(SHOWN)
                                .map(identifiers::identity)
                                .toList()));
        Bench.header(
                "Subunits moved to other fractions | Planted | Found | Other subunits called | Complexes changed | Of those, with no moved subunit | Found if none is moved");
        plant("HeLa", hela);
        plant("Kirkwood's replicates 2 and 3", unchanged.get(1));
    }

    private Condition read(String name) {
        Profiles profiles = Profiles.read(List.of(data.resolve("profiles/" + name + ".tsv.gz")), note -> {});
        Network network = profiles.network(identifiers, Runtime.getRuntime().availableProcessors());
        return new Condition(
                name,
                network,
                List.of(),
                Coelution.traces(profiles, network.names()).stream()
                        .map(Grounds.Traces::amounts)
                        .toList());
    }

    private Comparison compare(Condition baseline, Condition other) {
        return new Comparer().complexes(curated).compare(List.of(baseline, other));
    }

    private Comparison row(String label, Condition baseline, Condition other) {
        Comparison comparison = compare(baseline, other);
        Bench.print("| %s | %s |", label, Changes.counts(comparison));
        return comparison;
    }

    /** A victim is a shared subunit, and its profile is turned round by a quarter to three quarters of the fractions. */
    private void plant(String label, Comparison plain) {
        Condition other = plain.conditions().get(1);
        Random random = new Random(1);
        Set<String> victims = Changes.victims(
                        plain.changes().stream()
                                .map(complex -> complex.subunits().stream()
                                        .filter(subunit -> subunit.change() == Change.SHARED)
                                        .map(Comparison.ComplexChange.Subunit::protein)
                                        .toList())
                                .toList(),
                        random)
                .keySet();
        List<float[]> amounts = new ArrayList<>(other.profiles().get(0));
        victims.stream()
                .mapToInt(other.network().names()::find)
                .filter(protein -> protein >= 0)
                .sorted()
                .forEach(protein -> {
                    float[] before = amounts.get(protein);
                    float[] after = new float[before.length];
                    int by = (int) (before.length * (0.25 + 0.5 * random.nextDouble()));
                    for (int fraction = 0; fraction < before.length; fraction++) {
                        after[(fraction + by) % before.length] = before[fraction];
                    }
                    amounts.set(protein, after);
                });
        Comparison comparison = compare(
                plain.conditions().get(0),
                new Condition(other.name(), other.network(), other.complexes(), List.of(amounts)));
        List<String> lost = Changes.called(comparison, Change.LOST);
        List<Comparison.ComplexChange> changed = comparison.changes().stream()
                .filter(complex -> complex.change().differs())
                .toList();
        long found = lost.stream().filter(victims::contains).count();
        Bench.print(
                "| %s | %d | %d | %d | %d | %d | %d |",
                label,
                victims.size(),
                found,
                lost.size() - found + Changes.called(comparison, Change.GAINED).size(),
                changed.size(),
                changed.stream()
                        .filter(complex -> complex.members().stream().noneMatch(victims::contains))
                        .count(),
                Changes.called(plain, Change.LOST).stream()
                        .filter(victims::contains)
                        .count());
    }
}
