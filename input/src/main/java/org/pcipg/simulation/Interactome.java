package org.pcipg.simulation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Names;
import org.pcipg.network.Network;
import org.pcipg.tensor.ops.Vectors;

/** A simulated network: overlapping planted complexes with some of their edges missing, among false edges and hubs. */
public record Interactome(Network network, ComplexList planted) {
    private static final String PREFIX = "SIM";

    private static final double IN_A_COMPLEX = 0.7;
    private static final double SHARED_SUBUNIT = 0.06;
    private static final double DETECTED = 0.7;
    private static final int FRACTIONS = 30;

    /** Simulates about so many proteins, with about {@code noise} false edges for each. */
    public static Interactome simulate(int proteins, double noise, long seed) {
        Random random = new Random(seed);
        List<String> names = new ArrayList<>(
                IntStream.rangeClosed(1, proteins).mapToObj(i -> PREFIX + i).toList());
        Collections.shuffle(names, random);
        Network.Builder builder = Network.builder();
        List<Set<String>> planted = new ArrayList<>();
        for (int used = 0; used < IN_A_COMPLEX * proteins; ) {
            int size = 3 + (int) Math.min(17, -3 * Math.log(1 - random.nextDouble()));
            Set<String> members = new TreeSet<>();
            while (members.size() < size && used < proteins) {
                members.add(
                        names.get(used > 0 && random.nextDouble() < SHARED_SUBUNIT ? random.nextInt(used) : used++));
            }
            for (String a : members) {
                for (String b : members) {
                    if (a.compareTo(b) < 0 && random.nextDouble() < DETECTED + 0.6 / size) {
                        builder.add(a, b, score(1 - 0.7 * Math.pow(random.nextDouble(), 2)));
                    }
                }
            }
            planted.add(members);
        }
        Collections.shuffle(names, random);
        for (int i = 0; i < noise * proteins; i++) {
            String sticky = names.get((int) (proteins * Math.pow(random.nextDouble(), 2)));
            builder.add(
                    sticky, names.get(random.nextInt(proteins)), score(0.2 + 0.7 * Math.pow(random.nextDouble(), 2)));
        }
        return new Interactome(builder.build(), ComplexList.of("the planted complexes", planted));
    }

    /** Scores every pair by the size of the correlation of two random profiles. Planted complexes' are nearly alike. */
    public static Interactome allPairs(int proteins, int complexes, long seed) {
        Random random = new Random(seed);
        float[] profiles = new float[proteins * FRACTIONS];
        for (int i = 0; i < profiles.length; i++) {
            profiles[i] = (float) random.nextGaussian();
        }
        List<Set<String>> planted = new ArrayList<>();
        for (int first = 0; planted.size() < complexes; ) {
            int end = first + 3 + planted.size() % 6;
            for (int fraction = 0; fraction < FRACTIONS; fraction++) {
                float shared = 3 * (float) random.nextGaussian();
                for (int member = first; member < end; member++) {
                    profiles[member * FRACTIONS + fraction] += shared;
                }
            }
            planted.add(new TreeSet<>(
                    IntStream.range(first, end).mapToObj(i -> PREFIX + i).toList()));
            first = end;
        }
        Network.Builder builder = Network.builder();
        for (int u = 0; u < proteins; u++) {
            for (int v = 0; v < u; v++) {
                double cosine = Vectors.cosine(profiles, u * FRACTIONS, v * FRACTIONS, FRACTIONS);
                builder.add(PREFIX + u, PREFIX + v, Math.max(0.001, score(Math.abs(cosine))));
            }
        }
        return new Interactome(builder.build(), ComplexList.of("the planted complexes", planted));
    }

    private static double score(double value) {
        return Math.round(1000 * value) / 1000.0;
    }

    /** Whether every protein has a name that only a simulation gives. */
    public static boolean madeUp(Names names) {
        return names.list().stream().allMatch(name -> name.matches(PREFIX + "\\d+"));
    }
}
