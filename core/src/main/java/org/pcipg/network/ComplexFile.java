package org.pcipg.network;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.io.Headings;
import org.pcipg.io.InputException;
import org.pcipg.io.InputFile;
import org.pcipg.io.Row;
import org.pcipg.io.Table;

/**
 * A list of complexes as it was read from a file: one complex a line, GMT, a row per member as in CYC2008, or a column
 * of members as in CORUM, Complex Portal and ClusterONE's CSV.
 *
 * @param descriptions by complex, the second column of a GMT file; otherwise empty strings
 * @param summary one line on what was understood
 */
public record ComplexFile(ComplexList list, List<String> descriptions, String summary) {
    /** The paper's pooled calling, the longest list that any tool writes, stays under half of this. */
    public static final int MAX_CELLS = 3_000_000;

    private static final String MEMBER_LISTS =
            "subunitsgenename|subunitsuniprotids?|subunitsentrezids?|expandedparticipantlist|members|subunits";
    private static final String TITLE = "complexname|recommendedname|complex";
    private static final String MEMBER = "orf|name|protein|gene|member|subunit";
    private static final Pattern SEPARATORS = Pattern.compile("[;|,\\s]+");

    /** Complex Portal's chemicals, RNAs and unexpanded complexes, and CORUM's word for no name. */
    private static final Pattern NO_PROTEIN = Pattern.compile("(?i)(CHEBI:|URS\\p{XDigit}{10}|EBI-|CPX-).*|none|");

    /** Complex Portal's counts and brackets, and the mark of a processed chain. */
    private static final Pattern DECORATION = Pattern.compile("\\(\\d+\\)$|-PRO_\\d+|[\\[\\]]");

    private record Entry(String title, String description, Set<String> members) {}

    /** One way to read the file. */
    private record Reading(String description, List<Entry> entries) {
        long matches(Predicate<String> known) {
            return entries.stream()
                    .flatMap(entry -> entry.members.stream())
                    .distinct()
                    .filter(known)
                    .count();
        }
    }

    /** Whether a table is a list of complexes by its header or its name, rather than by default. */
    public static boolean isOne(InputFile file, Table table) {
        return header(table).isPresent() || isGmt(file, table);
    }

    /**
     * Reads a file. Where it has several organisms or kinds of name, the ones that suit the network are taken.
     *
     * @param names the network's, or null for the commonest organism and the first kind of name
     */
    public static ComplexFile read(InputFile file, Table table, @Nullable Names names) throws IOException {
        Optional<Headings> header = header(table);
        boolean gmt = header.isEmpty() && isGmt(file, table);
        List<Row> rows = body(table, header.map(h -> h.row().line()).orElse(0L));
        List<Reading> readings =
                header.isPresent() ? byColumn(table, header.get(), rows) : List.of(byLine(table, rows, gmt));
        Reading best = readings.isEmpty() ? new Reading("a table", List.of()) : readings.get(0);
        if (names != null && readings.size() > 1) {
            // A mouse gene is its human counterpart in lower case, so exact names count first.
            Set<String> exact = Set.copyOf(names.list());
            best = Collections.max(
                    readings,
                    Comparator.<Reading>comparingLong(r -> r.matches(exact::contains))
                            .thenComparingLong(r -> r.matches(name -> names.find(name) >= 0)));
        }
        List<Entry> entries =
                best.entries.stream().filter(entry -> !entry.members.isEmpty()).toList();
        ComplexList list = new ComplexList(
                file.name(),
                entries.stream().map(Entry::title).toList(),
                entries.stream()
                        .map(entry -> Collections.unmodifiableSet(entry.members))
                        .toList(),
                List.of(file.source("complexes")));
        return new ComplexFile(
                list,
                entries.stream().map(Entry::description).toList(),
                best.description + ": " + entries.size() + " complexes of " + best.matches(name -> true) + " proteins");
    }

    private static List<Row> body(Table table, long headerLine) {
        List<Row> rows = new ArrayList<>();
        long cells = 0;
        for (Row row = table.next(); row != null; row = table.next()) {
            cells += row.size();
            if (cells > MAX_CELLS) {
                throw table.error(row, "a list of complexes may have at most " + MAX_CELLS + " cells");
            }
            if (!row.isComment() && row.line() > headerLine) {
                rows.add(row);
            }
        }
        return rows;
    }

    private static Optional<Headings> header(Table table) {
        return table.headings()
                .filter(h -> h.has(MEMBER_LISTS) || h.has(TITLE + "|complexid|cluster", MEMBER))
                .findFirst();
    }

    private static boolean isGmt(InputFile file, Table table) {
        List<Row> rows = table.head().stream().filter(row -> row.size() > 2).toList();
        return file.hasExtension("gmt")
                || 2
                                * rows.stream()
                                        .filter(row -> row.cell(1).matches("(?i)na|https?://.*|.* .* .*"))
                                        .count()
                        > rows.size();
    }

    /** A line that is one cell of several words, above lines of several cells, is a title. */
    private static Reading byLine(Table table, List<Row> rows, boolean gmt) {
        List<Entry> entries = new ArrayList<>();
        for (Row row : rows) {
            Set<String> members = new LinkedHashSet<>();
            IntStream.range(gmt ? 2 : 0, row.size())
                    .filter(c -> !row.cell(c).isEmpty())
                    .forEach(c -> members.add(table.name(row, c)));
            if (!entries.isEmpty() || row.size() > 1 || !row.cell(0).contains(" ")) {
                entries.add(new Entry(
                        gmt ? title(row.cell(0)) : "line " + row.line(), gmt ? title(row.cell(1)) : "", members));
            }
        }
        return new Reading(gmt ? "GMT" : "one complex a line", entries);
    }

    private static List<Reading> byColumn(Table table, Headings header, List<Row> rows) {
        boolean lists = header.has(MEMBER_LISTS);
        int title = header.first(TITLE, "complexid|cluster|id");
        int organism = header.first("organism|taxonomyidentifier");
        int[] columns = Stream.of((lists ? MEMBER_LISTS : MEMBER).split("\\|", -1))
                .flatMapToInt(pattern -> Arrays.stream(header.all(pattern)))
                .toArray();
        List<List<Row>> organisms = rows.stream()
                .filter(row -> !row.cells().equals(header.row().cells()))
                .collect(
                        Collectors.groupingBy(row -> Names.fold(row.cell(organism)), TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .sorted(Comparator.comparingInt(some -> -some.size()))
                .toList();
        List<Reading> readings = new ArrayList<>();
        for (List<Row> some : organisms) {
            for (int column : columns) {
                String description = "a table with " + (lists ? "the members" : "a row per member") + " in "
                        + InputException.quote(header.row().cell(column))
                        + (organism < 0
                                ? ""
                                : ", organism "
                                        + InputException.quote(some.get(0).cell(organism)));
                readings.add(new Reading(description, entries(table, some, title, column, lists)));
            }
        }
        return readings;
    }

    private static List<Entry> entries(Table table, List<Row> rows, int titleColumn, int column, boolean lists) {
        Map<Object, Entry> entries = new LinkedHashMap<>();
        for (Row row : rows) {
            String title = titleColumn < 0
                    ? "line " + row.line()
                    : title(lists ? row.cell(titleColumn) : table.name(row, titleColumn));
            Entry entry = entries.computeIfAbsent(
                    lists ? row.line() : title, key -> new Entry(title, "", new LinkedHashSet<>()));
            if (!row.cell(column).isEmpty()) {
                String cell = table.name(row, column);
                (lists ? SEPARATORS.splitAsStream(cell) : Stream.of(cell))
                        .map(name -> DECORATION.matcher(name).replaceAll(""))
                        .filter(name -> !NO_PROTEIN.matcher(name).matches())
                        .forEach(entry.members::add);
            }
        }
        return List.copyOf(entries.values());
    }

    private static String title(String cell) {
        return cell.replaceAll("\\p{Cc}+", " ");
    }
}
