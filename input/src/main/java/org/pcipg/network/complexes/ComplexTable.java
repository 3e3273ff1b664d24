package org.pcipg.network.complexes;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static org.pcipg.io.files.Columns.among;
import static org.pcipg.io.files.Columns.both;
import static org.pcipg.io.files.Columns.contains;
import static org.pcipg.io.files.Columns.firstOf;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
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
record ComplexTable(Columns columns, Members members, int[] holders, boolean lists, int title) {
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
        Columns columns = table.headed(ComplexTable::isHeaded).orElseGet(() -> table.columns(any -> false));
        ComplexTable lists = withLists(columns, members);
        return Optional.of(lists.holders.length > 0 ? lists : withRows(columns, members))
                .filter(found -> found.holders.length > 0 && (found.lists || found.title >= 0));
    }

    private static ComplexTable withLists(Columns columns, Members members) {
        int group = columns.first(Role.COMPLEX_NAME, Role.CLUSTER);
        IntPredicate counts = c -> columns.holds(c, Content.INTEGERS) && !columns.is(c, Role.IDENTIFIER);
        int[] holders = columns.all(
                Role.MEMBER_LIST, c -> !counts.test(c) && (hasSeveral(columns, c) || !columns.repeats(group)));
        boolean perMember = group >= 0 && columns.has(Role.MEMBER) && !columns.has(Role.SEVERAL_PROTEINS);
        if (holders.length == 0 && !perMember) {
            IntStream all = IntStream.range(0, columns.width());
            long single =
                    all.mapToLong(c -> columns.count(c, members::isKnown)).max().orElse(0);
            int[] lists = columns.where(c -> (columns.is(c, Role.SEVERAL_PROTEINS) && hasSeveral(columns, c))
                    || (columns.content(c).isText() && listsNames(columns, c, members, single)));
            holders = both(among(lists, c -> columns.is(c, Role.GENE, Role.SYMBOL)), lists);
        }
        int title = firstOf(columns.first(Role.COMPLEX_NAME, Role.TITLE), group, columns.first(Role.IDENTIFIER));
        if (title < 0 || contains(holders, title)) {
            title = contains(holders, 0) ? -1 : 0;
        }
        return new ComplexTable(columns, members, holders, true, title);
    }

    /** Whether splitting a column's cells finds more of the network than any column has whole. */
    private static boolean listsNames(Columns columns, int column, Members members, long whole) {
        List<List<String>> cells = columns.values(column).map(members::several).toList();
        Stream<String> names = cells.stream().flatMap(List::stream);
        long known = names.distinct().filter(members::isKnown).count();
        if (known == 0) {
            return whole == 0
                    && columns.holds(column, Content.LISTS)
                    && cells.stream().anyMatch(cell -> cell.size() > 2)
                    && isEven(columns);
        }
        Predicate<List<String>> several =
                cell -> cell.stream().filter(members::isKnown).count() > 1;
        return known > (columns.holds(column, Content.NAMES) ? 2 * whole : whole)
                && cells.stream().anyMatch(several);
    }

    private static boolean isEven(Columns columns) {
        return columns.sample().stream().allMatch(row -> row.size() <= columns.width());
    }

    private static ComplexTable withRows(Columns columns, Members members) {
        int[] met = columns.where(c -> columns.content(c) != Content.INDEX && columns.count(c, members::isKnown) > 0);
        int group = columns.has(Role.COMPLEX_NAME) ? columns.first(Role.COMPLEX_NAME) : group(columns, met);
        int[] holders = among(both(columns.all(Role.MEMBER), met), c -> c != group);
        int[] names = columns.where(c -> c != group && columns.holds(c, Content.NAMES));
        return new ComplexTable(columns, members, holders.length > 0 ? holders : names, false, group);
    }

    /** The column that puts rows together. Without a heading, it repeats its values and has no protein in it. */
    private static int group(Columns columns, int[] met) {
        IntPredicate numbered = c -> columns.holds(c, Content.INTEGERS);
        IntPredicate label = numbered.or(c -> columns.content(c).isText());
        int[] groups = columns.all(Role.CLUSTER, label.and(c -> columns.repeats(c) || !contains(met, c)));

        boolean oneKind = met.length == 0
                ? columns.width() == 2 && columns.where(numbered).length == 1
                : columns.hasHeader()
                        || among(met, c -> c != met[0] && !columns.content(c).isNumeric()).length == 0;
        if (groups.length == 0 && isEven(columns) && oneKind) {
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
    List<ComplexReading> readings(List<Row> rows) {
        int organism = columns.first(Role.ORGANISM);
        Function<Row, String> name = row -> Names.fold(row.cell(organism));
        List<List<Row>> organisms = new ArrayList<>(mended(rows).stream()
                .collect(groupingBy(name, TreeMap::new, toList()))
                .values());
        organisms.sort(Comparator.comparingInt(some -> -some.size()));
        List<ComplexReading> readings = new ArrayList<>();
        for (List<Row> some : organisms) {
            String whose = organism < 0
                    ? ""
                    : ", organism " + InputException.quote(some.get(0).cell(organism));
            for (int column : holders) {
                String description = "a table with " + (lists ? "the members" : "a row per member") + " in "
                        + (columns.header().cell(column).isEmpty() ? "column " : "") + columns.label(column) + whose;
                readings.add(reading(description, some, column));
            }
        }
        return readings;
    }

    /** In a list of numbered complexes, a line without a number carries on a comment that had a line break in it. */
    private List<Row> mended(List<Row> all) {
        Predicate<Row> numbered =
                row -> lists && columns.headed("ComplexID") == 0 && row.cell(0).matches("\\d+");
        Deque<Row> rows = new ArrayDeque<>();
        for (Row row : all.stream().filter(columns::isData).toList()) {
            if (rows.isEmpty() || !numbered.test(rows.getLast()) || numbered.test(row)) {
                rows.add(row);
                continue;
            }
            List<String> cells = new ArrayList<>(rows.getLast().cells());
            cells.addAll(row.cells().subList(1, row.size()));
            rows.add(new Row(rows.removeLast().line(), cells));
            if (row.size() > 1 && cells.size() > columns.header().size()) {
                String advice = "If a cell has a line break, put it in quotation marks";
                throw columns.table().error(row, "expected the number of a complex. " + advice);
            }
        }
        return List.copyOf(rows);
    }

    private ComplexReading reading(String description, List<Row> rows, int column) {
        // A spreadsheet's merged cells leave each title only beside its first member.
        List<String> titles =
                new ArrayList<>(rows.stream().map(row -> row.cell(title)).toList());
        boolean startsTitled = !titles.get(0).isEmpty();
        titles.removeIf(String::isEmpty);
        boolean merged = !lists && startsTitled && Set.copyOf(titles).size() == titles.size();
        // Members under the last heading may run on into further cells.
        boolean runsOn = lists && column == columns.header().size() - 1;
        Map<Map.Entry<Long, String>, Set<String>> sets = new LinkedHashMap<>();
        String name = "";
        for (Row row : rows) {
            name = merged && row.cell(title).isEmpty() ? name : columns.name(row.cell(title), title);
            if (lists || !(Row.isMissing(name) || name.matches(UNCLUSTERED))) {
                String label = name.isEmpty() ? "line " + row.line() : name;
                Set<String> set =
                        sets.computeIfAbsent(Map.entry(lists ? row.line() : 0, label), key -> new LinkedHashSet<>());
                for (int c = column; c < (runsOn ? row.size() : column + 1); c++) {
                    String cell = columns.table().name(row, c);
                    set.addAll(lists ? members.several(cell) : members.one(cell));
                }
            }
        }
        ComplexReading reading = new ComplexReading(description);
        sets.forEach((key, set) -> reading.add(key.getValue(), "", set));
        return reading;
    }
}
