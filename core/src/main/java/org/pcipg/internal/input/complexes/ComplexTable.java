package org.pcipg.internal.input.complexes;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.internal.base.io.Columns;
import org.pcipg.internal.base.io.Columns.Content;
import org.pcipg.internal.base.io.Role;
import org.pcipg.internal.base.io.Row;
import org.pcipg.internal.base.io.Table;
import org.pcipg.internal.input.pairs.Ends;
import org.pcipg.io.InputException;
import org.pcipg.network.Names;

/**
 * A list of complexes whose columns have roles: either a cell lists the members, or there is a row for each member.
 *
 * @param holders the columns that may hold the members, each in its own kind of name
 * @param title the column that names or numbers the complexes, or -1
 */
record ComplexTable(Columns columns, List<Integer> holders, boolean lists, int title) {
    /** What clustering programs write for a protein that is in no cluster. */
    private static final String UNCLUSTERED = "(?i)-1|unclustered|unassigned|noise";

    /** Whether the headings alone say that this is a list of complexes. */
    static boolean isHeaded(Columns columns) {
        boolean ofProteins = columns.has("entry|proteingroup|proteinids|.*synonym.*");
        return columns.has(Role.MEMBER_LIST)
                || (!ofProteins
                        && Arrays.stream(columns.all(Role.SEVERAL_PROTEINS)).anyMatch(c -> hasSeveral(columns, c)))
                || (columns.has(Role.COMPLEX_NAME, Role.CLUSTER)
                        && columns.has(Role.MEMBER, Role.SEVERAL_PROTEINS)
                        && !Ends.areHeaded(columns));
    }

    private static boolean hasSeveral(Columns columns, int column) {
        return columns.content(column) == Content.LISTS || columns.content(column) == Content.PROSE;
    }

    static Optional<ComplexTable> find(Table table, Members members) {
        Columns columns = table.headings()
                .filter(ComplexTable::isHeaded)
                .findFirst()
                .orElseGet(() -> table.columns(any -> false));
        return withLists(columns, members).or(() -> withRows(table, columns, members));
    }

    private static Optional<ComplexTable> withLists(Columns columns, Members members) {
        int group = columns.first(Role.COMPLEX_NAME, Role.CLUSTER);
        List<Integer> holders = Arrays.stream(columns.all(Role.MEMBER_LIST))
                .boxed()
                .filter(c -> !isCount(columns, c) && (hasSeveral(columns, c) || !repeats(columns, group)))
                .toList();
        if (holders.isEmpty()) {
            long single = Arrays.stream(columns.where(c -> true))
                    .mapToLong(c -> meets(columns, c, members))
                    .max()
                    .orElse(0);
            boolean perMember = columns.has(Role.COMPLEX_NAME, Role.CLUSTER)
                    && columns.has(Role.MEMBER)
                    && !columns.has(Role.SEVERAL_PROTEINS);
            holders = Arrays.stream(columns.where(c -> columns.content(c).isText()
                            && !perMember
                            && ((columns.is(c, Role.SEVERAL_PROTEINS) && hasSeveral(columns, c))
                                    || listsNames(columns, c, members, single))))
                    .boxed()
                    .sorted(Comparator.comparing(c -> !columns.headed(c, ".*(gene|name|symbol).*")))
                    .toList();
        }
        if (holders.isEmpty()) {
            return Optional.empty();
        }
        int title = IntStream.of(
                        columns.first(Role.COMPLEX_NAME),
                        columns.first("name|label|title"),
                        group,
                        columns.first(".*id"))
                .filter(c -> c >= 0)
                .findFirst()
                .orElse(-1);
        if (title < 0 || holders.contains(title)) {
            title = holders.contains(0) ? -1 : 0;
        }
        return Optional.of(new ComplexTable(columns, holders, true, title));
    }

    private static boolean repeats(Columns columns, int column) {
        return columns.values(column).distinct().count()
                < columns.values(column).count();
    }

    private static boolean isCount(Columns columns, int column) {
        return columns.content(column) == Content.INTEGERS && !columns.headed(column, ".*entrez.*");
    }

    /** Whether splitting a column's cells finds more of the network than any column has whole. */
    private static boolean listsNames(Columns columns, int column, Members members, long whole) {
        List<String> known = columns.values(column)
                .flatMap(cell -> members.several(cell).stream())
                .filter(members::isKnown)
                .toList();
        if (known.isEmpty()) {
            return whole == 0
                    && columns.content(column) == Content.LISTS
                    && columns.values(column)
                            .anyMatch(cell -> members.several(cell).size() > 2)
                    && columns.sample().stream().noneMatch(row -> row.size() > columns.width());
        }
        return known.stream().distinct().count() > (columns.content(column) == Content.NAMES ? 2 * whole : whole)
                && columns.values(column)
                        .anyMatch(cell -> members.several(cell).stream()
                                        .filter(members::isKnown)
                                        .count()
                                > 1);
    }

    private static long meets(Columns columns, int column, Members members) {
        return columns.values(column).distinct().filter(members::isKnown).count();
    }

    private static Optional<ComplexTable> withRows(Table table, Columns columns, Members members) {
        int[] met = columns.where(c -> columns.content(c) != Content.INDEX && meets(columns, c, members) > 0);
        int title = columns.first(Role.COMPLEX_NAME);
        if (title < 0) {
            title = group(table, columns, met);
        }
        int group = title;
        List<Integer> holders = Stream.concat(
                        Arrays.stream(columns.all(Role.MEMBER)).boxed(),
                        Arrays.stream(met).boxed())
                .filter(c -> c != group)
                .distinct()
                .toList();
        if (holders.isEmpty() && group >= 0) {
            holders = Arrays.stream(columns.where(c -> c != group && columns.content(c) == Content.NAMES))
                    .boxed()
                    .toList();
        }
        return group < 0 || holders.isEmpty()
                ? Optional.empty()
                : Optional.of(new ComplexTable(columns, holders, false, group));
    }

    /** The column that puts rows together. Without a heading, it repeats its values and has no protein in it. */
    private static int group(Table table, Columns columns, int[] met) {
        int[] groups = Arrays.stream(columns.all(Role.CLUSTER))
                .filter(c -> columns.content(c).isText() || columns.content(c) == Content.INTEGERS)
                .filter(c -> repeats(columns, c) || Arrays.stream(met).noneMatch(other -> other == c))
                .toArray();
        int rows = columns.sample().size();
        boolean even = columns.sample().stream().allMatch(row -> row.size() <= columns.width());
        boolean oneKind = met.length == 0
                ? columns.width() == 2 && columns.where(c -> columns.content(c) == Content.INTEGERS).length == 1
                : Arrays.stream(met)
                        .noneMatch(c -> c != met[0] && !columns.content(c).isNumeric() && !columns.hasHeader());
        if (groups.length == 0 && even && oneKind) {
            groups = columns.where(c -> (columns.content(c) == Content.INTEGERS
                            || (met.length > 0 && (columns.content(c).isText() || columns.content(c) == Content.TERMS)))
                    && (met.length == 0 || c != met[0])
                    && (columns.content(c) == Content.INTEGERS
                            || Arrays.stream(met).noneMatch(other -> other == c))
                    && 2 * columns.values(c).count() > rows
                    && 3 * columns.values(c).distinct().count()
                            <= 2 * columns.values(c).count()
                    && (columns.values(c).distinct().count() > 1 || columns.width() == 2));
        }
        for (int other : groups) {
            if (!columns.agree(groups[0], other)) {
                throw table.error(
                        columns.top(),
                        "columns " + columns.label(groups[0]) + " and " + columns.label(other)
                                + " group the proteins differently. Keep one, or head it 'complex'");
            }
        }
        return groups.length == 0 ? -1 : groups[0];
    }

    /** A reading for each organism, the commonest first, and each kind of name. */
    List<ComplexReading> readings(Table table, List<Row> rows, Members members) {
        int organism = columns.first("organism|taxonomyidentifier");
        List<List<Row>> organisms = mended(table, rows).stream()
                .collect(groupingBy(row -> Names.fold(row.cell(organism)), TreeMap::new, toList()))
                .values()
                .stream()
                .sorted(Comparator.comparingInt(some -> -some.size()))
                .toList();
        List<ComplexReading> readings = new ArrayList<>();
        for (List<Row> some : organisms) {
            for (int column : holders) {
                String description = "a table with " + (lists ? "the members" : "a row per member") + " in "
                        + (columns.header().cell(column).isEmpty() ? "column " : "") + columns.label(column)
                        + (organism < 0
                                ? ""
                                : ", organism "
                                        + InputException.quote(some.get(0).cell(organism)));
                readings.add(new ComplexReading(description, entries(table, some, column, members)));
            }
        }
        return readings;
    }

    /** In a list of numbered complexes, a line without a number carries on a comment that had a line break in it. */
    private List<Row> mended(Table table, List<Row> all) {
        boolean numbered = lists
                && columns.headed(0, "complexid")
                && columns.sample().stream()
                        .limit(1)
                        .allMatch(row -> row.cell(0).matches("\\d+"));
        List<Row> rows = new ArrayList<>();
        for (Row row : all.stream().filter(columns::isData).toList()) {
            if (numbered && !row.cell(0).matches("\\d+")) {
                Row start = rows.remove(rows.size() - 1);
                rows.add(new Row(
                        start.line(),
                        Stream.concat(
                                        start.cells().stream(),
                                        row.cells().stream().skip(1))
                                .toList()));
                if (row.size() > 1
                        && rows.get(rows.size() - 1).size() > columns.header().size()) {
                    throw table.error(
                            row,
                            "expected the number of a complex. If a cell has a line break, put it in quotation marks");
                }
            } else {
                rows.add(row);
            }
        }
        return rows;
    }

    private List<ComplexReading.Entry> entries(Table table, List<Row> rows, int column, Members members) {
        Map<Object, ComplexReading.Entry> entries = new LinkedHashMap<>();
        boolean merged = !lists && hasMergedTitles(rows);
        String name = "";
        for (Row row : rows) {
            name = merged && row.cell(title).isEmpty() ? name : columns.name(row.cell(title), title);
            if (lists || !(Row.isMissing(name) || name.matches(UNCLUSTERED))) {
                String label = name.isEmpty() ? "line " + row.line() : name;
                entries.computeIfAbsent(
                                lists ? row.line() : name,
                                key -> new ComplexReading.Entry(label, "", new LinkedHashSet<>()))
                        .members()
                        .addAll(lists ? listed(table, row, column, members) : members.one(table.name(row, column)));
            }
        }
        return List.copyOf(entries.values());
    }

    /** Whether each title stands only beside its first member, as a spreadsheet's merged cells do. */
    private boolean hasMergedTitles(List<Row> rows) {
        List<String> titles = rows.stream()
                .map(row -> row.cell(title))
                .filter(cell -> !cell.isEmpty())
                .toList();
        return !rows.get(0).cell(title).isEmpty() && Set.copyOf(titles).size() == titles.size();
    }

    /** Members under the last heading may run on into further cells. */
    private List<String> listed(Table table, Row row, int column, Members members) {
        return IntStream.range(column, column == columns.header().size() - 1 ? row.size() : column + 1)
                .mapToObj(c -> members.several(table.name(row, c)))
                .flatMap(List::stream)
                .toList();
    }
}
