package org.pcipg.simulation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.pcipg.network.Network;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Chains;
import org.pcipg.protein.structure.AminoAcids;

/** Simulated chains: random residues on a random walk that is drawn back toward its start, as a fold is compact. */
public final class Coils {
    private static final double BOND = 3.8;

    private Coils() {}

    /** Gives eight proteins in ten a structure, one only a sequence, and one nothing. */
    public static Chains simulate(Network network, long seed) {
        Random random = new Random(seed);
        List<Chain> chains = new ArrayList<>();
        for (int protein = 0; protein < network.size(); protein++) {
            Chain coil = coil(60 + random.nextInt(180), random);
            chains.add(protein % 10 < 8 ? coil : protein % 10 == 8 ? Chain.ofSequence(coil.sequence()) : Chain.NONE);
        }
        return Chains.of(chains);
    }

    public static Chain coil(int length, Random random) {
        double radius = 3.5 * Math.cbrt(length);
        char[] letters = new char[length];
        float[] xyz = new float[3 * length];
        double[] place = new double[3];
        double[] heading = new double[3];
        for (int i = 0; i < length; i++) {
            letters[i] = AminoAcids.LETTERS.charAt(random.nextInt(AminoAcids.LETTERS.length()));
            Arrays.setAll(
                    heading,
                    axis -> heading[axis] + 0.4 * random.nextGaussian() - 0.5 * Math.pow(place[axis] / radius, 3));
            double norm = Math.sqrt(Arrays.stream(heading).map(h -> h * h).sum());
            for (int axis = 0; axis < 3; axis++) {
                heading[axis] /= norm;
                place[axis] += BOND * heading[axis];
                xyz[3 * i + axis] = (float) (Math.round(1000 * place[axis]) / 1000.0);
            }
        }
        return new Chain(
                "A", new String(letters), IntStream.rangeClosed(1, length).toArray(), " ".repeat(length), xyz);
    }
}
