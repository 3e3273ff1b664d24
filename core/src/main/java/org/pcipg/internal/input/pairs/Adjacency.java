package org.pcipg.internal.input.pairs;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.pcipg.internal.base.io.Columns;
import org.pcipg.internal.base.io.Row;
import org.pcipg.internal.base.io.Table;
import org.pcipg.network.NetworkOptions;

/** A square matrix of strengths, with the same proteins along its top and down its side. Half of it is enough. */
final class Adjacency {
    private Adjacency() {}

    static Optional<Layout> detect(Table table, NetworkOptions options) {
        return table.headings().filter(Adjacency::isOne).findFirst().map(columns -> layout(table, columns, options));
    }

    private static boolean isOne(Columns columns) {
        Row header = columns.header();
        if (header.size() < 4 || columns.sample().size() < 3) {
            return false;
        }
        Set<String> top = Set.copyOf(header.cells().subList(1, header.size()));
        return top.size() == header.size() - 1
                && 10 * columns.values(0).distinct().filter(top::contains).count()
                        >= 9L * columns.sample().size()
                && (columns.content(1).isNumeric() || columns.content(2).isNumeric());
    }

    private static Layout layout(Table table, Columns columns, NetworkOptions options) {
        ScoreColumn scores = new ScoreColumn(table, 1, ScoreColumn.scale(options, 1));
        Row header = columns.header();
        return new Layout("an adjacency matrix", columns.firstLine(), false, List.of(), row -> {
            if (row.size() > header.size()) {
                throw table.error(row, "expected " + header.size() + " columns, and found " + row.size());
            }
            List<Layout.Entry> pairs = new ArrayList<>();
            for (int c = 1; c < row.size(); c++) {
                boolean blank = Row.isMissing(row.cell(c)) || row.cell(0).equals(header.cell(c));
                double strength = blank ? 0 : scores.read(row, row.cell(c));
                if (strength > 0) {
                    pairs.add(Layout.Pair.of(table.name(row, 0), table.name(header, c), strength)
                            .directed(options.directed()));
                }
            }
            return pairs;
        });
    }
}
