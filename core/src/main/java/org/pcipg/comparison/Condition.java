package org.pcipg.comparison;

import java.util.Comparator;
import java.util.List;
import org.pcipg.network.Identifiers;
import org.pcipg.network.Network;
import org.pcipg.run.Complex;
import org.pcipg.run.Prediction;

/**
 * One side of a comparison: a cell line, a treatment or a mutant.
 *
 * @param complexes those that were found in it
 */
public record Condition(String name, Network network, List<Listed> complexes) {
    private static final String CONTROL = "(?i)wt|wild.?type|control|ctrl|untreated|mock|vehicle|dmso";

    /** A complex by its id, the known complex that labels it if any, and its members. */
    public record Listed(String id, String knownAs, List<String> members) {}

    public static Condition of(String name, Prediction run) {
        return new Condition(
                name,
                run.network(),
                run.complexes().stream().map(Condition::listed).toList());
    }

    private static Listed listed(Complex complex) {
        return new Listed(complex.id(), complex.knownAs(), complex.members());
    }

    /** A network in which no complexes were looked for, such as a table of one bait. */
    public static Condition of(String name, Network network) {
        return new Condition(name, network, List.of());
    }

    /** Returns one for each condition that the baits have. One that is called WT, control or the like comes first. */
    public List<Condition> split() {
        return network.conditions().entrySet().stream()
                .filter(part -> !part.getKey().isEmpty())
                .map(part -> new Condition(part.getKey(), part.getValue(), complexes))
                .sorted(Comparator.comparing(part -> !part.name.matches(CONTROL)))
                .toList();
    }

    /** Returns the same condition, which meets others under any of its proteins' names. */
    public Condition alsoKnownAs(Identifiers identifiers) {
        return identifiers.isEmpty() ? this : withNetwork(network.alsoKnownAs(identifiers));
    }

    public Condition named(String value) {
        return new Condition(value, network, complexes);
    }

    public Condition withComplexes(List<Listed> value) {
        return new Condition(name, network, value);
    }

    public Condition withNetwork(Network value) {
        return new Condition(name, value, complexes);
    }

    static List<List<String>> members(List<Listed> complexes) {
        return complexes.stream().map(Listed::members).toList();
    }
}
