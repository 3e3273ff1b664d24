package org.pcipg.network.pairs;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.pcipg.io.files.Columns;
import org.pcipg.io.files.InputFile;
import org.pcipg.io.files.Row;
import org.pcipg.io.files.Table;
import org.pcipg.network.NetworkOptions;
import org.pcipg.network.pairs.Layout.Dropped;
import org.pcipg.network.pairs.Layout.Entry;
import org.pcipg.network.pairs.Layout.Pair;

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
        List<Row> rows = new ArrayList<>(table.head());
        rows.removeIf(row -> row.isComment() || row.size() < 2);
        List<Row> related = new ArrayList<>(rows);
        related.removeIf(
                row -> row.size() < 3 || (!PHYSICAL.matcher(row.cell(1)).matches() && isPhysical(row.cell(1))));
        boolean typed = 2 * related.size() > rows.size();
        if (!typed && !file.hasExtension("sif")) {
            return Optional.empty();
        }
        boolean titled = typed && rows.get(0).cell(1).matches("(?i).*(interaction|type|relation).*");
        long title = titled ? rows.get(0).line() : 0;
        Columns columns = table.headed(top -> titled && top.header().line() == title)
                .orElseGet(() -> table.columns(any -> false));
        if (titled
                ? columns.header().size() > 3
                : columns.holds(3, Columns.Content.FRACTIONS, Columns.Content.NUMBERS)) {
            return Optional.of(extended(columns, options));
        }
        boolean weighted =
                !related.isEmpty() && related.stream().map(row -> row.cell(2)).allMatch(WEIGHTED.asMatchPredicate());
        ScoreColumn scores = ScoreColumn.ofCells(columns, options, false);
        return Optional.of(new Layout("SIF", title + 1, false, List.of(), row -> {
            if (row.size() == 2) {
                throw table.error(row, "expected a protein, a type such as pp, and its partners");
            }
            if (!isPhysical(row.cell(1))) {
                return new Layout.Several(Collections.nCopies(row.size() - 2, Dropped.NOT_PHYSICAL));
            }
            List<Pair> pairs = new ArrayList<>();
            for (int c = 2; c < row.size(); c++) {
                Matcher scored = WEIGHTED.matcher(table.name(row, c));
                double strength = weighted && scored.matches() ? scores.read(row, scored.group(2)) : Double.NaN;
                String partner = Double.isNaN(strength) ? row.cell(c) : scored.group(1);
                pairs.add(new Pair(table.name(row, 0), partner, strength, options.directed()));
            }
            return new Layout.Several(pairs);
        }));
    }

    /** Further columns are about the pair, as its score and its sources are, and hold no partners. */
    private static Layout extended(Columns columns, NetworkOptions options) {
        Ends ends = Ends.of(columns, 0, 2);
        Layout plain = PlainTable.layout("SIF", ends, ScoreColumn.find(columns, ends, options), options);
        Function<Row, Entry> reader =
                row -> isPhysical(row.cell(1)) ? plain.reader().apply(row) : Dropped.NOT_PHYSICAL;
        return new Layout(plain.description(), plain.firstLine(), false, plain.unused(), reader);
    }

    static boolean isPhysical(String type) {
        return !OTHER.matcher(type).matches();
    }
}
