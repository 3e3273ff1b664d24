package org.pcipg.comparison;

import java.util.Comparator;
import java.util.List;
import org.pcipg.internal.calling.evidence.Grounds;
import org.pcipg.internal.calling.profiles.ProfileNetwork;
import org.pcipg.network.Identifiers;
import org.pcipg.network.Network;
import org.pcipg.run.Complex;
import org.pcipg.run.Prediction;

/**
 * One side of a comparison: a cell line, a treatment or a mutant.
 *
 * @param complexes those that were found in it
 * @param profiles the amounts in each fraction, by experiment and by the network's proteins; empty where not measured
 */
public record Condition(String name, Network network, List<Listed> complexes, List<List<float[]>> profiles) {
    private static final String CONTROL = "(?i)wt|wild.?type|control|ctrl|untreated|mock|vehicle|dmso";

    /** A complex by its id, the known complex that labels it if any, and its members. */
    public record Listed(String id, String knownAs, List<String> members) {}

    public static Condition of(String name, Prediction run) {
        return new Condition(
                name,
                run.network(),
                run.complexes().stream().map(Condition::listed).toList(),
                run.grounds().traces().stream().map(Grounds.Traces::amounts).toList());
    }

    private static Listed listed(Complex complex) {
        return new Listed(complex.id(), complex.knownAs(), complex.members());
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
        return identifiers.isEmpty() ? this : withNetwork(network.alsoKnownAs(identifiers));
    }

    public Condition named(String value) {
        return new Condition(value, network, complexes, profiles);
    }

    public Condition withComplexes(List<Listed> value) {
        return new Condition(name, network, value, profiles);
    }

    public Condition withNetwork(Network value) {
        return new Condition(name, value, complexes, profiles);
    }

    /** Whether its network was made from its profiles, and is no measurement of its own. */
    boolean isFromProfiles() {
        return network.sources().stream().anyMatch(source -> source.role().equals(ProfileNetwork.ROLE));
    }

    /** Returns the first gene name that the conditions have for a protein, or nothing. */
    static String gene(String protein, List<Condition> conditions) {
        for (Condition condition : conditions) {
            int number = condition.network.names().find(protein);
            if (number >= 0 && !condition.network.names().gene(number).isEmpty()) {
                return condition.network.names().gene(number);
            }
        }
        return "";
    }

    static List<List<String>> members(List<Listed> complexes) {
        return complexes.stream().map(Listed::members).toList();
    }
}
