package org.pcipg.folding;

import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.pcipg.run.Analysis;
import org.pcipg.run.Complex;
import org.pcipg.run.StoredRun;

/**
 * What is known of one complex's folding: a row of {@code fold.tsv}. Its control is as many unrelated proteins of like lengths.
 *
 * @param residues of all its members, if that is known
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
        String note) {
    public static final Analysis.Table<Fold> TABLE = new Analysis.Table<>("fold.tsv", Fold.class);

    /** Returns the rows that the run holds, by place. */
    static SortedMap<Integer, Fold> stored(StoredRun run, int complexes) {
        SortedMap<Integer, Fold> folds = new TreeMap<>();
        run.rows(TABLE).forEach(fold -> folds.put(Complex.place(fold.complex, complexes), fold));
        return folds;
    }

    Confidence scores() {
        return new Confidence(program, iptm, ptm);
    }

    Confidence control() {
        return new Confidence(controlProgram, controlIptm, controlPtm);
    }

    /** Returns this row with the scores that are known in place of its own. */
    Fold with(Confidence newScores, Confidence newControl) {
        Confidence own = newScores.isKnown() ? newScores : scores();
        Confidence other = newControl.isKnown() ? newControl : control();
        return new Fold(
                complex,
                job,
                residues,
                newScores.isKnown() ? Status.FOLDED : status,
                own.iptm(),
                own.ptm(),
                own.program(),
                other.iptm(),
                other.ptm(),
                other.program(),
                note);
    }
}
