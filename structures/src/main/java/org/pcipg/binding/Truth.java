package org.pcipg.binding;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.pcipg.graph.Graph;
import org.pcipg.io.InputException;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Structure;
import org.pcipg.protein.structure.ContactGraph;
import org.pcipg.protein.structure.SameProtein;

/** The interfaces of a bound structure: the residues whose Cα is within 8 Å of another protein chain's. */
public final class Truth {
    /**
     * A chain's residues as the bound structure has them.
     *
     * @param chain its name there
     * @param resolved by place in the chain, whether the structure has the residue
     */
    public record Observed(String chain, boolean[] resolved, boolean[] bound) {
        /** Scores some places. Those that are not resolved do not count. */
        public Precision precision(int[] picks) {
            long picked = count(Arrays.stream(picks), resolved);
            double share = (double) count(IntStream.range(0, bound.length), bound)
                    / count(IntStream.range(0, bound.length), resolved);
            return new Precision(picked, count(Arrays.stream(picks), bound), picked * share);
        }

        private static long count(IntStream places, boolean[] marked) {
            return places.filter(place -> marked[place]).count();
        }
    }

    /**
     * How many picks were right.
     *
     * @param expected the hits of as many residues drawn at random from each chain
     */
    public record Precision(long picked, long hits, double expected) {
        public static final Precision NONE = new Precision(0, 0, 0);

        public Precision plus(Precision other) {
            return new Precision(picked + other.picked, hits + other.hits, expected + other.expected);
        }

        public double value() {
            return (double) hits / picked;
        }

        public double chance() {
            return expected / picked;
        }
    }

    private final List<Chain> chains;

    /** Where each chain starts among the residues of all. */
    private final int[] starts;

    private final boolean[] bound;

    public Truth(Structure structure) {
        chains = structure.chains();
        starts = new int[chains.size() + 1];
        Arrays.setAll(
                starts, c -> c == 0 ? 0 : starts[c - 1] + chains.get(c - 1).length());
        bound = new boolean[starts[chains.size()]];
        FloatBuffer xyz = FloatBuffer.allocate(3 * bound.length);
        chains.forEach(chain -> xyz.put(chain.coordinates()));
        Graph contacts = ContactGraph.of(xyz.array());
        for (int c = 0; c < chains.size(); c++) {
            for (int i = starts[c]; i < starts[c + 1]; i++) {
                for (int arc = contacts.start(i); arc < contacts.end(i); arc++) {
                    bound[i] |= contacts.target(arc) < starts[c] || contacts.target(arc) >= starts[c + 1];
                }
            }
        }
        if (IntStream.range(0, bound.length).noneMatch(i -> bound[i])) {
            throw new InputException(
                    structure.name() + ": has no two protein chains that touch, so it shows no interface");
        }
    }

    /** Finds a chain by its sequence. Of several copies, the one with the same name is taken, or else the fullest. */
    public Optional<Observed> of(Chain chain) {
        List<String> sequences = chains.stream().map(Chain::sequence).toList();
        return IntStream.range(0, chains.size())
                .filter(c -> chains.get(c).id().equals(chain.id())
                        && sequences.get(c).equals(chain.sequence()))
                .mapToObj(c -> observed(c, IntStream.range(0, chain.length()).toArray()))
                .findFirst()
                .or(() -> SameProtein.find(chain.sequence(), sequences)
                        .map(match -> observed(match.index(), match.map())));
    }

    private Observed observed(int chain, int[] map) {
        boolean[] resolved = new boolean[map.length];
        boolean[] touching = new boolean[map.length];
        for (int i = 0; i < map.length; i++) {
            resolved[i] = map[i] >= 0;
            touching[i] = resolved[i] && bound[starts[chain] + map[i]];
        }
        return new Observed(chains.get(chain).id(), resolved, touching);
    }
}
