package org.pcipg.contacts;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.pcipg.graph.Graph;
import org.pcipg.io.Source;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Structure;
import org.pcipg.protein.structure.ContactGraph;
import org.pcipg.protein.structure.SameProtein;

/**
 * Two chains as one structure has them. Their interface is the residues whose Cα lies within 8 Å of the other chain's.
 *
 * @param first the number of the chain {@code own}'s protein
 * @param iptm NaN if no predictor left one
 */
public record PairModel(int first, int second, Chain own, Chain other, Source file, double iptm) {
    /** Fewer residues only graze a chain. */
    public static final int LEAST_INTERFACE = 3;

    /** Returns a model of every two of a structure's chains, which are numbered by their places in it. */
    public static List<PairModel> in(Structure structure, ToDoubleBiFunction<Integer, Integer> iptm) {
        List<Chain> chains = structure.chains();
        List<PairModel> models = new ArrayList<>();
        for (int a = 0; a < chains.size(); a++) {
            for (int b = a + 1; b < chains.size(); b++) {
                models.add(new PairModel(
                        a, b, chains.get(a), chains.get(b), structure.source(), iptm.applyAsDouble(a, b)));
            }
        }
        return models;
    }

    /** Returns the same model, seen from the other chain. */
    @SuppressWarnings("ArgumentSelectionDefectChecker") // they change places
    public PairModel turned() {
        return new PairModel(second, first, other, own, file, iptm);
    }

    public Structure structure() {
        return new Structure(file.name(), List.of(own, other), Map.of(), file);
    }

    /** Returns the places in its own chain that touch the other. */
    public int[] face() {
        return Arrays.stream(touches()).distinct().toArray();
    }

    /** The same as the file numbers them, with runs joined, as in {@code 12-15 48}. */
    public List<String> residues() {
        int[] face = face();
        List<String> runs = new ArrayList<>();
        for (int from = 0, to = 0; to < face.length; to++) {
            if (to + 1 == face.length || own.numbers()[face[to + 1]] != own.numbers()[face[to]] + 1) {
                runs.add(own.residue(face[from]) + (to > from ? "-" + own.residue(face[to]) : ""));
                from = to + 1;
            }
        }
        return runs;
    }

    /** Returns each place in its own chain once for every residue that it touches. */
    private int[] touches() {
        Graph near = ContactGraph.of(FloatBuffer.allocate(3 * (own.length() + other.length()))
                .put(own.coordinates())
                .put(other.coordinates())
                .array());
        return IntStream.range(0, near.end(own.length() - 1))
                .filter(arc -> near.target(arc) >= own.length())
                .map(near::source)
                .toArray();
    }

    /** Whether this partner and that of another model of the same protein share half of the smaller of their sites. */
    public boolean clashesWith(PairModel rival) {
        int[] mine = face();
        int[] theirs = rival.face();
        int[] places = own.sequence().equals(rival.own.sequence())
                ? IntStream.range(0, own.length()).toArray()
                : SameProtein.find(own.sequence(), List.of(rival.own.sequence()))
                        .map(SameProtein.Match::map)
                        .orElse(new int[0]);
        long shared = Arrays.stream(mine)
                .filter(place -> places.length > 0 && Arrays.binarySearch(theirs, places[place]) >= 0)
                .count();
        return shared >= LEAST_INTERFACE && 2 * shared >= Math.min(mine.length, theirs.length);
    }

    /** The chance that the proteins touch. A solved structure is believed, and a model without scores goes by its pDockQ. */
    public double chance() {
        int[] mine = face();
        int[] theirs = turned().face();
        if (mine.length + theirs.length < 2 * LEAST_INTERFACE) {
            return 1 - ContactScale.SUREST;
        } else if (!Double.isNaN(iptm)) {
            return ContactScale.IPTM.chance(iptm);
        } else if (own.plddt().length == 0 || other.plddt().length == 0) {
            return 1;
        }
        double plddt = (sum(own.plddt(), mine) + sum(other.plddt(), theirs)) / (mine.length + theirs.length);
        // Bryant et al. 2022. They count contacts of Cβ atoms, of which there are about 1.4 for each one of Cα atoms.
        return ContactScale.DOCKQ.chance(0.018
                + 0.724 / (1 + Math.exp(-0.052 * (plddt * Math.log10(1.4 * touches().length) - 152.611))));
    }

    private static double sum(float[] values, int[] places) {
        return Arrays.stream(places).mapToDouble(place -> values[place]).sum();
    }
}
