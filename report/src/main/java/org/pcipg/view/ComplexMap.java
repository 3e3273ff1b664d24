package org.pcipg.view;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.pcipg.calling.Method;
import org.pcipg.calling.search.Shortlist;
import org.pcipg.graph.Graph;
import org.pcipg.run.Prediction;

/**
 * A layout of a run's complexes as discs that do not overlap, with linked ones close together.
 *
 * @param complexes those on the map, best first
 * @param discs one for each of them
 * @param links pairs of places in those lists: each complex and the one that it is most tied to, if the tie is strong
 */
public record ComplexMap(List<Listed> complexes, List<Disc> discs, List<int[]> links) {
    public static final int MAX_COMPLEXES = 1500;

    /** The least tie that counts: the weight between two complexes, over the root of the product of their sizes. */
    private static final double STRONG = 0.15;

    /** The shape that suits a screen. */
    static final double WIDTH_TO_HEIGHT = 2.45;

    /** The box that holds the discs, and the dots on their rims. */
    record Bounds(double left, double top, double width, double height) {}

    public static ComplexMap of(Prediction prediction, List<Listed> listed) {
        return of(prediction, listed, WIDTH_TO_HEIGHT);
    }

    static ComplexMap of(Prediction prediction, List<Listed> listed, double widthToHeight) {
        List<Listed> mapped = withoutNearCopies(prediction, listed).stream()
                .limit(MAX_COMPLEXES)
                .toList();
        float[][] ties = ties(prediction, mapped);
        return new ComplexMap(mapped, discs(mapped, ties, widthToHeight), links(ties));
    }

    Bounds bounds() {
        double left = -farthest(disc -> -disc.x());
        double top = -farthest(disc -> -disc.y());
        return new Bounds(left, top, farthest(Disc::x) - left, farthest(Disc::y) - top);
    }

    private double farthest(ToDoubleFunction<Disc> along) {
        return discs.stream()
                .mapToDouble(disc -> along.applyAsDouble(disc) + disc.radius() + 0.5)
                .max()
                .orElse(0);
    }

    private static List<Listed> withoutNearCopies(Prediction prediction, List<Listed> listed) {
        if (prediction.settings().calling() == Method.COHESION) {
            return listed;
        }
        List<Listed> larger =
                listed.stream().filter(complex -> complex.proteins().length > 2).toList();
        return Shortlist.distinct(larger, Listed::proteins, 0.5);
    }

    /** An edge that leaves a complex ties it to the best complex at the other end. A shared member counts as an edge. */
    private static float[][] ties(Prediction prediction, List<Listed> mapped) {
        Graph graph = prediction.network().graph();
        float[] weights = prediction.calls().weights();
        int[] homes = new int[graph.size()];
        Arrays.fill(homes, -1);
        float[][] ties = new float[mapped.size()][mapped.size()];
        for (int c = 0; c < mapped.size(); c++) {
            int[] members = mapped.get(c).proteins();
            for (int member : members) {
                tie(ties, mapped, c, homes[member], 1);
                for (int arc = graph.start(member); arc < graph.end(member); arc++) {
                    tie(ties, mapped, c, homes[graph.target(arc)], weights[arc]);
                }
            }
            for (int member : members) {
                homes[member] = homes[member] < 0 ? c : homes[member];
            }
        }
        return ties;
    }

    private static void tie(float[][] ties, List<Listed> mapped, int a, int b, double weight) {
        if (b >= 0) {
            double sizes =
                    (double) mapped.get(a).proteins().length * mapped.get(b).proteins().length;
            ties[a][b] += (float) (weight / Math.sqrt(sizes));
            ties[b][a] = ties[a][b];
        }
    }

    /** As in Prim's algorithm, the next complex is the one most tied to any that is placed. Failing that, the largest. */
    private static List<Disc> discs(List<Listed> mapped, float[][] ties, double widthToHeight) {
        double[] radii = new double[mapped.size()];
        Arrays.setAll(radii, c -> Disc.radiusFor(mapped.get(c).proteins().length));
        DiscPacking packing =
                new DiscPacking(widthToHeight, Arrays.stream(radii).min().orElse(0));
        Disc[] discs = new Disc[radii.length];
        Disc[] partners = new Disc[radii.length];
        double[] pulls = new double[radii.length];
        Arrays.fill(pulls, STRONG);
        for (int next = next(discs, pulls, radii); next >= 0; next = next(discs, pulls, radii)) {
            discs[next] = packing.add(radii[next], partners[next]);
            for (int other = 0; other < radii.length; other++) {
                if (ties[next][other] > pulls[other]) {
                    pulls[other] = ties[next][other];
                    partners[other] = discs[next];
                }
            }
        }
        return List.of(discs);
    }

    private static int next(Disc[] placed, double[] pulls, double[] radii) {
        int next = -1;
        for (int c = 0; c < placed.length; c++) {
            if (placed[c] == null
                    && (next < 0 || pulls[c] > pulls[next] || (pulls[c] == pulls[next] && radii[c] > radii[next]))) {
                next = c;
            }
        }
        return next;
    }

    private static List<int[]> links(float[][] ties) {
        int[] closest = new int[ties.length];
        List<int[]> links = new ArrayList<>();
        for (int c = 0; c < ties.length; c++) {
            for (int other = 0; other < ties.length; other++) {
                closest[c] = ties[c][other] > ties[c][closest[c]] ? other : closest[c];
            }
            boolean repeated = closest[c] < c && closest[closest[c]] == c;
            if (ties[c][closest[c]] > STRONG && !repeated) {
                links.add(new int[] {c, closest[c]});
            }
        }
        return links;
    }
}
