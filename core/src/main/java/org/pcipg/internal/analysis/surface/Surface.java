package org.pcipg.internal.analysis.surface;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.internal.base.graph.Graph;
import org.pcipg.internal.calling.evidence.Features;
import org.pcipg.internal.input.structure.ContactGraph;
import org.pcipg.protein.Chain;

/**
 * What one chain's Cα trace says about each residue: its kind, how exposed it is, and the same for the surface around
 * it. Nothing here depends on where the chain lies, or on any other chain.
 */
public final class Surface {
    private static final double FAR = 14;
    private static final List<String> GROUPS =
            List.of("AG", "ILV", "M", "FW", "Y", "C", "DE", "K", "R", "NQ", "ST", "H", "P");
    private static final List<String> SHAPE = List.of("exposure", "contacts", "crowding", "crowding_squared");
    private static final int OWN = GROUPS.size() + SHAPE.size();

    /** The features, in order: a residue's own, their means over the surface within 8 Å and 14 Å, and two sizes. */
    public static final List<String> FEATURES = Stream.concat(
                    Stream.of("own.", "near.", "patch.")
                            .flatMap(scale -> Stream.concat(GROUPS.stream(), SHAPE.stream())
                                    .map(name -> scale + name)),
                    Stream.of("patch.area", "log_length"))
            .toList();

    /** A residue is half exposed with this many neighbours on the side to which its side chain points. */
    private static final double HALF_EXPOSED = 20;

    // A stretch of 2 × 5 + 1 residues is half packed if each has 8 neighbours from over 8 places along the chain.
    private static final int STRETCH = 5;
    private static final int DISTANT = 8;
    private static final double HALF_PACKED = 8;

    private final Chain chain;
    private final Graph near;
    private final Graph far;
    private final float[] exposure;

    public Surface(Chain chain) {
        this.chain = chain;
        float[] xyz = chain.coordinates();
        far = ContactGraph.of(xyz, FAR);
        boolean[] close = new boolean[far.arcCount()];
        exposure = new float[chain.length()];
        for (int i = 0; i < exposure.length; i++) {
            for (int arc = far.start(i); arc < far.end(i); arc++) {
                close[arc] = chain.distance(i, far.target(arc)) <= ContactGraph.REACH;
            }
            exposure[i] = (float) Features.probability((HALF_EXPOSED - overSideChain(i, xyz)) / 5);
        }
        near = far.keeping(close);
    }

    /** The half-sphere count of Hamelryck (2005). A side chain points away from the two bonded α-carbons. */
    private int overSideChain(int i, float[] xyz) {
        int before = chain.linksToNext(i - 1) ? i - 1 : i;
        int after = chain.linksToNext(i) ? i + 1 : i;
        double x = 2.0 * xyz[3 * i] - xyz[3 * before] - xyz[3 * after];
        double y = 2.0 * xyz[3 * i + 1] - xyz[3 * before + 1] - xyz[3 * after + 1];
        double z = 2.0 * xyz[3 * i + 2] - xyz[3 * before + 2] - xyz[3 * after + 2];
        int count = 0;
        for (int arc = far.start(i); arc < far.end(i); arc++) {
            int j = 3 * far.target(arc);
            count += x * (xyz[j] - xyz[3 * i]) + y * (xyz[j + 1] - xyz[3 * i + 1]) + z * (xyz[j + 2] - xyz[3 * i + 2])
                            > 0
                    ? 1
                    : 0;
        }
        return count;
    }

    /** Returns a row of {@link #FEATURES} for each residue. */
    public float[][] features() {
        float[][] rows = new float[chain.length()][FEATURES.size()];
        for (int i = 0; i < rows.length; i++) {
            for (int g = 0; g < GROUPS.size(); g++) {
                rows[i][g] = GROUPS.get(g).indexOf(chain.sequence().charAt(i)) >= 0 ? exposure[i] : 0;
            }
            float crowding = far.degree(i) / 50f;
            float[] shape = {exposure[i], near.degree(i) / 10f, crowding, crowding * crowding};
            System.arraycopy(shape, 0, rows[i], GROUPS.size(), shape.length);
        }
        for (int i = 0; i < rows.length; i++) {
            average(rows, i, near, OWN);
            rows[i][3 * OWN] = average(rows, i, far, 2 * OWN) / 10;
            rows[i][3 * OWN + 1] = (float) Math.log(rows.length);
        }
        return rows;
    }

    /** Averages over a residue and its neighbours by exposure, which the groups carry already. Returns the total exposure. */
    private float average(float[][] rows, int i, Graph graph, int offset) {
        float[] sums = new float[OWN];
        float total = 0;
        for (int arc = graph.start(i); arc <= graph.end(i); arc++) {
            int j = arc < graph.end(i) ? graph.target(arc) : i;
            float[] row = rows[j];
            float weight = exposure[j];
            for (int f = 0; f < GROUPS.size(); f++) {
                sums[f] += row[f];
            }
            for (int f = GROUPS.size(); f < OWN; f++) {
                sums[f] += weight * row[f];
            }
            total += weight;
        }
        for (int f = 0; f < OWN; f++) {
            rows[i][offset + f] = sums[f] / total;
        }
        return total;
    }

    /**
     * Returns, from 0 to 1, how far each residue is part of a folded body. The ribbons that AlphaFold draws where it has
     * no confidence touch nothing but themselves, and would otherwise look like the most exposed surface of all.
     */
    public double[] packing() {
        int[] distant = new int[chain.length()];
        for (int i = 0; i < distant.length; i++) {
            for (int arc = far.start(i); arc < far.end(i); arc++) {
                distant[i] += Math.abs(far.target(arc) - i) > DISTANT ? 1 : 0;
            }
        }
        return IntStream.range(0, distant.length)
                .mapToDouble(
                        i -> Arrays.stream(distant, Math.max(0, i - STRETCH), Math.min(distant.length, i + STRETCH + 1))
                                .average()
                                .orElseThrow())
                .map(mean -> Features.probability((mean - HALF_PACKED) / 2))
                .toArray();
    }
}
