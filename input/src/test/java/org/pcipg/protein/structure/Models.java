package org.pcipg.protein.structure;

import java.util.Arrays;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import org.pcipg.protein.Chain;
import org.pcipg.simulation.Coils;

/** Structure files and sequences for tests. */
public final class Models {
    private Models() {}

    public static String sequence(int length, long seed) {
        return Coils.coil(length, new Random(seed)).sequence();
    }

    /** Returns a chain under another name, turned by a quarter about z if asked, and moved along x. */
    public static Chain placed(Chain chain, String id, boolean turned, float shift) {
        float[] xyz = chain.coordinates();
        for (int i = 0; i < xyz.length; i += 3) {
            float x = xyz[i];
            xyz[i] = (turned ? -xyz[i + 1] : x) + shift;
            xyz[i + 1] = turned ? x : xyz[i + 1];
        }
        return new Chain(id, chain.sequence(), chain.numbers(), chain.insertionCodes(), xyz);
    }

    /** Returns a chain without the residues from one place up to another. */
    public static Chain without(Chain chain, int from, int to) {
        int[] kept = IntStream.range(0, chain.length())
                .filter(i -> i < from || i >= to)
                .toArray();
        float[] xyz = new float[3 * kept.length];
        for (int k = 0; k < kept.length; k++) {
            System.arraycopy(chain.coordinates(), 3 * kept[k], xyz, 3 * k, 3);
        }
        return new Chain(
                chain.id(),
                chain.sequence().substring(0, from) + chain.sequence().substring(to),
                Arrays.stream(kept).map(i -> chain.numbers()[i]).toArray(),
                " ".repeat(kept.length),
                xyz);
    }

    public static String pdb(Chain... chains) {
        StringBuilder text = new StringBuilder();
        for (Chain chain : chains) {
            float[] xyz = chain.coordinates();
            for (int i = 0; i < chain.length(); i++) {
                text.append(String.format(
                        Locale.ROOT,
                        "ATOM  %5d  CA  %s %s%4d%c   %8.3f%8.3f%8.3f  1.00%6.2f           C%n",
                        i + 1,
                        AminoAcids.code(chain.sequence().charAt(i)),
                        chain.id(),
                        chain.numbers()[i],
                        chain.insertionCodes().charAt(i),
                        xyz[3 * i],
                        xyz[3 * i + 1],
                        xyz[3 * i + 2],
                        chain.plddt().length > 0 ? chain.plddt()[i] : 77));
            }
        }
        return text.toString();
    }
}
