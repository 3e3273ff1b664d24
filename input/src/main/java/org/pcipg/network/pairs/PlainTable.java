package org.pcipg.network.pairs;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.pcipg.io.files.Columns;
import org.pcipg.io.files.Role;
import org.pcipg.io.files.Row;
import org.pcipg.io.files.Table;
import org.pcipg.network.NetworkOptions;
import org.pcipg.network.pairs.Layout.Dropped;
import org.pcipg.network.pairs.Layout.Entry;
import org.pcipg.network.pairs.Layout.Pair;

/** A table of pairs in no particular format, with or without a header and a title. */
final class PlainTable {
    private static final Pattern BETWEEN_PARTNERS = Pattern.compile("[;,\\s]+");

    private PlainTable() {}

    static Layout detect(Table table, NetworkOptions options) {
        Columns columns = table.columns(Ends::areNamed);
        Ends ends = Ends.find(columns);
        ends.check(columns);
        return layout("a table", ends, ScoreColumn.find(columns, ends, options), options);
    }

    /** A table with both proteins in one cell. pLink's scores are chances of error, and its lists are filtered by them. */
    static Optional<Layout> joined(Table table, NetworkOptions options) {
        Columns columns = table.headed(header -> header.has(Role.PAIR)).orElseGet(() -> table.columns(Ends::areNamed));
        return JoinedPair.find(columns).filter(ends -> !Ends.areWorded(columns)).map(ends -> {
            boolean links = JoinedPair.mostly(columns, ends.first(), JoinedPair.LINKED);
            ScoreColumn score = links ? ScoreColumn.of(columns, -1, options) : ScoreColumn.find(columns, ends, options);
            return layout("a table", ends, score, options);
        });
    }

    /** The columns that the user named. */
    static Layout chosen(Table table, NetworkOptions options) {
        String lacking = "no header has the columns " + String.join(", ", headings(options));
        Columns columns = withHeadings(table, options)
                .orElseThrow(() -> table.error(table.head().get(0), lacking));
        int[] places = options.columns().stream().mapToInt(columns::find).toArray();
        int width = table.head().stream().mapToInt(Row::size).max().orElse(0);
        if (Arrays.stream(places).anyMatch(place -> place >= Math.max(width, columns.width()))) {
            throw columns.error("a column was chosen past the table's " + width);
        }
        ScoreColumn score = ScoreColumn.of(columns, places.length > 2 ? places[2] : -1, options);
        return layout("a table", Ends.of(columns, places[0], places[1]), score, options);
    }

    /** Returns the columns, if they have the headings that the user named. */
    static Optional<Columns> withHeadings(Table table, NetworkOptions options) {
        List<String> named = headings(options);
        return named.isEmpty()
                ? Optional.of(table.columns(Ends::areNamed))
                : table.headed(columns -> named.stream().allMatch(name -> columns.find(name) >= 0));
    }

    static List<String> headings(NetworkOptions options) {
        return options.columns().stream()
                .filter(name -> !name.matches("[1-9]\\d{0,3}"))
                .toList();
    }

    static Layout layout(String format, Ends ends, ScoreColumn score, NetworkOptions options) {
        Columns columns = score.columns();
        Table table = columns.table();
        // Without a header, a last column of notes may be empty in most rows.
        boolean bounded = options.columns().isEmpty() && (columns.hasHeader() || columns.width() <= 3);
        int width = bounded ? columns.width() : Integer.MAX_VALUE;
        // A contaminant or decoy may be marked in its accession, and have an ordinary gene name.
        ProteinColumns proteins = new ProteinColumns(columns, ends.otherNames(columns));
        int condition = columns.first(Role.CONDITION);
        // A prey without a gene goes by its accession.
        int alias = ends.baits() && !ends.aliases().isEmpty() ? ends.aliases().get(0) : ends.second();
        boolean joined = ends.first() == ends.second();
        // Our own edges.tsv says where each pair came from.
        int origin = columns.headed("strength") >= 0 ? columns.headed("origin") : -1;
        boolean guarded = origin >= 0 && columns.headed("protein_a") >= 0;
        boolean several = score.column() < 0
                && columns.is(ends.second(), Role.PARTNERS)
                && columns.holds(ends.second(), Columns.Content.LISTS);
        boolean directed = ends.baits() || options.directed();
        BiFunction<Pair, Row, Entry> placed = (pair, row) -> {
            String state = ends.baits() && !Row.isMissing(row.cell(condition)) ? table.name(row, condition) : "";
            return ends.baits() ? new Layout.Pulldown(pair, row, ends.aliases(), state) : pair;
        };
        String description = format + ", " + score.describe(ends.first(), ends.second());
        List<String> unused = joined && score.column() < 0 ? List.of() : score.unused();
        return new Layout(description, columns.firstLine(), false, unused, written -> {
            Row row = guarded ? written.unguarded() : written;
            // pLink lists the spectra of a link in the rows below it, set in by a cell.
            if (joined && row.cell(0).isEmpty() && row.size() > columns.header().size()) {
                return Layout.Several.NONE;
            }
            if (row.size() > width || (table.separator() == ' ' && !joined && row.size() < 2)) {
                throw table.error(row, "expected " + columns.width() + " columns, and found " + row.size());
            }
            if (proteins.isArtefact(row)) {
                return Dropped.ARTEFACT;
            }
            if (origin >= 0 && List.of("predicted", "cross-linked").contains(row.cell(origin))) {
                return new Dropped("dropped as predicted, not measured");
            }
            boolean unscored = score.isMissing(row);
            boolean nameless = Row.isMissing(row.cell(ends.second()));
            if (unscored && !nameless) {
                return Dropped.NO_SCORE;
            }
            String first = columns.name(table.name(row, ends.first()), ends.first());
            String second = columns.name(table.name(row, nameless ? alias : ends.second()), ends.second());
            double strength = unscored ? Double.NaN : score.read(row);
            if (joined) {
                List<String> two = JoinedPair.split(first);
                return two.isEmpty()
                        ? new Dropped("dropped as no pair of proteins")
                        : placed.apply(new Pair(two.get(0), two.get(1), strength, directed), row);
            }
            if (several) {
                Stream<String> partners = BETWEEN_PARTNERS.splitAsStream(second);
                return new Layout.Several(
                        partners.map(one -> placed.apply(new Pair(first, one, strength, directed), row))
                                .toList());
            }
            return placed.apply(new Pair(first, second, strength, directed), row);
        });
    }
}
