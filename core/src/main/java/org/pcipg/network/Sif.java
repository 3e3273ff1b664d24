package org.pcipg.network;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.pcipg.io.InputFile;
import org.pcipg.io.Row;
import org.pcipg.io.Table;

/** Cytoscape's simple interaction format: a protein, a type of relation, and any number of partners. */
final class Sif {
    /** Cytoscape's codes for DNA, reactions, metabolites and lethality, and the words of Pathway Commons and others. */
    private static final Pattern OTHER = Pattern.compile(
            "(?i)pd|pr|rc|cr|gl|gi|pm|mp|.*(genetic|lethal|regulat|express|control|catalysis|react|chemical|produce|consum|activat|inhibit).*");

    private static final Pattern PHYSICAL =
            Pattern.compile("(?i)pp|ppi|interacts[-_ ]with|in[-_ ]complex[-_ ]with|binds|physical");

    private Sif() {}

    static Optional<Layout> detect(Table table, InputFile file) {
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
        return Optional.of(new Layout("SIF", titled ? rows.get(0).line() + 1 : 1, false, row -> {
            if (row.size() == 2) {
                throw table.error(row, "expected a protein, a type such as pp, and its partners");
            }
            return IntStream.range(2, row.size())
                    .mapToObj(column -> isPhysical(row.cell(1))
                            ? Layout.Pair.of(table.name(row, 0), table.name(row, column), Double.NaN)
                            : Layout.Dropped.NOT_PHYSICAL.get(0))
                    .toList();
        }));
    }

    static boolean isPhysical(String type) {
        return !OTHER.matcher(type).matches();
    }
}
