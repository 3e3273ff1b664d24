package org.pcipg.folding;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.pcipg.io.Decimals;
import org.pcipg.io.Tsv;
import org.pcipg.run.Complex;
import org.pcipg.run.ComplexIds;
import org.pcipg.run.StoredRun;

/**
 * What is known of one complex's folding: a row of {@code fold.tsv}.
 *
 * @param place in the run's list, from 0
 * @param residues of all its members, or 0 if that is not known
 * @param control of as many unrelated proteins of like lengths
 */
public record Fold(
        int place, String job, int residues, Status status, Confidence scores, Confidence control, String note) {
    static final String FILE = "fold.tsv";

    /** Returns the rows that the run holds, by place. */
    static SortedMap<Integer, Fold> stored(StoredRun run, int complexes) {
        SortedMap<Integer, Fold> folds = new TreeMap<>();
        for (Map<String, String> row : run.table(FILE)) {
            UnaryOperator<String> cell = heading -> row.getOrDefault(heading, "");
            Function<String, Confidence> scores = prefix -> new Confidence(
                    cell.apply(prefix + "program"),
                    Decimals.parse(cell.apply(prefix + "iptm")),
                    Decimals.parse(cell.apply(prefix + "ptm")));
            int place = ComplexIds.place(cell.apply("complex"), complexes);
            folds.put(
                    place,
                    new Fold(
                            place,
                            cell.apply("job"),
                            Integer.parseInt("0" + cell.apply("residues")),
                            Status.of(cell.apply("status")),
                            scores.apply(""),
                            scores.apply("control_"),
                            cell.apply("note")));
        }
        return folds;
    }

    static Tsv table(List<Fold> folds) {
        Tsv table = new Tsv(
                "complex",
                "job",
                "residues",
                "status",
                "iptm",
                "ptm",
                "program",
                "control_iptm",
                "control_ptm",
                "control_program",
                "note");
        for (Fold fold : folds) {
            table.row(
                    Complex.id(fold.place),
                    fold.job,
                    fold.residues > 0 ? fold.residues : "",
                    fold.status.label(),
                    fold.scores.iptm(),
                    fold.scores.ptm(),
                    fold.scores.program(),
                    fold.control.iptm(),
                    fold.control.ptm(),
                    fold.control.program(),
                    fold.note);
        }
        return table;
    }

    /** Returns this row with the scores that are known in place of its own. */
    Fold with(Confidence newScores, Confidence newControl) {
        return new Fold(
                place,
                job,
                residues,
                newScores.isKnown() ? Status.FOLDED : status,
                newScores.isKnown() ? newScores : scores,
                newControl.isKnown() ? newControl : control,
                note);
    }
}
