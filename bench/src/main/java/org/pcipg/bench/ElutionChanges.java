package org.pcipg.bench;

import static org.pcipg.bench.Bench.WORKERS;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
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

    private final Inputs inputs;
    private final Comparer comparer;

    /** Profiles alone list few complexes, so Complex Portal's are compared. */
    ElutionChanges(Inputs inputs) {
        this.inputs = inputs;
        Path portal = inputs.data().folder().resolve("references/complex-portal-human.gmt");
        comparer = new Comparer().complexes(ComplexList.read(portal));
    }

    void run() {
        Bench.header("Profiles | " + Changes.COUNTS);
        row("kirkwood2013-1", "kirkwood2013-2");
        Comparison replicates = row("kirkwood2013-2", "kirkwood2013-3");
        row("kirkwood2013-3", "kirkwood2013-1");
        Comparison hela = row("hela-interphase", "hela-mitosis");
        Bench.print("%n%s", hela.summary());
        hela.changes().stream()
                .filter(row -> row.complex().contains("Nuclear pore"))
                .forEach(row -> Bench.print("The nuclear pore: %s, q %.2g", row.change(), row.qValue()));

        Bench.header("Mice | Against | Proteins changed | Ranks of " + N_MODULE);
        mice(List.of("clpp-wt-1", "clpp-wt-2"), List.of("clpp-ko-1", "clpp-ko-2"));
        mice(List.of("clpp-wt-1", "clpp-ko-1"), List.of("clpp-wt-2", "clpp-ko-2"));
        mice(List.of("clpp-wt-1", "clpp-ko-2"), List.of("clpp-wt-2", "clpp-ko-1"));

        Bench.header("Planted, one complex at a time | In | Number | Called | Shared | Called if nothing is planted");
        for (Comparison plain : List.of(hela, replicates)) {
            plant("Ten times scarcer", plain, 1, 0.1, 0);
            plant("60% in another peak", plain, 1, 0.4, 0.6);
            plant("A third of the subunits ten times scarcer", plain, 3, 0.1, 0);
        }
    }

    private Condition read(Identifiers names, List<String> runs) {
        Profiles profiles = Profiles.read(runs.stream().map(inputs::file).toList(), note -> {});
        Network network = profiles.network(names, WORKERS.threads());
        Stream<Grounds.Traces> traces = Coelution.traces(profiles, network.names()).stream();
        return Condition.of(String.join(" + ", runs), network)
                .withProfiles(traces.map(Grounds.Traces::amounts).toList());
    }

    private Comparison row(String baseline, String other) {
        Identifiers names = inputs.identifiers(baseline);
        Comparison found = comparer.compare(List.of(read(names, List.of(baseline)), read(names, List.of(other))));
        Bench.row(baseline + ", " + other, Changes.counts(found));
        return found;
    }

    private void mice(List<String> some, List<String> others) {
        Comparison found =
                new Comparer().compare(List.of(read(Identifiers.NONE, some), read(Identifiers.NONE, others)));
        List<String> ranked =
                found.proteins().stream().map(ProteinChange::protein).toList();
        List<Integer> ranks =
                N_MODULE.stream().map(name -> ranked.indexOf(name) + 1).toList();
        Bench.row(some, others, Changes.changed(found).size() + " of " + ranked.size(), ranks);
    }

    /** One subunit in {@code every} keeps a share in its place, and has another share a quarter of the fractions later. */
    private void plant(String label, Comparison plain, int every, double stays, double moves) {
        Condition other = plain.conditions().get(1);
        List<List<String>> all = plain.changes().stream()
                .filter(row -> !row.change().differs())
                .map(ComplexChange::members)
                .sorted(Comparator.comparing(List::toString))
                .toList();
        List<List<String>> planted = Changes.apart(Bench.shuffled(all, new Random(1)), 6, DRAWS);
        Changes.Verdict differs =
                (row, set) -> row.members().equals(set) && row.change().differs();
        Changes.Verdict same = (row, set) -> row.members().equals(set) && row.change() == Change.SHARED;
        long called = 0;
        long shared = 0;
        for (List<String> members : planted) {
            List<float[]> amounts = new ArrayList<>(other.profiles().get(0));
            IntStream.iterate(0, i -> i < members.size(), i -> i + every)
                    .map(i -> other.network().names().find(members.get(i)))
                    .filter(protein -> protein >= 0)
                    .forEach(protein -> amounts.set(protein, changed(amounts.get(protein), stays, moves)));
            Comparison found =
                    comparer.compare(List.of(plain.conditions().get(0), other.withProfiles(List.of(amounts))));
            called += differs.count(List.of(members), found);
            shared += same.count(List.of(members), found);
        }
        Bench.row(label, other.name(), planted.size(), called, shared, differs.count(planted, plain));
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
