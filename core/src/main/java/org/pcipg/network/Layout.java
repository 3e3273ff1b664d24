package org.pcipg.network;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.pcipg.io.InputFile;
import org.pcipg.io.Row;
import org.pcipg.io.Table;

/**
 * How one file's rows hold pairs.
 *
 * @param description the format and the columns used, for the user
 * @param firstLine the line on which the data starts
 * @param curated whether the names come from a database, where a difference in letter case is meant
 */
record Layout(String description, long firstLine, boolean curated, Function<Row, List<Entry>> reader) {
    /** What a row turns out to be. */
    sealed interface Entry permits Pair, Dropped {}

    /**
     * An interaction.
     *
     * @param strength NaN if the row has none
     * @param taxa of each protein, 0 where unknown
     * @param directed whether the first brought down the second
     * @param bait whether the first is a bait's label, which may not be the protein's name
     * @param alias another name for the second, which a bait may go by
     */
    record Pair(
            String first,
            String second,
            double strength,
            List<Integer> taxa,
            boolean directed,
            boolean bait,
            String alias)
            implements Entry {
        private static final List<Integer> UNKNOWN = List.of(0, 0);

        static Pair of(String first, String second, double strength) {
            return new Pair(first, second, strength, UNKNOWN, false, false, "");
        }

        Pair from(int firstTaxon, int secondTaxon) {
            return new Pair(first, second, strength, List.of(firstTaxon, secondTaxon), directed, bait, alias);
        }

        Pair directed(boolean known) {
            return new Pair(first, second, strength, taxa, known, bait, alias);
        }

        Pair pulledDown(String preyAlias) {
            return new Pair(first, second, strength, taxa, true, true, preyAlias);
        }
    }

    /** A row that is no physical interaction between two proteins, and why. */
    record Dropped(String reason) implements Entry {
        static final List<Entry> NOT_PHYSICAL = List.of(new Dropped("not physical"));
    }

    /** Works out what a table is. */
    static Layout of(Table table, InputFile file, NetworkOptions options) {
        if (!options.columns().isEmpty()) {
            return PlainTable.chosen(table, options);
        }
        return known(table, file, options).orElseGet(() -> PlainTable.detect(table, options));
    }

    static Optional<Layout> known(Table table, InputFile file, NetworkOptions options) {
        return Mitab.detect(table)
                .or(() -> table.headings()
                        .flatMap(header -> Exports.detect(table, header, file, options).stream())
                        .findFirst())
                .or(() -> Sif.detect(table, file));
    }
}
