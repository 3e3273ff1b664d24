package org.pcipg.calling.results;

import java.util.BitSet;
import java.util.List;
import org.pcipg.contacts.ContactMap;
import org.pcipg.io.Source;
import org.pcipg.network.Network;

/**
 * What a run keeps of the evidence beside its network.
 *
 * @param used the sources that counted
 * @param backings one for each candidate, or none if there was no such evidence
 * @param traces the elution profiles, by experiment
 * @param parts the files that the network was fused from, if there were several
 * @param places by protein, the templates' subunit whose place it fills, or -1; empty without templates
 */
public record Grounds(
        List<String> used,
        List<Backing> backings,
        List<Traces> traces,
        ContactMap contacts,
        List<Part> parts,
        List<Integer> places) {
    public static final Grounds NONE =
            new Grounds(List.of(), List.of(), List.of(), ContactMap.NONE, List.of(), List.of());

    /** One file of a fused network, with the arcs from the lower end of each of its pairs. */
    public record Part(String file, BitSet arcs) {
        public static Part of(Network part, Network whole) {
            int[] places =
                    part.names().list().stream().mapToInt(whole.names()::find).toArray();
            BitSet arcs = new BitSet();
            part.forEachEdge((u, v, arc) -> {
                if (places[u] != places[v] && places[u] >= 0 && places[v] >= 0) {
                    arcs.set(whole.graph().arc(Math.min(places[u], places[v]), Math.max(places[u], places[v])));
                }
            });
            return new Part(
                    part.sources().stream().map(Source::name).findFirst().orElse(""), arcs);
        }
    }

    /** One experiment's amounts, by the network's proteins. One that was not measured has an empty array. Older runs have no labels. */
    public record Traces(String experiment, List<float[]> amounts, List<String> fractionLabels) {}

    public boolean shareAPlace(int u, int v) {
        return !places.isEmpty() && places.get(u) >= 0 && places.get(u).equals(places.get(v));
    }

    public Backing backing(int candidate) {
        return backings.isEmpty() ? Backing.NONE : backings.get(candidate);
    }
}
