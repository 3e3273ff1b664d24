package org.pcipg.folding;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pcipg.contacts.outputs.Confidence;
import org.pcipg.run.Analysis;

/**
 * What is known of one job: a row of {@code fold.tsv}. Its control has unrelated proteins of like lengths.
 *
 * @param residues of all its chains, if that is known
 * @param subunit the protein that it pairs with one member, or nothing if it has the whole complex
 * @param chains the protein of each chain, in order
 */
public record Fold(
        String complex,
        String job,
        @Nullable Integer residues,
        Status status,
        double iptm,
        double ptm,
        String program,
        double controlIptm,
        double controlPtm,
        String controlProgram,
        String note,
        String subunit,
        List<String> chains) {
    public static final Analysis.Table<Fold> TABLE = new Analysis.Table<>("fold.tsv", Fold.class);
    public static final Analysis.Table<Pair> PAIRS = new Analysis.Table<>("fold-pairs.tsv", Pair.class);

    /** For each protein of a complex, the best of its {@link #PAIRS}. */
    public static final Analysis.Table<Pair> SUBUNITS = new Analysis.Table<>("fold-subunits.tsv", Pair.class);

    /** How sure a job's best model is of two proteins' places against each other. Of several copies, the best count. */
    public record Pair(String complex, String protein, String partner, double iptm, String program, String job) {
        @SuppressWarnings("ArgumentSelectionDefectChecker") // they change places
        Pair turned() {
            return new Pair(complex, partner, protein, iptm, program, job);
        }
    }

    String key() {
        return Job.key(job).orElse(job);
    }

    boolean isScored() {
        return !Double.isNaN(iptm);
    }

    public boolean isPair() {
        return !subunit.isEmpty();
    }

    /** Returns this row with the scores of an earlier one. */
    Fold after(Fold old) {
        return with(old, null, null);
    }

    /** Returns this row with whichever scores are given, and otherwise with those of an earlier one. */
    Fold with(Fold old, @Nullable Confidence own, @Nullable Confidence control) {
        double score = own == null ? old.iptm : own.iptm();
        return new Fold(
                complex,
                job,
                residues,
                Double.isNaN(score) ? status : Status.FOLDED,
                score,
                own == null ? old.ptm : own.ptm(),
                own == null ? old.program : own.program().title(),
                control == null ? old.controlIptm : control.iptm(),
                control == null ? old.controlPtm : control.ptm(),
                control == null ? old.controlProgram : control.program().title(),
                note,
                subunit,
                chains);
    }
}
