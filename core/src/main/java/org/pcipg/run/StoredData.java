package org.pcipg.run;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.pcipg.calling.Candidate;
import org.pcipg.graph.Graph;
import org.pcipg.io.Safetensors;
import org.pcipg.model.Fit;
import org.pcipg.model.KeyResidues;
import org.pcipg.model.Model;
import org.pcipg.network.Network;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Chains;

/** The arrays in {@code data.safetensors}: all of a prediction but its settings and its model. */
final class StoredData {
    private StoredData() {}

    static Safetensors of(Prediction prediction) {
        Safetensors stored = new Safetensors();
        put(stored, prediction.network());
        List<Chain> chains = prediction.chains().list();
        Fit fit = prediction.fit();
        List<Candidate> candidates = prediction.candidates();
        return stored.putRagged("chains.numbers", map(chains, Chain::numbers))
                .putRaggedFloats("chains.coordinates", map(chains, Chain::coordinates))
                .putRagged("key_residues.places", map(fit.keyResidues(), KeyResidues::residues))
                .putRaggedFloats("key_residues.scores", map(fit.keyResidues(), KeyResidues::scores))
                .put("embeddings", fit.embeddings(), fit.width())
                .put("losses", fit.losses())
                .putRagged("candidates.members", map(candidates, Candidate::members))
                .putRaggedFloats("candidates.scores", map(candidates, c -> new float[] {c.score()}))
                .putLines("proteins", prediction.network().names().list())
                .putLines("chains.ids", map(chains, Chain::id))
                .putLines("chains.sequences", map(chains, Chain::sequence))
                .putLines("chains.insertion_codes", map(chains, Chain::insertionCodes));
    }

    static Prediction read(Safetensors stored, Manifest manifest, Model model) {
        Network network = network(stored, manifest);
        List<KeyResidues> keys =
                zip(stored.ragged("key_residues.places"), stored.raggedFloats("key_residues.scores"), KeyResidues::new);
        Fit fit = new Fit(model, stored.floats("embeddings"), keys, stored.floats("losses"));
        List<Candidate> candidates = zip(
                stored.ragged("candidates.members"),
                stored.raggedFloats("candidates.scores"),
                (members, scores) -> new Candidate(members, scores[0]));
        return new Prediction(manifest.settings(), network, chains(stored, manifest), fit, candidates);
    }

    private static void put(Safetensors stored, Network network) {
        Graph graph = network.graph();
        int[] ends = new int[graph.arcCount()];
        float[] strengths = new float[network.edgeCount()];
        for (int v = 0, edge = 0; v < graph.size(); v++) {
            for (int arc = graph.start(v); arc < graph.end(v); arc++) {
                if (v < graph.target(arc)) {
                    ends[2 * edge] = v;
                    ends[2 * edge + 1] = graph.target(arc);
                    strengths[edge++] = network.strength(arc);
                }
            }
        }
        stored.put("edges.ends", ends).put("edges.strengths", strengths);
    }

    private static Network network(Safetensors stored, Manifest manifest) {
        List<String> names = stored.lines("proteins");
        int[] ends = stored.ints("edges.ends");
        float[] strengths = stored.floats("edges.strengths");
        Network.Builder builder = Network.builder();
        for (int edge = 0; edge < strengths.length; edge++) {
            builder.add(names.get(ends[2 * edge]), names.get(ends[2 * edge + 1]), strengths[edge]);
        }
        manifest.inputs("network").forEach(builder::from);
        return builder.build();
    }

    private static Chains chains(Safetensors stored, Manifest manifest) {
        List<String> ids = stored.lines("chains.ids");
        List<String> sequences = stored.lines("chains.sequences");
        List<int[]> numbers = stored.ragged("chains.numbers");
        List<String> codes = stored.lines("chains.insertion_codes");
        List<float[]> coordinates = stored.raggedFloats("chains.coordinates");
        List<Chain> chains = IntStream.range(0, ids.size())
                .mapToObj(
                        p -> new Chain(ids.get(p), sequences.get(p), numbers.get(p), codes.get(p), coordinates.get(p)))
                .toList();
        return new Chains(chains, manifest.inputs("sequences", "structures"));
    }

    private static <A, B> List<B> map(List<A> list, Function<A, B> function) {
        return list.stream().map(function).toList();
    }

    private static <A, B, C> List<C> zip(List<A> first, List<B> second, BiFunction<A, B, C> join) {
        return IntStream.range(0, first.size())
                .mapToObj(i -> join.apply(first.get(i), second.get(i)))
                .toList();
    }
}
