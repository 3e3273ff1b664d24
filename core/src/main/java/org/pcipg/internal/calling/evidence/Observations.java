package org.pcipg.internal.calling.evidence;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.pcipg.internal.base.parallel.Workers;
import org.pcipg.network.Network;

/** All that calling knows about a network, or a decoy of it, before any coefficient is applied. */
public record Observations(
        Interactions pairs, List<Evidence> sources, EdgeFeatures edges, Map<String, Features> addedToEdges) {
    /** Observes a network. Who pulled down whom is added to the sources, where the network has it. */
    public static Observations of(Network network, List<Evidence> sources, Workers workers) {
        List<Evidence> all = new ArrayList<>(sources);
        Interactions pairs = Interactions.of(network);
        if (pairs.directed()) {
            all.add(new Direction());
        }
        return of(pairs, all, workers);
    }

    private static Observations of(Interactions pairs, List<Evidence> sources, Workers workers) {
        EdgeFeatures edges = new EdgeFeatures(pairs.measured(), workers);
        Map<String, Features> added = ask(sources, source -> source.ofEdges(pairs, workers));
        return new Observations(pairs, sources, edges, added);
    }

    /** Returns the same of a network with no complexes in it. */
    public Observations decoy(long seed, Workers workers) {
        Optional<Origin> scrambled = origin().map(origin -> origin.scrambled(seed, workers));
        if (scrambled.isEmpty()) {
            return of(Decoys.of(pairs, seed), sources, workers);
        }
        List<Evidence> replaced = sources.stream()
                .map(source -> source instanceof Origin ? scrambled.get() : source)
                .toList();
        return of(Interactions.of(scrambled.get().network(workers)), replaced, workers);
    }

    /** How much of this network one {@link #decoy} stands for. */
    public double decoyShare() {
        return origin().isPresent() ? 1 : Decoys.share(pairs);
    }

    /** The source that the network was made from, if it was not measured. */
    public Optional<Origin> origin() {
        return sources.stream()
                .filter(Origin.class::isInstance)
                .map(Origin.class::cast)
                .findFirst();
    }

    /** Returns these observations with only the named sources. */
    public Observations with(Set<String> names) {
        Map<String, Features> added = new TreeMap<>(addedToEdges);
        added.keySet().retainAll(names);
        List<Evidence> kept =
                sources.stream().filter(source -> names.contains(source.name())).toList();
        return new Observations(pairs, kept, edges, added);
    }

    /** Returns a row for each arc. */
    public Clues ofEdges() {
        return ofEdges(IntStream.range(0, pairs.graph().arcCount()).toArray());
    }

    /** Returns a row for each of some arcs. */
    public Clues ofEdges(int[] arcs) {
        Map<String, Features> added = new TreeMap<>(addedToEdges);
        added.replaceAll((source, features) -> features.rows(arcs));
        return new Clues(Stage.EDGE, edges.of(arcs), added);
    }

    /** Returns a stage's own features beside what each source answers. */
    public Clues clues(Stage stage, Features own, Function<Evidence, Features> question) {
        return new Clues(stage, own, ask(sources, question));
    }

    private static Map<String, Features> ask(List<Evidence> sources, Function<Evidence, Features> question) {
        Map<String, Features> answers = new TreeMap<>();
        sources.forEach(source -> answers.put(source.name(), question.apply(source)));
        answers.values().removeIf(features -> features.columns().isEmpty());
        return answers;
    }

    public Network network() {
        return pairs.network();
    }
}
