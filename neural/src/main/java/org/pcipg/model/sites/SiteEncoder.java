package org.pcipg.model.sites;

import java.util.Arrays;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.pcipg.io.FileContent;
import org.pcipg.io.files.Safetensors;
import org.pcipg.model.KeyResidues;
import org.pcipg.parallel.Workers;
import org.pcipg.protein.Chain;
import org.pcipg.tensor.ops.Ranking;
import org.pcipg.tensor.ops.Tape;

/**
 * Gives each residue of one chain its chance of touching another protein, from the sequence and the Cα atoms. Time and
 * memory are linear in the chain's length. Any number of threads may share an encoder.
 */
public final class SiteEncoder {

    /** AlphaFold's authors read a pLDDT below this as disorder, and trust the backbone above 70. */
    public static final float DISORDERED = 50;

    private static final float CONFIDENT = 70;
    private static final int RIBBON = 15;

    /** A residue of a ribbon has about 7 α-carbons within reach, its own among them, and one of a lone helix 13. */
    private static final int CROWD = 8;

    /**
     * What the encoder makes of a chain.
     *
     * @param chances by place in the chain
     */
    public record Encoding(float[] chances) {
        /**
         * The chance from which a residue is called a site: 0.25, where Matthews' correlation peaks on the validation
         * chains. A large chain spreads its chances thin, so 2.5 times its mean is enough there, down to 0.1.
         */
        public double cutOff() {
            return Math.max(0.1, Math.min(0.25, 2.5 * ordered().average().orElse(1)));
        }

        private DoubleStream ordered() {
            return IntStream.range(0, chances.length)
                    .mapToDouble(i -> chances[i])
                    .filter(c -> c > 0);
        }

        /** The best eighth of the residues that are not disordered. A tie goes to the earlier residue. */
        public KeyResidues keyResidues() {
            int count = Workers.pieces((int) ordered().count(), 8);
            int[] best = count == 0 ? new int[0] : Ranking.top(chances, count);
            return new KeyResidues(best, Layers.floats(IntStream.of(best).mapToDouble(i -> chances[i])));
        }

        /** The places whose chance reaches the {@link #cutOff}, ascending. */
        public int[] sites() {
            double cutOff = cutOff();
            return IntStream.range(0, chances.length)
                    .filter(place -> chances[place] >= cutOff)
                    .toArray();
        }
    }

    private final SiteNetwork network;

    /** A tape keeps its buffers from chain to chain. With one worker it starts no thread, and needs no closing. */
    @SuppressWarnings("ThreadLocalUsage") // so that the buffers go when the encoder does
    private final ThreadLocal<Tape> tapes = ThreadLocal.withInitial(() -> new Tape(new Workers(1)));

    SiteEncoder(SiteNetwork network) {
        this.network = network;
    }

    /** Returns the encoder in the jar. */
    public static SiteEncoder shipped() {
        SiteNetwork network = new SiteNetwork(true);
        network.layers.load(Safetensors.read(Layers.class, "sites.safetensors"));
        return new SiteEncoder(network);
    }

    /** The file that {@link #shipped} reads. */
    public FileContent weights() {
        return network.layers.stored();
    }

    /**
     * Encodes a structure. Disordered residues have no chance and are hidden from the others, as they are missing from
     * the crystals that the encoder learned from. Up to a pLDDT of 70, a chance is lowered in proportion.
     */
    public Encoding encode(Chain chain) {
        float[] plddt = confidence(chain);
        int[] places = IntStream.range(0, plddt.length)
                .filter(place -> plddt[place] > DISORDERED)
                .toArray();
        ChainTrace trace = new ChainTrace(chain, places);
        float[] chances = new float[chain.length()];
        if (places.length == 0) {
            return new Encoding(chances);
        }
        float[] logits =
                network.forward(tapes.get(), trace, UnaryOperator.identity()).toArray();
        for (int i = 0; i < places.length; i++) {
            float trust = Math.min(1, (plddt[places[i]] - DISORDERED) / (CONFIDENT - DISORDERED));
            chances[places[i]] = trust * chance(logits[i]);
        }
        return new Encoding(chances);
    }

    /**
     * Without pLDDT, long stretches that touch nothing count as disordered, and the rest is trusted. AlphaFold draws
     * disorder as such ribbons, and crystals hardly have any.
     */
    private static float[] confidence(Chain chain) {
        if (chain.plddt().length > 0) {
            return chain.plddt();
        }
        int[][] neighbours = Point.neighbours(new ChainTrace(chain).alphas);
        float[] plddt = new float[neighbours.length];
        Arrays.fill(plddt, 100);
        for (int end = 1, crowd = 0; end <= plddt.length; end++) {
            crowd += neighbours[end - 1].length - (end > RIBBON ? neighbours[end - 1 - RIBBON].length : 0);
            if (end >= RIBBON && crowd < RIBBON * CROWD) {
                Arrays.fill(plddt, end - RIBBON, end, 0);
            }
        }
        return plddt;
    }

    static float chance(float logit) {
        return (float) (1 / (1 + StrictMath.exp(-logit)));
    }
}
