package org.pcipg.run;

import java.nio.FloatBuffer;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pcipg.calling.Calls;
import org.pcipg.calling.Candidate;
import org.pcipg.io.Safetensors;
import org.pcipg.model.Completion;
import org.pcipg.model.Fit;
import org.pcipg.model.KeyResidues;
import org.pcipg.model.Model;
import org.pcipg.network.ComplexList;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Chains;

/** The arrays in {@code data.safetensors}: all of a prediction but its settings and its model. */
final class StoredData {
    private final Safetensors stored;

    StoredData(Safetensors stored) {
        this.stored = stored;
    }

    static Safetensors of(Prediction prediction) {
        StoredData data = new StoredData(new Safetensors());
        StoredNetwork.put(prediction.network(), data.stored);
        data.put(prediction.chains());
        data.put(prediction.fit());
        data.put(prediction.calls());
        data.putAdded(prediction.added());
        data.putKnown(prediction.known());
        return data.stored;
    }

    Prediction read(Manifest manifest, Model model) {
        return new Prediction(
                manifest.settings(),
                StoredNetwork.read(stored, manifest.inputs("network", "identifiers")),
                chains(manifest),
                added(),
                fit(model),
                calls(),
                known(manifest),
                manifest.inputs("ontology", "annotations", "coefficients", "embeddings"));
    }

    private void put(Chains chains) {
        stored.putLines("chains.ids", map(chains.list(), Chain::id))
                .putLines("chains.origins", chains.origins())
                .putLines("chains.sequences", map(chains.list(), Chain::sequence))
                .putRagged("chains.numbers", map(chains.list(), Chain::numbers))
                .putLines("chains.insertion_codes", map(chains.list(), Chain::insertionCodes))
                .putRaggedFloats("chains.coordinates", map(chains.list(), Chain::coordinates));
    }

    private Chains chains(Manifest manifest) {
        List<String> ids = stored.lines("chains.ids");
        List<String> sequences = stored.lines("chains.sequences");
        List<int[]> numbers = stored.ragged("chains.numbers");
        List<String> codes = stored.lines("chains.insertion_codes");
        List<float[]> coordinates = stored.raggedFloats("chains.coordinates");
        return new Chains(
                list(
                        ids.size(),
                        p -> new Chain(ids.get(p), sequences.get(p), numbers.get(p), codes.get(p), coordinates.get(p))),
                stored.lines("chains.origins"),
                manifest.inputs("sequences", "structures"));
    }

    private void put(Fit fit) {
        stored.put("embeddings", fit.embeddings(), fit.width())
                .putRagged("key_residues.places", map(fit.keyResidues(), KeyResidues::residues))
                .putRaggedFloats("key_residues.scores", map(fit.keyResidues(), KeyResidues::scores))
                .put("losses", fit.losses());
    }

    private Fit fit(Model model) {
        List<int[]> places = stored.ragged("key_residues.places");
        List<float[]> scores = stored.raggedFloats("key_residues.scores");
        return new Fit(
                model,
                stored.floats("embeddings"),
                list(places.size(), p -> new KeyResidues(places.get(p), scores.get(p))),
                stored.floats("losses"));
    }

    private void put(Calls calls) {
        stored.put("arcs.probabilities", calls.probabilities())
                .put("arcs.weights", calls.weights())
                .putRagged("candidates.members", map(calls.candidates(), Candidate::members))
                .put("candidates.confidences", floats(calls.candidates(), Candidate::confidence))
                .put("reruns.count", new int[] {calls.reruns().size()});
        for (int i = 0; i < calls.reruns().size(); i++) {
            stored.putRagged("reruns." + i, calls.reruns().get(i));
        }
    }

    private Calls calls() {
        List<int[]> members = stored.ragged("candidates.members");
        float[] confidences = stored.floats("candidates.confidences");
        return new Calls(
                stored.floats("arcs.probabilities"),
                stored.floats("arcs.weights"),
                list(members.size(), c -> new Candidate(members.get(c), confidences[c])),
                list(stored.ints("reruns.count")[0], i -> stored.ragged("reruns." + i)));
    }

    private void putAdded(List<Completion.Edge> added) {
        stored.put(
                        "added.ends",
                        added.stream()
                                .flatMapToInt(e -> IntStream.of(e.first(), e.second()))
                                .toArray())
                .put("added.cosines", floats(added, Completion.Edge::cosine));
    }

    private List<Completion.Edge> added() {
        int[] ends = stored.ints("added.ends");
        float[] cosines = stored.floats("added.cosines");
        return list(cosines.length, e -> new Completion.Edge(ends[2 * e], ends[2 * e + 1], cosines[e]));
    }

    private void putKnown(@Nullable ComplexList known) {
        stored.putLines("known.titles", known == null ? List.of() : known.titles())
                .putLines(
                        "known.members",
                        known == null ? List.of() : map(known.complexes(), set -> String.join("\t", set)));
    }

    private @Nullable ComplexList known(Manifest manifest) {
        List<Set<String>> sets =
                map(stored.lines("known.members"), line -> new LinkedHashSet<>(List.of(line.split("\t", -1))));
        return sets.isEmpty()
                ? null
                : new ComplexList(
                        "the known complexes", stored.lines("known.titles"), sets, manifest.inputs("complexes"));
    }

    private static <A, B> List<B> map(List<A> list, Function<A, B> function) {
        return list.stream().map(function).toList();
    }

    private static <T> List<T> list(int size, IntFunction<T> item) {
        return IntStream.range(0, size).mapToObj(item).toList();
    }

    private static <T> float[] floats(List<T> list, Function<T, Float> function) {
        FloatBuffer values = FloatBuffer.allocate(list.size());
        list.forEach(item -> values.put(function.apply(item)));
        return values.array();
    }
}
