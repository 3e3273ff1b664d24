package org.pcipg.comparison;

import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.pcipg.calling.profiles.ProfileNetwork;
import org.pcipg.calling.results.Grounds;
import org.pcipg.network.Identifiers;
import org.pcipg.network.Names;
import org.pcipg.network.Network;
import org.pcipg.run.Prediction;

/**
 * One side of a comparison: a cell line, a treatment or a mutant.
 *
 * @param complexes those that were found in it
 * @param profiles the amounts in each fraction, by experiment and by the network's proteins; empty where not measured
 * @param fractions the labels of the first experiment's fractions, if they are known
 */
public record Condition(
        String name, Network network, List<Listed> complexes, List<List<float[]>> profiles, List<String> fractions) {
    private static final String CONTROL = "(?i)wt|wild.?type|control|ctrl|untreated|mock|vehicle|dmso";

    /** A complex by its id, the known complex that labels it if any, and its members. A bait with its preys names the bait. */
    public record Listed(String id, String knownAs, List<String> members, String bait) {}

    public Condition(String name, Network network, List<Listed> complexes, List<List<float[]>> profiles) {
        this(name, network, complexes, profiles, List.of());
    }

    public static Condition of(String name, Prediction run) {
        Stream<Listed> listed = run.complexes().stream().map(c -> new Listed(c.id(), c.knownAs(), c.members(), ""));
        Stream<List<float[]>> profiles = run.grounds().traces().stream().map(Grounds.Traces::amounts);
        List<String> fractions = run.grounds().traces().stream()
                .findFirst()
                .map(Grounds.Traces::fractionLabels)
                .orElse(List.of());
        return new Condition(name, run.network(), listed.toList(), profiles.toList(), fractions);
    }

    /** A network in which no complexes were looked for, such as a table of one bait. */
    public static Condition of(String name, Network network) {
        return new Condition(name, network, List.of(), List.of());
    }

    /** Returns one for each condition that the baits have. One that is called WT, control or the like comes first. */
    public List<Condition> split() {
        return network.conditions().entrySet().stream()
                .filter(part -> !part.getKey().isEmpty())
                .map(part -> new Condition(part.getKey(), part.getValue(), complexes, List.of()))
                .sorted(Comparator.comparing(part -> !part.name.matches(CONTROL)))
                .toList();
    }

    /** Returns the same condition, which meets others under any of its proteins' names. */
    public Condition alsoKnownAs(Identifiers identifiers) {
        Network known = identifiers.isEmpty() ? network : network.alsoKnownAs(identifiers);
        return new Condition(name, known, complexes, profiles, fractions);
    }

    public Condition withProfiles(List<List<float[]>> value) {
        return new Condition(name, network, complexes, value, fractions);
    }

    int find(String protein) {
        return network.names().find(protein);
    }

    /** Whether its network was made from its profiles, and is no measurement of its own. */
    boolean isFromProfiles() {
        return network.sources().stream().anyMatch(source -> source.role().equals(ProfileNetwork.ROLE));
    }

    /** Returns the first answer about a protein that the conditions' names give. */
    static String ask(List<Condition> sides, String name, BiFunction<Names, Integer, String> question, String none) {
        return sides.stream()
                .map(side -> side.find(name) < 0 ? "" : question.apply(side.network.names(), side.find(name)))
                .filter(answer -> !answer.isEmpty())
                .findFirst()
                .orElse(none);
    }
}
