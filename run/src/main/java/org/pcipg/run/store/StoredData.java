package org.pcipg.run.store;

import static java.util.stream.Collectors.joining;

import java.nio.FloatBuffer;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.calling.Selection;
import org.pcipg.calling.profiles.ProfileNetwork;
import org.pcipg.contacts.ContactMap;
import org.pcipg.io.Source;
import org.pcipg.io.files.Safetensors;
import org.pcipg.model.Completion;
import org.pcipg.model.Fit;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Names;
import org.pcipg.network.Network;
import org.pcipg.parallel.Lazy;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Chains;
import org.pcipg.run.Prediction;

/** The arrays in {@code data.safetensors}: all of a prediction but its settings and its model. */
public final class StoredData {
    private final Safetensors stored;

    StoredData(Safetensors stored) {
        this.stored = stored;
    }

    static Safetensors of(Prediction prediction) {
        StoredData data = new StoredData(new Safetensors());
        StoredNetwork.put(prediction.network(), data.stored);
        putChains(
                "chains",
                prediction.chains().list(),
                data.stored.putLines("chains.origins", prediction.chains().origins()));
        StoredContacts.put(prediction.grounds().contacts(), data.stored);
        StoredCalls.put(prediction.calls(), data.stored);
        StoredGrounds.put(prediction.grounds(), data.stored);
        data.putAdded(prediction.added());
        data.putKnown(prediction.known());
        return data.stored;
    }

    /** Whether two predictions differ at most in which candidates are listed, in their labels and in aliases. */
    static boolean areOneRun(Prediction one, Prediction other) {
        return key(one).equals(key(other)) && of(bare(one)).holdsTheSameAs(of(bare(other)));
    }

    private static String key(Prediction run) {
        Stream<String> inputs = run.sources().stream().map(Source::sha256).sorted();
        return inputs.collect(joining()) + Index.text(bare(run).settings());
    }

    private static Prediction bare(Prediction run) {
        return new Prediction(
                run.settings().with(Selection.DEFAULT).only(List.of()),
                run.network().withAliases(Collections.nCopies(run.network().size(), Names.Aliases.NONE)),
                run.chains(),
                run.added(),
                run.model(),
                run.calls(),
                null,
                run.sources(),
                run.grounds());
    }

    Prediction read(Manifest manifest, BiFunction<Network, Chains, Lazy<Fit>> model) {
        Network network = StoredNetwork.read(
                stored, manifest.inputs("network", ProfileNetwork.ROLE, ContactMap.AS_NETWORK, "identifiers"));
        Chains chains = new Chains(
                chains("chains", stored), stored.lines("chains.origins"), manifest.inputs("sequences", "structures"));
        return new Prediction(
                manifest.settings(),
                network,
                chains,
                added(),
                model.apply(network, chains),
                StoredCalls.read(stored, manifest, network),
                known(manifest),
                manifest.inputs(
                        "ontology",
                        "annotations",
                        "templates",
                        "template sequences",
                        "template hits",
                        "profiles",
                        ContactMap.ROLE,
                        "coefficients",
                        "embeddings"),
                StoredGrounds.read(
                        stored, StoredContacts.read(stored, network.size(), manifest.inputs(ContactMap.ROLE))));
    }

    static void putChains(String name, List<Chain> chains, Safetensors stored) {
        stored.putLines(name + ".ids", map(chains, Chain::id))
                .putLines(name + ".sequences", map(chains, Chain::sequence))
                .putRagged(name + ".numbers", map(chains, Chain::numbers))
                .putLines(name + ".insertion_codes", map(chains, Chain::insertionCodes))
                .putRaggedFloats(name + ".coordinates", map(chains, Chain::coordinates))
                .putRaggedFloats(name + ".plddt", map(chains, Chain::plddt));
    }

    static List<Chain> chains(String name, Safetensors stored) {
        List<String> ids = stored.lines(name + ".ids");
        List<String> sequences = stored.lines(name + ".sequences");
        List<int[]> numbers = stored.ragged(name + ".numbers");
        List<String> codes = stored.lines(name + ".insertion_codes");
        List<float[]> coordinates = stored.raggedFloats(name + ".coordinates");
        List<float[]> plddt = stored.has(name + ".plddt")
                ? stored.raggedFloats(name + ".plddt")
                : Collections.nCopies(ids.size(), new float[0]);
        return list(
                ids.size(),
                p -> new Chain(ids.get(p), sequences.get(p), numbers.get(p), codes.get(p), coordinates.get(p))
                        .withPlddt(plddt.get(p)));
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

    static <A, B> List<B> map(List<A> list, Function<A, B> function) {
        return list.stream().map(function).toList();
    }

    public static <T> List<T> list(int size, IntFunction<T> item) {
        return IntStream.range(0, size).mapToObj(item).toList();
    }

    static <T> float[] floats(List<T> list, Function<T, Float> function) {
        FloatBuffer values = FloatBuffer.allocate(list.size());
        list.forEach(item -> values.put(function.apply(item)));
        return values.array();
    }
}
