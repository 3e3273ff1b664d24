package org.pcipg.network;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.pcipg.io.Source;

/** Joins networks that were measured apart. */
public final class Fusion {
    private Fusion() {}

    /**
     * Returns the union, in which each network adds its relative strength to a pair, as independent evidence adds to a
     * log-odds. The sums are scaled so that the largest is 1. Names are matched without regard to letter case, unless a
     * network tells two proteins apart by it.
     */
    public static Network of(List<Network> networks) {
        if (networks.size() == 1) {
            return networks.get(0);
        }
        UnaryOperator<String> spelling = spelling(networks);
        Network.Builder union = Network.builder();
        networks.forEach(network -> network.copy(union, spelling, arc -> 1));
        Network all = union.build();
        // Whole numbers add up to the same in any order of the networks.
        long[] sums = new long[all.graph().arcCount()];
        for (Network network : networks) {
            requireSharedNames(network, networks);
            int[] places = new int[network.size()];
            Arrays.setAll(
                    places, p -> all.names().find(spelling.apply(network.names().get(p))));
            float[] relative = network.relativeStrengths();
            network.forEachEdge((u, v, arc) ->
                    sums[all.graph().arc(Math.min(places[u], places[v]), Math.max(places[u], places[v]))] +=
                            (long) Math.ceil(relative[arc] * 0x1p30));
        }
        double largest = (double) Arrays.stream(sums).max().orElse(1);
        Network.Builder fused = Network.builder();
        all.copy(fused, name -> name, arc -> sums[arc] / largest);
        networks.forEach(network -> network.copyOrigins(fused, spelling));
        return fused.build();
    }

    /** Joins networks whose names meet through identifiers. A protein keeps the name that its first network gives it. */
    public static Network of(List<Network> networks, Identifiers table) {
        List<String> names = new ArrayList<>();
        networks.forEach(network -> names.addAll(network.names().list()));
        Identifiers identifiers = table.about(names);
        UnaryOperator<String> renaming = identifiers.merging(names.stream());
        return of(networks.stream().map(network -> network.renamed(renaming)).toList())
                .identifiedBy(identifiers);
    }

    private static UnaryOperator<String> spelling(List<Network> networks) {
        Map<String, String> first = new HashMap<>();
        Set<String> told = new HashSet<>();
        for (Network network : networks) {
            Set<String> own = new HashSet<>();
            for (String name : network.names().list()) {
                first.merge(Names.fold(name), name, BinaryOperator.minBy(Comparator.naturalOrder()));
                if (!own.add(Names.fold(name))) {
                    told.add(Names.fold(name));
                }
            }
        }
        return name -> told.contains(Names.fold(name)) ? name : first.getOrDefault(Names.fold(name), name);
    }

    /** Networks in two naming schemes would sit side by side and share no evidence. */
    private static void requireSharedNames(Network network, List<Network> networks) {
        List<Network> others =
                networks.stream().filter(other -> other != network).toList();
        Predicate<String> met =
                name -> others.stream().anyMatch(other -> other.names().find(name) >= 0);
        long shared = network.names().list().stream().filter(met).count();
        int smallest = networks.stream().mapToInt(Network::size).min().orElse(0);
        if (!others.isEmpty() && Names.shareTooFew(shared, network.size(), smallest)) {
            String file =
                    network.sources().stream().map(Source::name).findFirst().orElse("one of the networks");
            throw others.get(0).names().mismatch(file, network.names().get(network.size() / 2));
        }
    }
}
