package org.pcipg.network.pairs;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.pcipg.io.files.Columns;
import org.pcipg.io.files.InputFile;
import org.pcipg.io.files.Role;
import org.pcipg.io.files.Row;
import org.pcipg.io.files.Table;
import org.pcipg.network.Names;
import org.pcipg.network.NetworkOptions;

/**
 * A table of pairs that were folded or cross-linked. Unlike a network it keeps the pairs that scored 0.
 */
public record ContactTable(String description, boolean crossLinks, List<Pair> pairs) {
    private static final Set<String> YES = Set.of("1", "YES", "TRUE");

    /** Two proteins, and the chance that they touch. */
    public record Pair(String first, String second, double chance, boolean paralogues) {}

    public static ContactTable read(InputFile file) throws IOException {
        Table table = EdgeTables.open(file);
        if (table.head().stream().allMatch(row -> row.isComment() || row.size() < 1)) {
            throw file.error("the table is empty");
        }
        Layout layout = Layout.of(table, file, NetworkOptions.DEFAULT);
        Columns columns = table.headings()
                .filter(header -> header.firstLine() == layout.firstLine())
                .findFirst()
                .orElseGet(() -> table.columns(Ends::areNamed));
        int score = Columns.firstOf(columns.where(c -> layout.description().contains("strength " + columns.label(c))));
        if (columns.is(score, Role.DATABASE)) {
            throw file.error("column " + columns.label(score) + " comes from a database of interactions, and says"
                    + " nothing of a structure. Contacts need a predictor's score, such as ipTM");
        }
        int paralogy = columns.first(Role.PARALOGY);
        ContactScale scale = ContactScale.of(columns, score);
        List<Pair> pairs = new ArrayList<>();
        table.rows().filter(columns::isData).forEach(row -> {
            for (Layout.Pair pair : pairsIn(layout.reader().apply(row)).toList()) {
                if (isProtein(pair.first()) && isProtein(pair.second())) {
                    boolean paralogues = YES.contains(Names.fold(row.cell(paralogy)));
                    pairs.add(new Pair(
                            Labels.leading(pair.first()),
                            Labels.leading(pair.second()),
                            scale.chance(pair.strength()),
                            paralogues));
                }
            }
        });
        return new ContactTable(layout.description(), columns.has(Role.CROSS_LINK), pairs);
    }

    private static Stream<Layout.Pair> pairsIn(Layout.Entry entry) {
        if (entry instanceof Layout.Several several) {
            return several.entries().stream().flatMap(ContactTable::pairsIn);
        } else if (entry instanceof Layout.InTaxa taxa) {
            return Stream.of(taxa.pair());
        } else if (entry instanceof Layout.Pulldown pulldown) {
            return Stream.of(pulldown.pair());
        }
        return entry instanceof Layout.Pair pair ? Stream.of(pair) : Stream.empty();
    }

    private static boolean isProtein(String label) {
        return !Row.isMissing(label) && !Labels.isArtefact(label);
    }
}
