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
record Layout(String description, long firstLine, boolean curated, List<String> unused, Function<Row, Entry> reader) {
    /** What a row turns out to be. */
    sealed interface Entry {}

    /** An interaction. Its strength is NaN if the row has none, and it is directed if the first brought down the second. */
    record Pair(String first, String second, double strength, boolean directed) implements Entry {}

    /** A pair with the taxon of each protein, which is 0 where unknown. */
    record InTaxa(Pair pair, int first, int second) implements Entry {}

    /**
     * A pair whose first is the label of a bait, which may not be the protein's name.
     *
     * @param aliases the row's columns with other names of the prey, which a bait may go by
     * @param condition from a column of its own, or empty
     */
    record Pulldown(Pair pair, Row row, List<Integer> aliases, String condition) implements Entry {}

    record Several(List<? extends Entry> entries) implements Entry {
        static final Entry NONE = new Several(List.of());
    }

    /** A row that gives no pair, under the words with which the summary counts it. */
    record Dropped(String count) implements Entry {
        static final Dropped NOT_PHYSICAL = new Dropped("dropped as not physical");
        static final Dropped NO_SCORE = new Dropped("pairs without a score dropped");
        static final Dropped ARTEFACT = new Dropped("contaminants and decoys dropped");
    }

    /** Works out what a table is. */
    static Layout of(Table table, InputFile file, NetworkOptions options) {
        if (!options.columns().isEmpty()) {
            return PlainTable.chosen(table, options);
        }
        Optional<Layout> known = known(table, file, options);
        if (known.isEmpty() && Fractions.areIn(table, Map.of())) {
            throw file.error(
                    "this is a table of proteins by fractions or samples, and no table of pairs." + " Give it with "
                            + Setting.PROFILES + ", or name the two columns of a pair with " + Setting.COLUMNS);
        }
        return known.orElseGet(() -> PlainTable.detect(table, options));
    }

    static Optional<Layout> known(Table table, InputFile file, NetworkOptions options) {
        return Mitab.detect(table)
                .or(() -> Exports.detect(table, file, options))
                .or(() -> Adjacency.detect(table, options))
                .or(() -> Exports.hippie(table, options))
                .or(() -> FoldChanges.find(table, options).map(FoldChanges::layout))
                .or(() -> Sif.detect(table, file, options))
                .or(() -> PlainTable.joined(table, options));
    }
}
