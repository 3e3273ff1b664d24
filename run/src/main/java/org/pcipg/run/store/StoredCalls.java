package org.pcipg.run.store;

import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.pcipg.calling.Method;
import org.pcipg.calling.results.Calls;
import org.pcipg.calling.results.Candidate;
import org.pcipg.calling.results.Grounds;
import org.pcipg.calling.results.Reruns;
import org.pcipg.calling.search.Shortlist;
import org.pcipg.calling.search.TopQ;
import org.pcipg.io.files.Safetensors;
import org.pcipg.network.Network;
import org.pcipg.run.Complex.Family;
import org.pcipg.run.answers.Describer;

/** What calling found, as arrays of {@code data.safetensors}. */
final class StoredCalls {
    private StoredCalls() {}

    static void put(Calls calls, Safetensors stored) {
        List<Candidate> candidates = calls.candidates();
        stored.put("arcs.probabilities", calls.probabilities())
                .put("arcs.weights", calls.weights())
                .put("candidates.confidences", StoredData.floats(candidates, Candidate::confidence))
                .put("candidates.p_values", StoredData.floats(candidates, Candidate::pValue))
                .put("candidates.q_values", StoredData.floats(candidates, Candidate::qValue))
                .put("cut_off", new float[] {calls.cutOff()})
                .put(
                        "candidates.children.counts",
                        candidates.stream().mapToInt(c -> c.children().size()).toArray())
                .putRagged(
                        "candidates.children",
                        candidates.stream().flatMap(c -> c.children().stream()).toList())
                .putRagged("cohesive_sets", calls.cohesiveSets())
                .put(
                        "reruns.count",
                        new int[] {calls.reruns().sets().size(), calls.reruns().whole()});
        put("candidates.members", candidates.stream().map(Candidate::subunits).toList(), stored);
        put(
                "candidates.near_misses",
                candidates.stream().map(Candidate::nearMisses).toList(),
                stored);
        for (int i = 0; i < calls.reruns().sets().size(); i++) {
            stored.putRagged("reruns." + i, calls.reruns().sets().get(i));
        }
    }

    private static void put(String name, List<Candidate.Chances> lists, Safetensors stored) {
        stored.putRagged(name, lists.stream().map(Candidate.Chances::proteins).toList())
                .putRaggedFloats(
                        name + ".probabilities",
                        lists.stream().map(Candidate.Chances::probabilities).toList());
    }

    static Calls read(Safetensors stored, Manifest manifest, Network network) {
        float[] confidences = stored.floats("candidates.confidences");
        float[] probabilities = stored.floats("arcs.probabilities");
        float[] weights = stored.floats("arcs.weights");
        int[] counts = stored.ints("reruns.count"); // all, and then the whole ones, which before format 3 are the same
        Reruns reruns =
                new Reruns(StoredData.list(counts[0], i -> stored.ragged("reruns." + i)), counts[counts.length - 1]);
        if (manifest.format() < 3) {
            List<int[]> sets = stored.ragged("candidates.members");
            List<Candidate> all = StoredData.list(sets.size(), c -> Candidate.of(sets.get(c), confidences[c]));
            return migrated(
                    new Calls(probabilities, weights, all, 0, sets, reruns),
                    manifest.settings().calling(),
                    network);
        }
        List<Candidate.Chances> members = chances("candidates.members", stored);
        List<Candidate.Chances> nearMisses = chances("candidates.near_misses", stored);
        List<List<int[]>> children =
                manifest.format() < 4 ? Collections.nCopies(members.size(), List.of()) : children(stored);
        float[] p = stored.floats("candidates.p_values");
        float[] q = stored.floats("candidates.q_values");
        return new Calls(
                probabilities,
                weights,
                StoredData.list(
                        p.length,
                        c -> new Candidate(
                                members.get(c), nearMisses.get(c), confidences[c], p[c], q[c], children.get(c))),
                stored.floats("cut_off")[0],
                stored.ragged("cohesive_sets"),
                reruns);
    }

    private static List<List<int[]>> children(Safetensors stored) {
        Iterator<int[]> sets = stored.ragged("candidates.children").iterator();
        return Arrays.stream(stored.ints("candidates.children.counts"))
                .mapToObj(count -> StoredData.list(count, child -> sets.next()))
                .toList();
    }

    private static List<Candidate.Chances> chances(String name, Safetensors stored) {
        List<int[]> proteins = stored.ragged(name);
        List<float[]> probabilities = stored.raggedFloats(name + ".probabilities");
        return StoredData.list(proteins.size(), c -> new Candidate.Chances(proteins.get(c), probabilities.get(c)));
    }

    /**
     * Formats 1 and 2 hold every set that was found, and left it to each opening to pass over near-copies and sparse sets, to
     * find the cut-off by the numbers of that release, and to test that members have more weight inside than outside.
     */
    private static Calls migrated(Calls old, Method method, Network network) {
        Stream<Candidate> kept =
                switch (method) {
                    case COHESION -> {
                        List<Candidate> larger = old.candidates().stream()
                                .filter(c -> c.size() > 2)
                                .toList();
                        yield Stream.concat(
                                Shortlist.distinct(larger, Candidate::members, 0.5).stream(),
                                old.candidates().stream().filter(c -> c.size() == 2));
                    }
                    case TOP_Q -> old.candidates().stream().filter(c -> TopQ.denseEnough(network.graph(), c.members()));
                    case MEMBERSHIPS -> old.candidates().stream();
                };
        Describer describer = new Describer(network, old, Grounds.NONE, c -> Family.undivided(c.members()));
        List<Candidate> candidates = kept.sorted(Candidate.RANKING)
                .map(c -> c.judged(c.confidence(), describer.insideOutweighsOutside(c.members()), Double.NaN))
                .toList();
        float cutOff = method == Method.COHESION
                ? (float) Math.max(0.05, Shortlist.bestForF1(candidates, 0.045 * network.size()))
                : 0;
        return new Calls(old.probabilities(), old.weights(), candidates, cutOff, old.cohesiveSets(), old.reruns());
    }
}
