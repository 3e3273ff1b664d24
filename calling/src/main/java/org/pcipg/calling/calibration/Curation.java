package org.pcipg.calling.calibration;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.pcipg.evaluation.Protocol;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Names;
import org.pcipg.network.Network;
import org.pcipg.network.complexes.Overlaps;

/** Curated complexes as labels for one network's edges and candidates. */
public final class Curation {
    public static final int FOLDS = 5;

    /** The fold to hold out so that nothing is. */
    static final int NO_FOLD = -1;

    private final Network network;
    private final List<int[]> detectable;
    private final Overlaps scored;

    /** Every complex, cut to the network. */
    private final Overlaps all;

    private final int[] sizes;
    private final int[] folds;

    /** Pools several lists, so that a complex in any of them counts. */
    public static Curation of(List<ComplexList> references, Network network) {
        List<Set<String>> all = references.stream()
                .flatMap(list -> list.inTermsOf(network.names()).complexes().stream())
                .toList();
        return new Curation(
                references.size() == 1 ? references.get(0) : ComplexList.of("the references", all), network);
    }

    private Curation(ComplexList reference, Network network) {
        this.network = network;
        detectable = Protocol.DEFAULT.detectable(reference, network);
        scored = new Overlaps(detectable);
        List<int[]> whole = reference.numbered(network.names());
        all = new Overlaps(whole.stream()
                .map(set -> Arrays.stream(set).filter(p -> p < network.size()).toArray())
                .toList());
        sizes = whole.stream().mapToInt(set -> set.length).toArray();
        folds = reference.complexes().stream().mapToInt(Curation::foldOf).toArray();
    }

    /** A fold depends on names alone, so a complex has the same one in every network. */
    private static int foldOf(Set<String> names) {
        CRC32 hash = new CRC32();
        hash.update(
                names.stream().map(Names::fold).sorted().collect(joining(" ")).getBytes(UTF_8));
        return (int) (hash.getValue() % FOLDS);
    }

    /** The complexes that scoring counts. */
    public List<int[]> detectable() {
        return detectable;
    }

    /** Returns the affinity of three or more proteins to the complex that they match best, or 0 if they match none. */
    public double affinity(int[] set) {
        return scored.closest(set)
                .map(Overlaps.Overlap::affinity)
                .filter(affinity -> affinity >= Overlaps.MATCH)
                .orElse(0.0);
    }

    /** Returns that complex's members, ascending, or none. */
    public int[] match(int[] set) {
        return scored.closest(set)
                .filter(Overlaps.Overlap::matches)
                .map(overlap ->
                        Arrays.stream(scored.get(overlap.index())).sorted().toArray())
                .orElse(new int[0]);
    }

    /** Whether two proteins match a complex at its full size, as they do one of up to eight that holds both. */
    public boolean matchesPair(int[] pair) {
        int size = smallestHolding(pair);
        return size > 0 && 2.0 / size >= Overlaps.MATCH;
    }

    /** The size of the smallest complex that holds both proteins, or 0 if none does. */
    int smallestHolding(int[] pair) {
        return together(pair).mapToInt(overlap -> sizes[overlap.index()]).min().orElse(0);
    }

    /** The fold of the closest complex that holds two of the proteins, or else that of the first one's name. */
    int fold(int[] set) {
        return together(set)
                .max(Comparator.comparingDouble(Overlaps.Overlap::affinity))
                .map(overlap -> folds[overlap.index()])
                .orElseGet(() -> foldOf(Set.of(network.names().get(set[0]))));
    }

    /** Whether a set must stay out of training: it is in the fold, or shares two proteins with a complex that is. */
    boolean heldOut(int[] set, int fold) {
        return fold != NO_FOLD
                && (fold(set) == fold || together(set).anyMatch(overlap -> folds[overlap.index()] == fold));
    }

    private Stream<Overlaps.Overlap> together(int[] set) {
        return all.with(set).stream().filter(overlap -> overlap.shared() >= 2);
    }
}
