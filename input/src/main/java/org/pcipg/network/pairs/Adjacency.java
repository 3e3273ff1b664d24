package org.pcipg.network.pairs;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.pcipg.io.InputException;
import org.pcipg.io.files.Columns;
import org.pcipg.io.files.Decimals;
import org.pcipg.io.files.Row;
import org.pcipg.io.files.Table;
import org.pcipg.network.NetworkOptions;

/** A square matrix of strengths, with the same proteins along its top and down its side. Half of it is enough. */
final class Adjacency {
    private Adjacency() {}

    static Optional<Layout> detect(Table table, NetworkOptions options) {
        Predicate<Columns> large =
                columns -> columns.header().size() > 3 && columns.sample().size() > 2;
        return table.headed(large.and(top -> hasSide(top) || isSymmetric(top))).map(top -> layout(top, options));
    }

    private static boolean hasSide(Columns columns) {
        Row header = columns.header();
        Set<String> top = Set.copyOf(header.cells().subList(1, header.size()));
        return top.size() == header.size() - 1
                && 10 * columns.count(0, top::contains) >= 9L * columns.sample().size()
                && (columns.content(1).isNumeric() || columns.content(2).isNumeric());
    }

    /** Without names down its side, a matrix is known by its symmetry. */
    private static boolean isSymmetric(Columns columns) {
        List<Row> rows = columns.sample();
        Row header = columns.header();
        ToDoubleBiFunction<Integer, Integer> at =
                (r, c) -> Decimals.parse(rows.get(r).cell(c));
        IntPredicate mirrored = r -> rows.get(r).size() == header.size()
                && IntStream.range(0, r).allMatch(c -> at.applyAsDouble(r, c) == at.applyAsDouble(c, r));
        return rows.size() <= header.size()
                && Double.isNaN(Decimals.parse(header.cell(0)))
                && IntStream.range(0, rows.size()).allMatch(mirrored);
    }

    private static Layout layout(Columns columns, NetworkOptions options) {
        Table table = columns.table();
        Row header = columns.header();
        int side = hasSide(columns) ? 1 : 0;
        boolean correlations = Decimals.parse(columns.sample().get(0).cell(side)) > 0.999; // on the diagonal
        ScoreColumn scores = ScoreColumn.ofCells(columns, options, correlations || options.minScore() > 0);
        AtomicInteger rows = new AtomicInteger();
        return new Layout("an adjacency matrix", columns.firstLine(), false, List.of(), row -> {
            if (row.size() > header.size()) {
                throw table.error(row, "expected " + header.size() + " columns, and found " + row.size());
            }
            String protein = side == 1 ? named(table, row, header) : table.name(header, rows.getAndIncrement());
            List<Layout.Entry> pairs = new ArrayList<>();
            for (int c = side; c < row.size(); c++) {
                boolean blank = Row.isMissing(row.cell(c)) || protein.equals(header.cell(c));
                double strength = blank ? 0 : scores.read(row, row.cell(c));
                if (strength > 0) {
                    pairs.add(new Layout.Pair(protein, table.name(header, c), strength, options.directed()));
                }
            }
            return new Layout.Several(pairs);
        });
    }

    /** R respells headings and not the names of rows, which would make two proteins of one. */
    private static String named(Table table, Row row, Row header) {
        String name = table.name(row, 0);
        String respelt = name.replaceAll("[^\\w.]", ".").replaceFirst("^(?=\\d)", "X");
        if (!header.cells().contains(name) && header.cells().contains(respelt)) {
            String both = InputException.quote(name) + " is " + InputException.quote(respelt);
            throw table.error(row, both + " along the top. In R, make the table with check.names = FALSE");
        }
        return name;
    }
}
