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
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.calling.Selection;
import org.pcipg.calling.profiles.ProfileNetwork;
import org.pcipg.calling.results.Calls;
import org.pcipg.calling.results.Grounds;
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
    private StoredData() {}

    static Safetensors of(Prediction run) {
        Safetensors stored = unlabelled(run, run.network());
        ComplexList known = run.known();
        List<Set<String>> sets = known == null ? List.of() : known.complexes();
        return stored.putLines("known.titles", known == null ? List.of() : known.titles())
                .putLines("known.members", map(sets, set -> String.join("\t", set)));
    }

    private static Safetensors unlabelled(Prediction run, Network network) {
        Safetensors stored = new Safetensors();
        StoredNetwork.put(network, stored);
        stored.putLines("chains.origins", run.chains().origins());
        putChains("chains", run.chains().list(), stored);
        StoredContacts.put(run.grounds().contacts(), stored);
        StoredCalls.put(run.calls(), stored);
        StoredGrounds.put(run.grounds(), stored);
        IntStream ends = run.added().stream().flatMapToInt(e -> IntStream.of(e.first(), e.second()));
        return stored.put("added.ends", ends.toArray())
                .put("added.cosines", floats(run.added(), Completion.Edge::cosine));
    }

    /** Whether two predictions differ at most in which candidates are listed, in their labels and in aliases. */
    static boolean areOneRun(Prediction one, Prediction other) {
        return key(one).equals(key(other)) && bare(one).holdsTheSameAs(bare(other));
    }

    private static String key(Prediction run) {
        Stream<String> inputs = run.sources().stream().map(Source::sha256).sorted();
        return inputs.collect(joining())
                + Index.text(run.settings().with(Selection.DEFAULT).only(List.of()));
    }

    private static Safetensors bare(Prediction run) {
        Network network = run.network();
        return unlabelled(run, network.withAliases(Collections.nCopies(network.size(), Names.Aliases.NONE)));
    }

    static Prediction read(Safetensors stored, Manifest manifest, BiFunction<Network, Chains, Lazy<Fit>> model) {
        Network network = StoredNetwork.read(
                stored, manifest.inputs("network", ProfileNetwork.ROLE, ContactMap.AS_NETWORK, "identifiers"));
        Chains chains = new Chains(
                chains("chains", stored), stored.lines("chains.origins"), manifest.inputs("sequences", "structures"));
        Lazy<Fit> fit = model.apply(network, chains);
        Calls calls = StoredCalls.read(stored, manifest, network);
        ComplexList known = known(stored, manifest);
        List<Source> sources = manifest.inputs(
                "ontology",
                "annotations",
                "templates",
                "template sequences",
                "template hits",
                "profiles",
                ContactMap.ROLE,
                "coefficients",
                "embeddings");
        ContactMap contacts = StoredContacts.read(stored, network.size(), manifest.inputs(ContactMap.ROLE));
        Grounds grounds = StoredGrounds.read(stored, contacts);
        return new Prediction(manifest.settings(), network, chains, added(stored), fit, calls, known, sources, grounds);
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

    private static List<Completion.Edge> added(Safetensors stored) {
        int[] ends = stored.ints("added.ends");
        float[] cosines = stored.floats("added.cosines");
        return list(cosines.length, e -> new Completion.Edge(ends[2 * e], ends[2 * e + 1], cosines[e]));
    }

    private static @Nullable ComplexList known(Safetensors stored, Manifest manifest) {
        List<Set<String>> sets =
                map(stored.lines("known.members"), line -> new LinkedHashSet<>(List.of(line.split("\t", -1))));
        List<String> titles = stored.lines("known.titles");
        List<Source> files = manifest.inputs("complexes");
        return sets.isEmpty() ? null : new ComplexList("the known complexes", titles, sets, files);
    }

    public static <A, B> List<B> map(List<A> list, Function<A, B> function) {
        return list.stream().map(function).toList();
    }

    public static <T> List<T> list(int size, IntFunction<T> item) {
        return IntStream.range(0, size).mapToObj(item).toList();
    }

    static <T> int[] ints(List<T> list, ToIntFunction<T> function) {
        return list.stream().mapToInt(function).toArray();
    }

    static <T> float[] floats(List<T> list, Function<T, Float> function) {
        FloatBuffer values = FloatBuffer.allocate(list.size());
        list.forEach(item -> values.put(function.apply(item)));
        return values.array();
    }
}
