package org.pcipg.network.complexes;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static org.pcipg.io.files.Columns.among;
import static org.pcipg.io.files.Columns.contains;
import static org.pcipg.io.files.Columns.firstOf;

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
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.io.InputException;
import org.pcipg.io.files.Columns;
import org.pcipg.io.files.Columns.Content;
import org.pcipg.io.files.Role;
import org.pcipg.io.files.Row;
import org.pcipg.io.files.Table;
import org.pcipg.network.Names;
import org.pcipg.network.pairs.Ends;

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
        boolean ofProteins = columns.has(Role.SYNONYM)
                || Stream.of("Entry", "Protein.Group", "Protein IDs").anyMatch(heading -> columns.headed(heading) >= 0);
        return columns.has(Role.MEMBER_LIST)
                || (!ofProteins && columns.all(Role.SEVERAL_PROTEINS, c -> hasSeveral(columns, c)).length > 0)
                || (columns.has(Role.COMPLEX_NAME, Role.CLUSTER)
                        && columns.has(Role.MEMBER, Role.SEVERAL_PROTEINS)
                        && !Ends.areHeaded(columns));
    }

    private static boolean hasSeveral(Columns columns, int column) {
        return columns.holds(column, Content.LISTS, Content.PROSE);
    }

    static Optional<ComplexTable> find(Table table, Members members) {
        Columns columns = table.headings()
                .filter(ComplexTable::isHeaded)
                .findFirst()
                .orElseGet(() -> table.columns(any -> false));
        return withLists(columns, members).or(() -> withRows(columns, members));
    }

    private static Optional<ComplexTable> withLists(Columns columns, Members members) {
        int group = columns.first(Role.COMPLEX_NAME, Role.CLUSTER);
        IntPredicate counts = c -> columns.holds(c, Content.INTEGERS) && !columns.is(c, Role.IDENTIFIER);
        int[] holders = columns.all(
                Role.MEMBER_LIST, c -> !counts.test(c) && (hasSeveral(columns, c) || !columns.repeats(group)));
        boolean perMember = group >= 0 && columns.has(Role.MEMBER) && !columns.has(Role.SEVERAL_PROTEINS);
        if (holders.length == 0 && !perMember) {
            long single = IntStream.range(0, columns.width())
                    .mapToLong(c -> meets(columns, c, members))
                    .max()
                    .orElse(0);
            int[] lists = columns.where(c -> (columns.is(c, Role.SEVERAL_PROTEINS) && hasSeveral(columns, c))
                    || (columns.content(c).isText() && listsNames(columns, c, members, single)));
            holders = both(among(lists, c -> columns.is(c, Role.GENE, Role.SYMBOL)), lists);
        }
        int title = firstOf(columns.first(Role.COMPLEX_NAME, Role.TITLE), group, columns.first(Role.IDENTIFIER));
        if (title < 0 || contains(holders, title)) {
            title = contains(holders, 0) ? -1 : 0;
        }
        return of(columns, holders, true, title);
    }

    private static Optional<ComplexTable> of(Columns columns, int[] holders, boolean lists, int title) {
        List<Integer> distinct = Arrays.stream(holders).distinct().boxed().toList();
        return distinct.isEmpty() ? Optional.empty() : Optional.of(new ComplexTable(columns, distinct, lists, title));
    }

    private static int[] both(int[] first, int[] second) {
        return IntStream.concat(Arrays.stream(first), Arrays.stream(second)).toArray();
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

    private static Optional<ComplexTable> withRows(Columns columns, Members members) {
        int[] met = columns.where(c -> columns.content(c) != Content.INDEX && meets(columns, c, members) > 0);
        int group = columns.has(Role.COMPLEX_NAME) ? columns.first(Role.COMPLEX_NAME) : group(columns, met);
        int[] holders = among(both(columns.all(Role.MEMBER), met), c -> c != group);
        int[] names = columns.where(c -> c != group && columns.holds(c, Content.NAMES));
        return group < 0 ? Optional.empty() : of(columns, holders.length > 0 ? holders : names, false, group);
    }

    /** The column that puts rows together. Without a heading, it repeats its values and has no protein in it. */
    private static int group(Columns columns, int[] met) {
        IntPredicate numbered = c -> columns.holds(c, Content.INTEGERS);
        int[] groups = columns.all(
                Role.CLUSTER,
                c -> (columns.content(c).isText() || numbered.test(c)) && (columns.repeats(c) || !contains(met, c)));
        boolean even = columns.sample().stream().allMatch(row -> row.size() <= columns.width());
        boolean oneKind = met.length == 0
                ? columns.width() == 2 && columns.where(numbered).length == 1
                : columns.hasHeader()
                        || among(met, c -> c != met[0] && !columns.content(c).isNumeric()).length == 0;
        if (groups.length == 0 && even && oneKind) {
            IntPredicate worded = c -> met.length > 0
                    && !contains(met, c)
                    && (columns.content(c).isText() || columns.holds(c, Content.TERMS));
            groups = columns.where(c -> (numbered.test(c) || worded.test(c))
                    && c != firstOf(met)
                    && 2 * columns.values(c).count() > columns.sample().size()
                    && 3 * columns.distinct(c) <= 2 * columns.values(c).count()
                    && (columns.distinct(c) > 1 || columns.width() == 2));
        }
        for (int other : groups) {
            if (!columns.agree(groups[0], other)) {
                throw columns.error("columns " + columns.label(groups[0]) + " and " + columns.label(other)
                        + " group the proteins differently. Keep one, or head it 'complex'");
            }
        }
        return firstOf(groups);
    }

    /** A reading for each organism, the commonest first, and each kind of name. */
    List<ComplexReading> readings(Table table, List<Row> rows, Members members) {
        int organism = columns.first(Role.ORGANISM);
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
        boolean numbered = lists && columns.headed("ComplexID") == 0;
        List<Row> rows = new ArrayList<>();
        for (Row row : all.stream().filter(columns::isData).toList()) {
            int last = rows.size() - 1;
            if (!numbered
                    || last < 0
                    || row.cell(0).matches("\\d+")
                    || !rows.get(last).cell(0).matches("\\d+")) {
                rows.add(row);
                continue;
            }
            List<String> cells = new ArrayList<>(rows.get(last).cells());
            cells.addAll(row.cells().subList(1, row.size()));
            rows.set(last, new Row(rows.get(last).line(), cells));
            if (row.size() > 1 && cells.size() > columns.header().size()) {
                throw table.error(
                        row, "expected the number of a complex. If a cell has a line break, put it in quotation marks");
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
