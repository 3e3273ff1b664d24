package org.pcipg.internal.input.pairs;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.internal.base.io.Columns;
import org.pcipg.internal.base.io.Columns.Content;
import org.pcipg.internal.base.io.Role;
import org.pcipg.internal.base.io.Row;
import org.pcipg.internal.base.io.Setting;
import org.pcipg.internal.base.io.Table;
import org.pcipg.io.InputException;

/** The roles of a table's columns: those that the user named, and for the rest what the headings say. */
public final class Roles {
    private static final List<String> NAMEABLE = List.of(
            "protein",
            "fraction",
            "amount",
            "replicate",
            "condition",
            "fold-change",
            "p-value",
            "adjusted-p",
            "contrast");
    private static final Pattern FLAGGED = Pattern.compile("(?i)true|yes|1|\\+|c|d|td|dt|dd|.*decoy.*|contaminant");

    private final Columns columns;
    private final Map<Role, int[]> named = new EnumMap<>(Role.class);
    private final int[] flags;
    private final int[] names;

    /** The flags in which T is true, as R writes it, and no target. */
    private final int[] logical;

    Roles(Columns columns, Map<String, String> given) {
        this.columns = columns;
        given.forEach((name, text) -> named.put(role(name), find(role(name), text)));
        flags = columns.where(c ->
                columns.is(c, Role.FLAG) || (columns.is(c, Role.LINK_TYPE) && columns.content(c) == Content.PROSE));
        logical = Arrays.stream(flags)
                .filter(c -> columns.values(c).anyMatch("F"::equalsIgnoreCase))
                .toArray();
        names = IntStream.concat(Arrays.stream(all(Role.PROTEIN)), Arrays.stream(all(Role.GENE)))
                .toArray();
    }

    /** Returns the role that a user may name so. */
    public static Role role(String name) {
        if (!NAMEABLE.contains(name)) {
            throw new InputException(Setting.ROLES + " has no role " + InputException.quote(name) + ". The roles are "
                    + String.join(", ", NAMEABLE));
        }
        return Role.valueOf(name.toUpperCase(Locale.ROOT).replace('-', '_'));
    }

    /** Takes a heading, a number or a range {@code FIRST..LAST}. An amount may be a part of several headings. */
    private int[] find(Role role, String text) {
        int[] ends = Stream.of(text.split("\\.\\.", 2)).mapToInt(columns::find).toArray();
        IntStream found = columns.find(text) >= 0
                ? IntStream.of(columns.find(text))
                : ends.length == 2 && ends[0] >= 0 ? IntStream.rangeClosed(ends[0], ends[1]) : IntStream.empty();
        int[] measure = columns.where(c -> role == Role.AMOUNT
                && !text.matches("[\\d.]+")
                && Columns.key(columns.header().cell(c)).contains(Columns.key(text)));
        return IntStream.concat(found, Arrays.stream(measure)).distinct().toArray();
    }

    /** Refuses a named role that is among these and has no column, and a table without proteins. */
    public void require(Table table, Role... used) {
        for (Role role : used) {
            if (isNamed(role) && all(role).length == 0) {
                throw table.error(
                        columns.top(),
                        "no column is headed as " + Setting.ROLES + " says of the "
                                + role.name().toLowerCase(Locale.ROOT).replace('_', '-'));
            }
        }
        Content content = columns.content(protein());
        boolean numbered = content == Content.INTEGERS && !columns.headed(protein(), ".*\\d.*");
        if (!isNamed(Role.PROTEIN) && !content.isText() && !numbered && content != Content.INDEX) {
            throw table.error(
                    columns.top(),
                    columns.sample().isEmpty()
                            ? "the table has no rows"
                            : "no column names the proteins. Name it, as in " + Setting.ROLES + " protein=COLUMN");
        }
    }

    public Columns columns() {
        return columns;
    }

    boolean isNamed(Role role) {
        return named.containsKey(role);
    }

    /** Returns the columns with a role, the likeliest first. One that the user named has no other role. */
    int[] all(Role role) {
        return named.getOrDefault(
                role,
                Arrays.stream(columns.all(role))
                        .filter(c -> named.values().stream()
                                .flatMapToInt(Arrays::stream)
                                .noneMatch(taken -> taken == c))
                        .toArray());
    }

    int first(Role... roles) {
        return Stream.of(roles)
                .flatMapToInt(role -> Arrays.stream(all(role)))
                .findFirst()
                .orElse(-1);
    }

    /** Returns the likeliest column with a role that has names in it, or -1. */
    public int naming(Role role) {
        return Arrays.stream(all(role))
                .filter(c ->
                        isNamed(role) || hasNames(c) || (role == Role.GENE && columns.content(c) == Content.INTEGERS))
                .findFirst()
                .orElse(-1);
    }

    private boolean hasNames(int column) {
        return columns.content(column) == Content.NAMES || columns.content(column) == Content.LISTS;
    }

    /** The column that tells the proteins apart: by its heading, else the first with names and no other role. */
    public int protein() {
        boolean numbered = columns.content(0) == Content.INTEGERS && columns.headed(0, ".*(id|entrez|gene|protein)");
        IntStream unheaded = Arrays.stream(columns.where(c -> hasNames(c)
                && !columns.is(c, Role.FRACTION, Role.REPLICATE, Role.CONDITION, Role.CONTRAST, Role.BAIT)));
        return IntStream.concat(IntStream.of(naming(Role.PROTEIN), numbered ? 0 : -1, naming(Role.GENE)), unheaded)
                .filter(c -> c >= 0)
                .findFirst()
                .orElse(0);
    }

    /** Whether many proteins have several rows, as they do under several replicates or contrasts. */
    boolean recur(List<Row> rows) {
        int protein = protein();
        List<String> listed = rows.stream()
                .map(row -> row.cell(protein))
                .filter(cell -> !Row.isMissing(cell))
                .toList();
        return 1.4 * Set.copyOf(listed).size() < listed.size();
    }

    /** The columns with any kind of name for the protein. */
    List<Integer> names() {
        return Arrays.stream(names).boxed().toList();
    }

    /** Whether a row is a contaminant or a decoy, by a flag or by any of its names. */
    public boolean isArtefact(Row row) {
        for (int column : flags) {
            String cell = row.cell(column);
            if (FLAGGED.matcher(cell).matches()
                    || (cell.equalsIgnoreCase("T") && Arrays.binarySearch(logical, column) >= 0)) {
                return true;
            }
        }
        return names.length > 0 && Arrays.stream(names).anyMatch(c -> Labels.isArtefact(row.cell(c)));
    }
}
