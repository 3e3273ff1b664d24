package org.pcipg.run.store;

import static org.pcipg.run.store.StoredData.floats;
import static org.pcipg.run.store.StoredData.ints;
import static org.pcipg.run.store.StoredData.list;
import static org.pcipg.run.store.StoredData.map;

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
        int[] counts = ints(candidates, c -> c.children().size());
        List<int[]> children =
                candidates.stream().flatMap(c -> c.children().stream()).toList();
        Reruns reruns = calls.reruns();
        stored.put("arcs.probabilities", calls.probabilities())
                .put("arcs.weights", calls.weights())
                .put("candidates.confidences", floats(candidates, Candidate::confidence))
                .put("candidates.p_values", floats(candidates, Candidate::pValue))
                .put("candidates.q_values", floats(candidates, Candidate::qValue))
                .put("cut_off", new float[] {calls.cutOff()})
                .put("candidates.children.counts", counts)
                .putRagged("candidates.children", children)
                .putRagged("cohesive_sets", calls.cohesiveSets())
                .put("reruns.count", new int[] {reruns.sets().size(), reruns.whole()});
        put("candidates.members", map(candidates, Candidate::subunits), stored);
        put("candidates.near_misses", map(candidates, Candidate::nearMisses), stored);
        for (int i = 0; i < reruns.sets().size(); i++) {
            stored.putRagged("reruns." + i, reruns.sets().get(i));
        }
    }

    private static void put(String name, List<Candidate.Chances> lists, Safetensors stored) {
        stored.putRagged(name, map(lists, Candidate.Chances::proteins))
                .putRaggedFloats(name + ".probabilities", map(lists, Candidate.Chances::probabilities));
    }

    static Calls read(Safetensors stored, Manifest manifest, Network network) {
        float[] confidences = stored.floats("candidates.confidences");
        float[] probabilities = stored.floats("arcs.probabilities");
        float[] weights = stored.floats("arcs.weights");
        int[] counts = stored.ints("reruns.count"); // all, and then the whole ones, which before format 3 are the same
        Reruns reruns = new Reruns(list(counts[0], i -> stored.ragged("reruns." + i)), counts[counts.length - 1]);
        if (manifest.format() < 3) {
            List<int[]> sets = stored.ragged("candidates.members");
            List<Candidate> all = list(sets.size(), c -> Candidate.of(sets.get(c), confidences[c]));
            Calls old = new Calls(probabilities, weights, all, 0, sets, reruns);
            return migrated(old, manifest.settings().calling(), network);
        }
        List<Candidate.Chances> members = chances("candidates.members", stored);
        List<Candidate.Chances> nearMisses = chances("candidates.near_misses", stored);
        List<List<int[]>> children =
                manifest.format() < 4 ? Collections.nCopies(members.size(), List.of()) : children(stored);
        float[] p = stored.floats("candidates.p_values");
        float[] q = stored.floats("candidates.q_values");
        List<Candidate> all = list(
                p.length,
                c -> new Candidate(members.get(c), nearMisses.get(c), confidences[c], p[c], q[c], children.get(c)));
        return new Calls(
                probabilities, weights, all, stored.floats("cut_off")[0], stored.ragged("cohesive_sets"), reruns);
    }

    private static List<List<int[]>> children(Safetensors stored) {
        Iterator<int[]> sets = stored.ragged("candidates.children").iterator();
        int[] counts = stored.ints("candidates.children.counts");
        return list(counts.length, c -> list(counts[c], child -> sets.next()));
    }

    private static List<Candidate.Chances> chances(String name, Safetensors stored) {
        List<int[]> proteins = stored.ragged(name);
        List<float[]> probabilities = stored.raggedFloats(name + ".probabilities");
        return list(proteins.size(), c -> new Candidate.Chances(proteins.get(c), probabilities.get(c)));
    }

    /**
     * Formats 1 and 2 hold every set that was found, and left it to each opening to pass over near-copies and sparse sets, to
     * find the cut-off by the numbers of that release, and to test that members have more weight inside than outside.
     */
    private static Calls migrated(Calls old, Method method, Network network) {
        List<Candidate> all = old.candidates();
        List<Candidate> larger = all.stream().filter(c -> c.size() > 2).toList();
        Stream<Candidate> kept =
                switch (method) {
                    case COHESION ->
                        Stream.concat(
                                Shortlist.distinct(larger, Candidate::members, 0.5).stream(),
                                all.stream().filter(c -> c.size() == 2));
                    case TOP_Q -> all.stream().filter(c -> TopQ.denseEnough(network.graph(), c.members()));
                    case MEMBERSHIPS -> all.stream();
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
