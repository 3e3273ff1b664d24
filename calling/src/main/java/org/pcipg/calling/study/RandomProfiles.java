package org.pcipg.calling.study;

import java.util.Arrays;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.pcipg.network.Network;
import org.pcipg.parallel.Workers;
import org.pcipg.tensor.ops.Vectors;

/**
 * A table of only the highest correlations. Two profiles that are both like a third are like each other, so such a table has
 * triangles even if it is noise. Its decoys are therefore the highest correlations of random profiles.
 *
 * <p>Among random profiles of {@code 2k + 2} degrees of freedom, the share of correlations above {@code r} falls as {@code
 * (1 - r²)^k}. So the share of pairs that a table lists gives {@code k}, and so does the pace at which its weakest scores
 * thin out. A table is of this kind if the two agree, whatever its headings say.
 */
public final class RandomProfiles {
    private static final int BLOCK = 2000;

    /** The table's strengths, ascending, and the ceiling of its background. */
    private final float[] strengths;

    private final float ceiling;
    private final int proteins;

    private RandomProfiles(float[] strengths, float ceiling, int proteins) {
        this.strengths = strengths;
        this.ceiling = ceiling;
        this.proteins = proteins;
    }

    /** Returns the model, if a network's strengths above a ceiling are those of the highest correlations. */
    public static Optional<RandomProfiles> of(Network network, float ceiling) {
        if (!network.weighted() || network.directed()) {
            return Optional.empty();
        }
        float[] all = new float[network.edgeCount()];
        int[] count = {0};
        network.forEachEdge((u, v, arc) -> {
            all[count[0]] = network.strength(arc);
            count[0] += network.strength(arc) > ceiling ? 1 : 0;
        });
        float[] strengths = Arrays.copyOf(all, count[0]);
        Arrays.sort(strengths);
        return Optional.of(new RandomProfiles(strengths, ceiling, network.size()))
                .filter(RandomProfiles::fits);
    }

    /** Scores that are spread evenly have a pace near 1, so it must be clearly steeper than that. */
    private boolean fits() {
        int quarter = strengths.length / 4;
        if (quarter == 0) {
            return false;
        }
        double weakest = strengths[0];
        double pace =
                Math.log(3 / 4.0 * strengths[quarter] / weakest) / (logRest(strengths[quarter]) - logRest(weakest));
        double surely = pace * (1 - 2 / Math.sqrt(quarter));
        return surely > Constants.PACE / 2 && Math.abs(Math.log(pace / exponent(proteins))) < Math.log(Constants.PACE);
    }

    private static double logRest(double r) {
        return Math.log(1 - r * r);
    }

    /** The {@code k} at which each of so many profiles has as many partners as in the table. */
    private double exponent(int profiles) {
        double share = 2.0 * strengths.length / proteins / (profiles - 1);
        double k = 1;
        for (int step = 0; step < 5; step++) {
            double tail = share * Math.max(2, strengths[0] * Math.sqrt(4 * Math.PI * (k + 1.5)));
            k = Math.max(0, Math.log(tail) / logRest(strengths[0]));
        }
        return k;
    }

    /** Returns a decoy. It is made in blocks, so that its cost grows as the table does. */
    public Study drawn(long seed, Workers workers) {
        int blocks = Workers.pieces(proteins, BLOCK);
        int size = proteins / blocks;
        int width = (int) Math.min(size, Math.round(2 * exponent(size) + 2));
        SplittableRandom random = new SplittableRandom(seed);
        LongStream.Builder high = LongStream.builder();
        for (int first = 0; first + size <= proteins; first += size) {
            float[] profiles = unitVectors(size, width, random);
            for (int u = 0; u < size; u++) {
                for (int v = 0; v < u; v++) {
                    float r = 0;
                    for (int i = 0; i < width; i++) {
                        r += profiles[u * width + i] * profiles[v * width + i];
                    }
                    if (r > strengths[0] * 0.9) { // a margin, so that there are enough to choose from
                        high.add((long) (r * (1 << 20)) << 40 | (long) (first + u) << 20 | (first + v));
                    }
                }
            }
        }
        long[] ascending = high.build().sorted().toArray();
        int first = Math.max(0, ascending.length - strengths.length);
        Findings found = new Findings();
        for (int i = first; i < ascending.length; i++) {
            long pair = ascending[i];
            float r = strengths[0] + (float) ((pair >> 40) - (ascending[first] >> 40)) / (1 << 20);
            found.add((int) (pair >> 20) & 0xFFFFF, (int) pair & 0xFFFFF, Background.excess(r, ceiling), false);
        }
        Findings real = new Findings();
        for (float strength : strengths) real.add(0, 0, Background.excess(strength, ceiling), false);
        return found.study(IntStream.range(0, proteins).toArray(), real.unit(), true);
    }

    private static float[] unitVectors(int count, int width, SplittableRandom random) {
        float[] vectors = new float[count * width];
        for (int i = 0; i < vectors.length; i++) {
            vectors[i] = (float) random.nextGaussian();
        }
        return Vectors.unitRows(vectors, width);
    }
}
