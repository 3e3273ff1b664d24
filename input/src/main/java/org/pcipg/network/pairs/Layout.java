package org.pcipg.network.pairs;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.pcipg.io.files.InputFile;
import org.pcipg.io.files.Row;
import org.pcipg.io.files.Setting;
import org.pcipg.io.files.Table;
import org.pcipg.network.NetworkOptions;

/**
 * How one file's rows hold pairs.
 *
 * @param description the format and the columns used, for the user
 * @param firstLine the line on which the data starts
 * @param curated whether the names come from a database, where a difference in letter case is meant
 * @param unused the columns of scores that are not read
 */
record Layout(
        String description, long firstLine, boolean curated, List<String> unused, Function<Row, List<Entry>> reader) {
    /** What a row turns out to be. */
    sealed interface Entry permits Pair, Dropped {}

    /**
     * What a table says of a pull-down, whose bait has a label that may not be the protein's name.
     *
     * @param aliases the row's columns with other names of the prey, which a bait may go by
     * @param condition from a column of its own, or empty
     */
    record Pulldown(Row row, List<Integer> aliases, String condition) {}

    /**
     * An interaction.
     *
     * @param strength NaN if the row has none
     * @param firstTaxon 0 where unknown
     * @param directed whether the first brought down the second
     */
    record Pair(
            String first,
            String second,
            double strength,
            int firstTaxon,
            int secondTaxon,
            boolean directed,
            Optional<Pulldown> pulldown)
            implements Entry {
        static Pair of(String first, String second, double strength) {
            return new Pair(first, second, strength, 0, 0, false, Optional.empty());
        }

        Pair from(int firstTaxon, int secondTaxon) {
            return new Pair(first, second, strength, firstTaxon, secondTaxon, directed, pulldown);
        }

        Pair directed(boolean known) {
            return known == directed
                    ? this
                    : new Pair(first, second, strength, firstTaxon, secondTaxon, known, pulldown);
        }

        Pair pulledDown(Pulldown how) {
            return new Pair(first, second, strength, firstTaxon, secondTaxon, true, Optional.of(how));
        }
    }

    /** A row that gives no pair, under the words with which the summary counts it. */
    record Dropped(String count) implements Entry {
        static final List<Entry> NOT_PHYSICAL = as("not physical");
        static final List<Entry> NO_SCORE = List.of(new Dropped("pairs without a score dropped"));
        static final List<Entry> ARTEFACT = List.of(new Dropped("contaminants and decoys dropped"));

        static List<Entry> as(String reason) {
            return List.of(new Dropped("dropped as " + reason));
        }
    }

    /** Works out what a table is. */
    static Layout of(Table table, InputFile file, NetworkOptions options) {
        if (!options.columns().isEmpty()) {
            return PlainTable.chosen(table, options);
        }
        return known(table, file, options).orElseGet(() -> {
            if (Fractions.areIn(table, Map.of())) {
                throw file.error(
                        "this is a table of proteins by fractions or samples, and no table of pairs. Give it with "
                                + Setting.PROFILES + ", or name the two columns of a pair with " + Setting.COLUMNS);
            }
            return PlainTable.detect(table, options);
        });
    }

    static Optional<Layout> known(Table table, InputFile file, NetworkOptions options) {
        return Mitab.detect(table)
                .or(() -> table.headings()
                        .flatMap(header -> Exports.detect(table, header, file, options).stream())
                        .findFirst())
                .or(() -> Adjacency.detect(table, options))
                .or(() -> Exports.hippie(table, options))
                .or(() -> FoldChanges.find(table, options).map(FoldChanges::layout))
                .or(() -> Sif.detect(table, file, options))
                .or(() -> PlainTable.joined(table, options));
    }
}
