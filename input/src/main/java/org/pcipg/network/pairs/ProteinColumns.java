package org.pcipg.network.pairs;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.pcipg.io.files.Columns;
import org.pcipg.io.files.Columns.Content;
import org.pcipg.io.files.Role;
import org.pcipg.io.files.Row;
import org.pcipg.io.files.Setting;

/** The columns that say which protein a row is of, and whether it is a real one. */
public final class ProteinColumns {
    private static final Pattern FLAGGED = Pattern.compile("(?i)true|yes|1|\\+|c|d|td|dt|dd|.*decoy.*|contaminant");

    private final Columns columns;
    private final int[] flags;
    private final List<Integer> names;

    /** The flags in which T is true, as R writes it, and no target. */
    private final int[] logical;

    /** Takes any more columns with names, besides those that are headed as proteins or genes. */
    public ProteinColumns(Columns columns, int... more) {
        this.columns = columns;
        flags = columns.where(
                c -> columns.is(c, Role.FLAG) || (columns.is(c, Role.CROSS_LINK) && columns.holds(c, Content.PROSE)));
        logical = Columns.among(flags, c -> columns.values(c).anyMatch("F"::equalsIgnoreCase));
        names = Stream.of(columns.all(Role.PROTEIN), columns.all(Role.GENE), more)
                .flatMap(some -> Arrays.stream(some).boxed())
                .toList();
    }

    /** Refuses a named role that is among these and has no column, and a table without proteins. */
    public void require(Role... used) {
        for (Role role : used) {
            if (columns.isNamed(role) && !columns.has(role)) {
                throw columns.error("no column is headed as " + Setting.ROLES + " says of the " + role.word());
            }
        }
        int protein = protein();
        boolean numbered = columns.holds(protein, Content.INTEGERS, Content.INDEX)
                && !columns.header().cell(protein).matches(".*[1-9].*");
        if (!columns.isNamed(Role.PROTEIN)
                && (columns.is(protein, Role.FRACTION)
                        || !(columns.content(protein).isText() || numbered))) {
            String advice = "no column names the proteins, of which each needs its own row. Name it, as in "
                    + Setting.ROLES + " protein=COLUMN";
            throw columns.error(columns.sample().isEmpty() ? "the table has no rows" : advice);
        }
    }

    /** Returns the likeliest column with a role that has names in it, or -1. */
    public int naming(Role role) {
        IntPredicate numbered = c -> role == Role.GENE && columns.holds(c, Content.INTEGERS);
        return Columns.firstOf(columns.all(role, numbered.or(c -> columns.isNamed(role) || hasNames(c))));
    }

    private boolean hasNames(int column) {
        return columns.holds(column, Content.NAMES, Content.LISTS);
    }

    /** The column that tells the proteins apart: by its heading, else the first with names and no other role. */
    public int protein() {
        int numbered = columns.holds(0, Content.INTEGERS) && columns.is(0, Role.IDENTIFIER) ? 0 : -1;
        int[] unheaded = columns.where(c ->
                hasNames(c) && !columns.is(c, Role.FRACTION, Role.REPLICATE, Role.CONDITION, Role.CONTRAST, Role.BAIT));
        return Columns.firstOf(naming(Role.PROTEIN), numbered, naming(Role.GENE), Columns.firstOf(unheaded), 0);
    }

    /** Whether many proteins have several rows, as they do under several replicates or contrasts. */
    boolean recur(List<Row> rows) {
        int protein = protein();
        Stream<String> cells = rows.stream().map(row -> row.cell(protein));
        List<String> listed = cells.filter(cell -> !Row.isMissing(cell)).toList();
        return 1.4 * Set.copyOf(listed).size() < listed.size();
    }

    /** The columns with any kind of name for the protein. */
    List<Integer> names() {
        return names;
    }

    /** Whether a row is a contaminant or a decoy, by a flag or by any of its names. */
    public boolean isArtefact(Row row) {
        for (int column : flags) {
            String cell = row.cell(column);
            if (FLAGGED.matcher(cell).matches() || (cell.equalsIgnoreCase("T") && Columns.contains(logical, column))) {
                return true;
            }
        }
        return !names.isEmpty() && names.stream().anyMatch(c -> Labels.isArtefact(row.cell(c)));
    }
}
