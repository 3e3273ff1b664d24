package org.pcipg.network.complexes;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.io.InputException;
import org.pcipg.io.files.Columns;
import org.pcipg.io.files.InputFile;
import org.pcipg.io.files.Row;
import org.pcipg.io.files.Table;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;
import org.pcipg.network.pairs.Ends;

/**
 * A list of complexes as it was read from a file: GMT, a complex a line or a column, a row per member as in CYC2008 and
 * clusterMaker, or a column of members as in CORUM, Complex Portal, hu.MAP and MCODE.
 *
 * @param descriptions by complex, the second column of a GMT file; otherwise empty strings
 * @param summary one line on what was understood
 * @param warnings what the user should look at
 */
public record ComplexFile(ComplexList list, List<String> descriptions, String summary, List<String> warnings) {
    /** The paper's pooled calling, the longest list that any tool writes, stays under half of this. */
    public static final int MAX_CELLS = 3_000_000;

    /** Returns the list with a GMT file's descriptions in those of its titles that are only accessions. */
    public ComplexList described() {
        List<String> titles = new ArrayList<>(list.titles());
        for (int i = 0; i < titles.size(); i++) {
            String text = descriptions.get(i);
            if (!text.matches("(?i)|na|https?://.*") && !Titles.isName(titles.get(i)) && !text.equals(titles.get(i))) {
                titles.set(i, text + " (" + titles.get(i) + ")");
            }
        }
        return new ComplexList(list.name(), titles, list.complexes(), list.sources());
    }

    /** Whether a table is a list of complexes by its header or its name, rather than by default. */
    public static boolean isOne(InputFile file, Table table) {
        return table.headings().anyMatch(ComplexTable::isHeaded) || isGmt(file, table);
    }

    /** Whether a table without a telling header is shaped as a list of complexes is, and not as pairs are. */
    public static boolean looksLikeOne(Table table) {
        Columns columns = table.columns(Ends::areNamed);
        int names = columns.where(c -> columns.content(c) == Columns.Content.NAMES).length;
        int numeric = columns.where(c -> columns.content(c).isNumeric()).length;
        long widths = columns.sample().stream().map(Row::size).distinct().count();
        if (numeric == 0 && (widths > 2 || names > 2 || (widths > 1 && columns.width() > 2))) {
            return !columns.share(0, 1) || columns.share(0, 2) || columns.share(1, 2) || widths > 2;
        }
        Members unknown = new Members(null);
        return names < 2 && numeric < 4 && ComplexTable.find(table, unknown).isPresent();
    }

    public static ComplexFile read(Path path, @Nullable Network network) {
        return InputFile.read(path, file -> read(file, new Table(file, "complexes"), network));
    }

    /**
     * Reads a file. Where it has several organisms or kinds of name, the ones that suit the network are taken.
     *
     * @param network null for the commonest organism and the first kind of name
     */
    public static ComplexFile read(InputFile file, Table table, @Nullable Network network) throws IOException {
        Members members = new Members(network == null ? null : network.names());
        List<Row> rows = body(table);
        ComplexLines lines = new ComplexLines(table, members);
        List<ComplexReading> readings =
                isGmt(file, table) && table.headed(ComplexTable::isHeaded).isEmpty()
                        ? List.of(lines.gmt(rows))
                        : ComplexTable.find(table, members)
                                .map(roles -> roles.readings(rows))
                                .orElseGet(() -> List.of(lines.plain(rows, network)));
        ComplexReading best = readings.isEmpty() ? new ComplexReading("a table") : readings.get(0);
        if (network != null && readings.size() > 1) {
            // A mouse gene is its human counterpart in lower case, so exact names count first.
            Set<String> exact = Set.copyOf(network.names().list());
            Comparator<ComplexReading> fit = Comparator.comparingLong(one -> one.count(exact::contains));
            best = Collections.max(readings, fit.thenComparingLong(one -> one.count(members::isKnown)));
        }
        List<String> titles = best.titles();
        ComplexList list = new ComplexList(file.name(), titles, best.sets(), List.of(file.source("complexes")));
        String summary =
                best.description() + ": " + titles.size() + " complexes of " + best.count(any -> true) + " proteins";
        List<String> warnings = network == null || titles.size() < 2 ? List.of() : warnings(file, best, members);
        return new ComplexFile(list, best.details(), summary, warnings);
    }

    /** A column that was taken for members leaves a stranger in every set, or no set with two proteins. */
    private static List<String> warnings(InputFile file, ComplexReading reading, Members members) {
        List<Set<String>> sets = reading.sets();
        String start = file.name() + " was read as " + reading.description() + ", and ";
        if (sets.stream().noneMatch(set -> set.stream().allMatch(members::isKnown))) {
            Stream<String> strangers = sets.get(0).stream().filter(name -> !members.isKnown(name));
            return List.of(start + "every complex has a name that the network lacks, such as "
                    + InputException.quote(strangers.findFirst().orElseThrow()) + ". Is that a protein?");
        }
        boolean single = sets.stream().allMatch(set -> set.size() < 2);
        return single ? List.of(start + "no complex has two members") : List.of();
    }

    private static List<Row> body(Table table) {
        List<Row> rows = new ArrayList<>();
        long cells = 0;
        for (Row row = table.next(); row != null; row = table.next()) {
            cells += row.size();
            if (cells > MAX_CELLS) {
                throw table.error(row, "a list of complexes may have at most " + MAX_CELLS + " cells");
            }
            rows.add(row);
        }
        rows.removeIf(Row::isComment);
        // A file that guards its cells against spreadsheets has none that starts as a formula does.
        boolean raw = rows.stream()
                .flatMap(row -> row.cells().stream())
                .anyMatch(cell -> cell.length() > 1 && "=+@".indexOf(cell.charAt(0)) >= 0);
        return raw ? rows : rows.stream().map(Row::unguarded).toList();
    }

    /** Its second column is an address, a description or nothing, and its members are single names. */
    private static boolean isGmt(InputFile file, Table table) {
        List<Row> rows = table.head().stream().filter(row -> row.size() > 2).toList();
        Predicate<Row> described = row -> row.cell(1).matches("(?i)na|https?://.*|(?=.*(?-i:\\p{Ll}{3})).* .* .*")
                && !row.cell(2).matches(".*[; ].*|[\\d.eE+-]+|NA");
        return file.hasExtension("gmt") || 2 * rows.stream().filter(described).count() > rows.size();
    }
}
