package org.pcipg.network.pairs;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.pcipg.io.files.Columns;
import org.pcipg.io.files.InputFile;
import org.pcipg.io.files.Row;
import org.pcipg.io.files.Table;
import org.pcipg.network.NetworkOptions;

/** Cytoscape's simple interaction format: a protein, a type of relation, and any number of partners. */
final class Sif {
    /** Cytoscape's codes for DNA, reactions, metabolites and lethality, and the words of Pathway Commons and others. */
    private static final Pattern OTHER = Pattern.compile(
            "(?i)pd|pr|rc|cr|gl|gi|pm|mp|.*(genetic|lethal|regulat|express|control|catalysis|react|chemical|produce|consum|activat|inhibit|participant|reference).*");

    private static final Pattern PHYSICAL =
            Pattern.compile("(?i)pp|ppi|interacts[-_ ]with|in[-_ ]complex[-_ ]with|binds|physical");

    /** MCL's dialect puts a weight after each partner. */
    private static final Pattern WEIGHTED = Pattern.compile("(.+):(\\d{1,4}(\\.\\d+)?([eE]-?\\d+)?)");

    private Sif() {}

    static Optional<Layout> detect(Table table, InputFile file, NetworkOptions options) {
        List<Row> rows = table.head().stream()
                .filter(row -> !row.isComment() && row.size() > 1)
                .toList();
        List<Row> related = rows.stream()
                .filter(row -> row.size() > 2 && (PHYSICAL.matcher(row.cell(1)).matches() || !isPhysical(row.cell(1))))
                .toList();
        if (!file.hasExtension("sif") && 2 * related.size() <= rows.size()) {
            return Optional.empty();
        }
        boolean titled =
                2 * related.size() > rows.size() && rows.get(0).cell(1).matches("(?i).*(interaction|type|relation).*");
        Columns columns = table.headings()
                .filter(header ->
                        titled && header.header().line() == rows.get(0).line())
                .findFirst()
                .orElseGet(() -> table.columns(any -> false));
        if (titled ? columns.header().size() > 3 : isMeasure(columns.content(3))) {
            return Optional.of(extended(table, columns, options));
        }
        boolean weighted = !related.isEmpty()
                && related.stream()
                        .allMatch(row -> WEIGHTED.matcher(row.cell(2)).matches());
        return Optional.of(new Layout("SIF", titled ? rows.get(0).line() + 1 : 1, false, List.of(), row -> {
            if (row.size() == 2) {
                throw table.error(row, "expected a protein, a type such as pp, and its partners");
            }
            return IntStream.range(2, row.size())
                    .mapToObj(column -> isPhysical(row.cell(1))
                            ? pair(table, row, column, weighted, options).directed(options.directed())
                            : Layout.Dropped.NOT_PHYSICAL.get(0))
                    .toList();
        }));
    }

    private static boolean isMeasure(Columns.Content content) {
        return content.isNumeric() && content != Columns.Content.INTEGERS;
    }

    /** Further columns are about the pair, as its score and its sources are, and hold no partners. */
    private static Layout extended(Table table, Columns columns, NetworkOptions options) {
        Ends ends = Ends.of(columns, 0, 2);
        Layout plain = PlainTable.layout(
                "SIF", table, columns, ends, ScoreColumn.find(table, columns, ends, options), options);
        return new Layout(
                plain.description(),
                plain.firstLine(),
                false,
                plain.unused(),
                row -> isPhysical(row.cell(1)) ? plain.reader().apply(row) : Layout.Dropped.NOT_PHYSICAL);
    }

    private static Layout.Pair pair(Table table, Row row, int column, boolean weighted, NetworkOptions options) {
        Matcher partner = WEIGHTED.matcher(table.name(row, column));
        return weighted && partner.matches()
                ? Layout.Pair.of(
                        table.name(row, 0),
                        partner.group(1),
                        new ScoreColumn(table, column, ScoreColumn.scale(options, 1), false)
                                .read(row, partner.group(2)))
                : Layout.Pair.of(table.name(row, 0), table.name(row, column), Double.NaN);
    }

    static boolean isPhysical(String type) {
        return !OTHER.matcher(type).matches();
    }
}
