package org.pcipg.network.pairs;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import org.pcipg.io.files.Columns;
import org.pcipg.io.files.Role;
import org.pcipg.io.files.Row;
import org.pcipg.io.files.Table;
import org.pcipg.network.NetworkOptions;

/** A table of pairs in no particular format, with or without a header and a title. */
final class PlainTable {
    private static final Pattern BETWEEN_PARTNERS = Pattern.compile("[;,\\s]+");

    private PlainTable() {}

    static Layout detect(Table table, NetworkOptions options) {
        Columns columns = table.columns(Ends::areNamed);
        Ends ends = Ends.find(columns);
        ends.check(columns);
        return layout("a table", table, columns, ends, ScoreColumn.find(table, columns, ends, options), options);
    }

    /** A table with both proteins in one cell. pLink's scores are chances of error, and its lists are filtered by them. */
    static Optional<Layout> joined(Table table, NetworkOptions options) {
        Columns columns = table.headings()
                .filter(header -> header.has(Role.PAIR))
                .findFirst()
                .orElseGet(() -> table.columns(Ends::areNamed));
        return JoinedPair.find(columns).filter(ends -> !Ends.areWorded(columns)).map(ends -> {
            ScoreColumn score = JoinedPair.mostly(columns, ends.first(), JoinedPair.LINKED)
                    ? ScoreColumn.of(table, columns, -1, options)
                    : ScoreColumn.find(table, columns, ends, options);
            return layout("a table", table, columns, ends, score, options);
        });
    }

    /** The columns that the user named. */
    static Layout chosen(Table table, NetworkOptions options) {
        Columns columns = withHeadings(table, options)
                .orElseThrow(() -> table.error(
                        table.head().get(0), "no header has the columns " + String.join(", ", headings(options))));
        int[] places = options.columns().stream().mapToInt(columns::find).toArray();
        int width = table.head().stream().mapToInt(Row::size).max().orElse(0);
        if (Arrays.stream(places).anyMatch(place -> place >= Math.max(width, columns.width()))) {
            throw columns.error("a column was chosen past the table's " + width);
        }
        ScoreColumn score = ScoreColumn.of(table, columns, places.length > 2 ? places[2] : -1, options);
        return layout("a table", table, columns, Ends.of(columns, places[0], places[1]), score, options);
    }

    /** Returns the columns, if they have the headings that the user named. */
    static Optional<Columns> withHeadings(Table table, NetworkOptions options) {
        List<String> named = headings(options);
        return named.isEmpty()
                ? Optional.of(table.columns(Ends::areNamed))
                : table.headings()
                        .filter(columns -> named.stream().allMatch(name -> columns.find(name) >= 0))
                        .findFirst();
    }

    static List<String> headings(NetworkOptions options) {
        return options.columns().stream()
                .filter(name -> !name.matches("[1-9]\\d{0,3}"))
                .toList();
    }

    static Layout layout(
            String format, Table table, Columns columns, Ends ends, ScoreColumn score, NetworkOptions options) {
        int width = options.columns().isEmpty() ? widest(columns) : Integer.MAX_VALUE;
        // A contaminant or decoy may be marked in its accession, and have an ordinary gene name.
        ProteinColumns proteins = new ProteinColumns(columns, ends.otherNames(columns));
        int condition = columns.first(Role.CONDITION);
        boolean joined = ends.first() == ends.second();
        // Our own edges.tsv says where each pair came from.
        int origin = columns.headed("strength") >= 0 ? columns.headed("origin") : -1;
        boolean guarded = origin >= 0 && columns.headed("protein_a") >= 0;
        boolean spaced = table.separator() == ' ';
        boolean several = score.column() < 0
                && columns.is(ends.second(), Role.PARTNERS)
                && columns.content(ends.second()) == Columns.Content.LISTS;
        String description = format + ", " + score.describe(columns, ends.first(), ends.second());
        BiFunction<Layout.Pair, Row, Layout.Entry> placed = (pair, row) -> ends.baits()
                ? pair.pulledDown(pulldown(table, row, ends, condition))
                : pair.directed(options.directed());
        List<String> unused = joined && score.column() < 0 ? List.of() : score.unused(columns);
        return new Layout(description, columns.firstLine(), false, unused, written -> {
            Row row = guarded ? written.unguarded() : written;
            // pLink lists the spectra of a link in the rows below it, set in by a cell.
            if (joined && row.cell(0).isEmpty() && row.size() > columns.header().size()) {
                return List.of();
            }
            if (row.size() > width || (spaced && !joined && row.size() < 2)) {
                throw table.error(row, "expected " + columns.width() + " columns, and found " + row.size());
            }
            if (proteins.isArtefact(row)) {
                return Layout.Dropped.ARTEFACT;
            }
            if (origin >= 0 && List.of("predicted", "cross-linked").contains(row.cell(origin))) {
                return Layout.Dropped.as("predicted, not measured");
            }
            boolean unscored = score.isMissing(row);
            if (unscored && !Row.isMissing(row.cell(ends.second()))) {
                return Layout.Dropped.NO_SCORE;
            }
            String first = columns.name(table.name(row, ends.first()), ends.first());
            String second = columns.name(second(table, row, ends), ends.second());
            double strength = unscored ? Double.NaN : score.read(row);
            if (joined) {
                List<String> two = JoinedPair.split(first);
                return two.isEmpty()
                        ? Layout.Dropped.as("no pair of proteins")
                        : List.of(placed.apply(Layout.Pair.of(two.get(0), two.get(1), strength), row));
            }
            if (several) {
                return BETWEEN_PARTNERS
                        .splitAsStream(second)
                        .map(partner -> placed.apply(Layout.Pair.of(first, partner, strength), row))
                        .toList();
            }
            return List.of(placed.apply(Layout.Pair.of(first, second, strength), row));
        });
    }

    private static Layout.Pulldown pulldown(Table table, Row row, Ends ends, int condition) {
        return new Layout.Pulldown(
                row, ends.aliases(), Row.isMissing(row.cell(condition)) ? "" : table.name(row, condition));
    }

    /** Without a header, a last column of notes may be empty in most rows. */
    private static int widest(Columns columns) {
        return columns.hasHeader() || columns.width() <= 3 ? columns.width() : Integer.MAX_VALUE;
    }

    /** A prey without a gene goes by its accession. */
    private static String second(Table table, Row row, Ends ends) {
        boolean nameless = ends.baits() && !ends.aliases().isEmpty() && Row.isMissing(row.cell(ends.second()));
        return table.name(row, nameless ? ends.aliases().get(0) : ends.second());
    }
}
