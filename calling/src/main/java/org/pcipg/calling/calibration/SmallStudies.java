package org.pcipg.calling.calibration;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.pcipg.calling.evidence.Observations;
import org.pcipg.calling.study.Study;
import org.pcipg.graph.Graph;

/** Cuts studies of one lab's size from a large network: a few subunits of some curated complexes as baits, and some strangers. */
public final class SmallStudies {
    /** The subunits of one complex that serve as baits, at most. */
    private static final int BAITS = 6;

    private static final int STUDIES = 100;

    private SmallStudies() {}

    /** Returns studies of none to three complexes. A held-out complex is never chosen. */
    static List<Observations> of(Study whole, Curation curation, int heldOut) {
        SplittableRandom random = new SplittableRandom(1);
        List<int[]> complexes = curation.detectable().stream()
                .filter(complex -> !curation.heldOut(complex, heldOut))
                .map(complex -> baits(whole, complex))
                .filter(baits -> baits.length > 2)
                .toList();
        int[] all = baits(whole, IntStream.range(0, whole.graph.size()).toArray());
        List<Observations> studies = new ArrayList<>();
        for (int s = 0; s < STUDIES && !complexes.isEmpty(); s++) {
            int[] subunits = random.ints(s % 4, 0, complexes.size())
                    .flatMap(c -> some(complexes.get(c), BAITS, random))
                    .toArray();
            IntStream strangers = some(all, s % 4 == 1 ? 0 : BAITS, random);
            int[] baits = IntStream.concat(Arrays.stream(subunits), strangers)
                    .distinct()
                    .toArray();
            studies.add(Observations.of(whole.ofBaits(baits), List.of()));
        }
        return studies;
    }

    /** Those that could have been baits. */
    private static int[] baits(Study study, int[] proteins) {
        Graph graph = study.graph;
        return Arrays.stream(proteins)
                .filter(v -> IntStream.range(graph.start(v), graph.end(v)).anyMatch(arc -> study.direction(arc) >= 0))
                .toArray();
    }

    private static IntStream some(int[] proteins, int count, SplittableRandom random) {
        return Arrays.stream(random.ints(0, proteins.length)
                .distinct()
                .limit(Math.min(count, proteins.length))
                .map(i -> proteins[i])
                .toArray());
    }
}
