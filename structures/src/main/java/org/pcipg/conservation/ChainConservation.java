package org.pcipg.conservation;

import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.conservation.alignment.Msa;
import org.pcipg.model.sites.SiteEncoder;
import org.pcipg.protein.structure.SameProtein;
import org.pcipg.surface.Target;

/**
 * An alignment's columns, laid along a chain.
 *
 * @param alignment its name
 * @param sequences how many it has
 * @param columns by place in the chain, and empty where the alignment does not reach
 */
record ChainConservation(Target target, String alignment, int sequences, List<Msa.Column> columns) {
    /** A protein and one homologue say nothing of conservation. */
    static final int LEAST_SEQUENCES = 3;

    /** Finds the chain's own row by its sequence. There is no result if it has none, or the alignment is too shallow. */
    static Optional<ChainConservation> of(Target target, String name, Msa msa) {
        if (msa.rows().size() < LEAST_SEQUENCES) {
            return Optional.empty();
        }
        return SameProtein.find(target.chain().sequence(), msa.sequences()).map(match -> {
            List<Msa.Column> own = msa.columnsOf(match.index());
            Msa.Column none = new Msa.Column(0, 0);
            Stream<Msa.Column> laid = IntStream.of(match.map()).mapToObj(place -> place < 0 ? none : own.get(place));
            return new ChainConservation(target, name, msa.rows().size(), laid.toList());
        });
    }

    /** The residues that the alignment has for this chain, over all its sequences. */
    long weight() {
        return columns.stream().mapToLong(Msa.Column::depth).sum();
    }

    /**
     * Returns the conservation of the key residues or of the others. As a control, the marks may be moved by half the chain.
     * The encoder picks no disordered residue, and those are less conserved anyway, so only under pooling do they count.
     */
    DoubleStream values(boolean key, boolean moved, boolean pooled) {
        float[] plddt = pooled ? new float[0] : target.chain().plddt();
        int[] scored = IntStream.range(0, columns.size())
                .filter(i ->
                        target.key().residues().length > 0 && columns.get(i).depth() > 0)
                .filter(i -> plddt.length == 0 || plddt[i] > SiteEncoder.DISORDERED)
                .toArray();
        boolean[] marked = target.isKey();
        return IntStream.range(0, scored.length)
                .filter(i -> marked[scored[(i + (moved ? scored.length / 2 : 0)) % scored.length]] == key)
                .mapToDouble(i -> columns.get(scored[i]).conservation());
    }
}
