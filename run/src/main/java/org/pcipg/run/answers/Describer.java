package org.pcipg.run.answers;

import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pcipg.calling.results.Backing;
import org.pcipg.calling.results.Calls;
import org.pcipg.calling.results.Candidate;
import org.pcipg.calling.results.Grounds;
import org.pcipg.contacts.ContactMap;
import org.pcipg.io.files.Decimals;
import org.pcipg.io.files.Deferred;
import org.pcipg.network.Network;
import org.pcipg.network.complexes.Overlaps;
import org.pcipg.parallel.Lazy;
import org.pcipg.run.Complex;
import org.pcipg.run.Complex.Family;
import org.pcipg.run.Complex.Subunit;
import org.pcipg.run.Novelty;
import org.pcipg.statistics.MannWhitney;

/** Works out what is reported of a selected candidate. */
public final class Describer {

    private final Network network;
    private final IdentityHashMap<Candidate, Backing> backings = new IdentityHashMap<>();
    private final float[] weights;
    private final double[] totals;
    private final Calls calls;
    private final Function<Candidate, Family> familyOf;
    private final Lazy<List<Overlaps>> reruns;

    public Describer(Network network, Calls calls, Grounds grounds, Function<Candidate, Family> familyOf) {
        this.familyOf = familyOf;
        for (int c = 0; c < calls.candidates().size(); c++) {
            backings.put(calls.candidates().get(c), grounds.backing(c));
        }
        this.network = network;
        weights = calls.weights();
        totals = new double[network.size()];
        network.forEachEdge((u, v, arc) -> {
            totals[u] += weights[arc];
            totals[v] += weights[arc];
        });
        this.calls = calls;
        reruns = new Lazy<>(
                () -> calls.reruns().sets().stream().map(Overlaps::new).toList());
    }

    public Complex describe(String id, Candidate candidate, @Nullable Novelty label) {
        int[] members = candidate.members();
        Supplier<List<int[]>> echoes = new Lazy<>(() -> reruns.get().stream()
                .limit(calls.reruns().countFor(candidate))
                .map(rerun -> echo(rerun, members))
                .toList());
        Backing backing = backings.getOrDefault(candidate, Backing.NONE);
        Family family = familyOf.apply(candidate);
        List<Subunit> subunits = subunits(id, candidate.subunits(), family, echoes, backing);
        return new Complex(
                id,
                members.length,
                Decimals.confidence(candidate.confidence()),
                mean(echoes, echo -> jaccard(members, echo)),
                network.graph().density(members),
                subunits.stream().mapToDouble(Subunit::insideWeight).sum() / 2,
                subunits.stream().mapToDouble(Subunit::outsideWeight).sum(),
                candidate.pValue(),
                network.names().of(members),
                label == null ? null : label.status(),
                label == null ? "" : label.knownAs(),
                label == null ? List.of() : label.newSubunits(),
                candidate.qValue(),
                backing.evidence(),
                backing.template(),
                backing.templateAffinity(),
                backing.paralogues(),
                network.names().genes(members),
                ContactMap.made(network) ? "predicted" : "measured",
                subunits,
                subunits(id, candidate.nearMisses(), family, echoes, Backing.NONE));
    }

    /** Describes how a protein that is neither a member nor a near miss is tied to a complex. */
    Subunit outsider(String id, int protein, int[] members) {
        return subunit(id, protein, Float.NaN, Family.undivided(members), List::of, Backing.Member.NONE);
    }

    private static Deferred mean(Supplier<List<int[]>> echoes, ToDoubleFunction<int[]> measure) {
        return new Deferred(
                () -> echoes.get().stream().mapToDouble(measure).average().orElse(Double.NaN));
    }

    /** The p-value of formats 1 and 2: a one-sided Mann–Whitney test on the members' weights. */
    public double insideOutweighsOutside(int[] members) {
        List<Subunit> subunits =
                subunits("", Candidate.of(members, 0).subunits(), Family.undivided(members), List::of, Backing.NONE);
        double p = MannWhitney.greater(
                subunits.stream().mapToDouble(Subunit::insideWeight).toArray(),
                subunits.stream().mapToDouble(Subunit::outsideWeight).toArray());
        return Double.isNaN(p) ? 1 : p;
    }

    private List<Subunit> subunits(
            String id, Candidate.Chances chances, Family family, Supplier<List<int[]>> echoes, Backing backing) {
        return IntStream.range(0, chances.proteins().length)
                .mapToObj(i -> subunit(
                        id, chances.proteins()[i], chances.probabilities()[i], family, echoes, backing.member(i)))
                .toList();
    }

    /** The closest set of a rerun. One shared protein is no likeness. */
    private static int[] echo(Overlaps rerun, int[] members) {
        return rerun.closest(members)
                .filter(overlap -> overlap.shared() >= 2)
                .map(overlap -> rerun.get(overlap.index()))
                .orElse(new int[0]);
    }

    private Subunit subunit(
            String id,
            int protein,
            float probability,
            Family family,
            Supplier<List<int[]>> echoes,
            Backing.Member backing) {
        int partners = 0;
        int baits = 0;
        double inside = 0;
        for (int other : family.members()) {
            int arc = network.graph().arc(other, protein);
            if (arc >= 0) {
                partners++;
                baits += network.pulledDown(arc) ? 1 : 0;
                inside += weights[arc];
            }
        }
        return new Subunit(
                id,
                network.names().get(protein),
                mean(echoes, echo -> has(echo, protein) ? 1 : 0),
                partners,
                inside,
                Math.max(0, totals[protein] - inside),
                probability,
                network.directed() ? baits : null,
                network.names().gene(protein),
                backing.evidence(),
                backing.paralogue(),
                network.names().of(family.alternativesTo(protein)));
    }

    private static double jaccard(int[] a, int[] b) {
        double shared =
                (double) Arrays.stream(a).filter(protein -> has(b, protein)).count();
        return shared / (a.length + b.length - shared);
    }

    private static boolean has(int[] set, int protein) {
        return Arrays.binarySearch(set, protein) >= 0;
    }
}
