package org.pcipg.network.pairs;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.pcipg.io.InputException;
import org.pcipg.io.files.Columns;
import org.pcipg.io.files.Decimals;
import org.pcipg.io.files.InputFile;
import org.pcipg.io.files.Resources;
import org.pcipg.io.files.Row;
import org.pcipg.io.files.Setting;
import org.pcipg.io.files.Table;
import org.pcipg.network.Names;
import org.pcipg.network.NetworkOptions;
import org.pcipg.network.pairs.Layout.Entry;
import org.pcipg.network.pairs.Layout.Pair;

/** A table that a database or a program wrote. {@code exports.txt} has the headings of each format. */
record Exports(String format, Table table, Columns header, NetworkOptions options) {
    private static final List<String> PARTS =
            Resources.text(Exports.class, "exports.txt").lines().toList();
    private static final int BAKERS_YEAST = 559292;
    private static final Pattern EDGE_NAME = Pattern.compile("(.+?) \\((.*?)\\) (.+)");
    private static final Pattern STRING_ID = Pattern.compile("^(\\d{1,9})\\.(?=.)");

    static Optional<Layout> detect(Table table, Columns header, InputFile file, NetworkOptions options) {
        return Stream.of("BioGRID", "STRING", "BioPlex", "SAINT", "Cytoscape")
                .map(format -> new Exports(format, table, header, options))
                .filter(export ->
                        export.has("mark") && export.has("first") && export.has("second") && !export.has("never"))
                .findFirst()
                .map(export -> export.layout(file));
    }

    /** HIPPIE has no header. Each end has UniProt's entry names, which may be several or none, and then a gene's number. */
    static Optional<Layout> hippie(Table table, NetworkOptions options) {
        if (table.head().stream()
                .noneMatch(row -> row.size() == 6 && row.cell(5).startsWith("experiments:"))) {
            return Optional.empty();
        }
        Exports file = new Exports("HIPPIE", table, table.columns(any -> false), options);
        ScoreColumn score = ScoreColumn.of(table, file.header, 4, options);
        BiFunction<Row, Integer, String> end =
                (row, c) -> file.name(row, c, c + 1).split(",", -1)[0];
        return Optional.of(file.layout(
                "HIPPIE",
                score,
                row -> Pair.of(end.apply(row, 0), end.apply(row, 2), score.read(row))
                        .directed(options.directed())));
    }

    private int[] columns(String part) {
        String start = format + "." + part + " =";
        return PARTS.stream()
                .filter(line -> line.startsWith(start))
                .flatMap(line -> Stream.of(line.substring(start.length()).split(",", -1)))
                .mapToInt(header::headed)
                .filter(c -> c >= 0)
                .toArray();
    }

    private boolean has(String part) {
        return columns(part).length > 0;
    }

    private Layout layout(InputFile file) {
        int[] firsts = columns("first");
        int[] seconds = columns("second");
        ScoreColumn score = ScoreColumn.of(table, header, Columns.firstOf(columns("score")), options);
        String used = score.describe(header, firsts[0], seconds[0]);
        boolean directed = options.directed() || has("directed");
        Function<Row, Pair> pair = row -> Pair.of(name(row, firsts), name(row, seconds), score.read(row));
        if (format.equals("STRING")
                && header.header().size() == 3
                && file.name().matches(".*\\.protein\\.links\\.[^/]*")) {
            throw file.error(
                    "this is STRING's network of functional links. Use its protein.physical.links file, or take all links with "
                            + Setting.COLUMNS + " 1,2,3");
        }
        return switch (format) {
            case "BioGRID" -> layout("BioGRID, by symbol (yeast by systematic name)", score, biogrid(firsts, seconds));
            case "STRING" -> layout("STRING, " + used, score, pair.andThen(Exports::withoutTaxa));
            case "BioPlex" ->
                layout("BioPlex, " + used, score, row -> pair.apply(row).directed(directed));
            case "Cytoscape" -> layout("a Cytoscape edge table, " + used, score, row -> edge(row, firsts[0], score));
            default -> {
                Ends ends = new Ends(firsts[0], seconds[0], true, List.of(seconds[seconds.length - 1]));
                yield PlainTable.layout(format, table, header, ends, score, options);
            }
        };
    }

    /** In a table with STRING's functional channels, a link counts only if an experiment or a database supports it. */
    private Layout layout(String description, ScoreColumn score, Function<Row, Entry> reader) {
        int[] channels = has("functional") ? columns("physical") : new int[0];
        return new Layout(description, header.firstLine(), !format.equals("Cytoscape"), score.unused(header), row -> {
            if (header.hasHeader() && row.size() > header.header().size()) {
                throw table.error(row, "expected " + header.header().size() + " columns, and found " + row.size());
            }
            if (channels.length > 0 && Arrays.stream(channels).noneMatch(c -> Decimals.parse(row.cell(c)) > 0)) {
                return Layout.Dropped.NOT_PHYSICAL;
            }
            return score.isMissing(row) ? Layout.Dropped.NO_SCORE : List.of(reader.apply(row));
        });
    }

    /** Returns the first name that the columns have. */
    private String name(Row row, int... columns) {
        for (int column : columns) {
            if (!Row.isMissing(row.cell(column)) && !row.cell(column).equals("UNKNOWN")) {
                return table.name(row, column);
            }
        }
        return "";
    }

    /** Yeast goes by systematic names, as its curated lists do. BioGRID's scores have no common scale, and its interactor A is the bait. */
    private Function<Row, Entry> biogrid(int[] firsts, int[] seconds) {
        int type = columns("mark")[0];
        int system = Columns.firstOf(columns("method"));
        int[] organisms = columns("taxa");
        return row -> {
            String method = Names.fold(row.cell(system));
            if (!row.cell(type).equalsIgnoreCase("physical") || method.endsWith("-RNA")) {
                return Layout.Dropped.NOT_PHYSICAL.get(0);
            }
            int[] taxa = organisms.length < 2
                    ? new int[2]
                    : Arrays.stream(organisms).map(c -> taxon(row, c)).toArray();
            BiFunction<int[], Integer, String> end = (names, taxon) ->
                    taxon == BAKERS_YEAST ? name(row, names[names.length - 1], names[0]) : name(row, names);
            return Pair.of(end.apply(firsts, taxa[0]), end.apply(seconds, taxa[1]), Double.NaN)
                    .from(taxa[0], taxa[1])
                    .directed(method.startsWith("AFFINITY CAPTURE"));
        };
    }

    private int taxon(Row row, int column) {
        double taxon = Decimals.parse(row.cell(column));
        if (Double.isNaN(taxon)) {
            throw table.error(row, "the organism is " + InputException.quote(row.cell(column)) + ", not a number");
        }
        return (int) taxon;
    }

    /** STRING puts the taxon before each identifier. */
    private static Entry withoutTaxa(Pair pair) {
        Matcher a = STRING_ID.matcher(pair.first());
        Matcher b = STRING_ID.matcher(pair.second());
        if (!a.lookingAt() || !b.lookingAt()) {
            return pair;
        }
        return Pair.of(pair.first().substring(a.end()), pair.second().substring(b.end()), pair.strength())
                .from(Integer.parseInt(a.group(1)), Integer.parseInt(b.group(1)));
    }

    /** Cytoscape's edge table names each edge {@code A (type) B}. */
    private Entry edge(Row row, int column, ScoreColumn score) {
        Matcher edge = EDGE_NAME.matcher(table.name(row, column));
        if (!edge.matches()) {
            throw table.error(
                    row,
                    "expected an edge named as in 'A (pp) B', and found " + InputException.quote(row.cell(column)));
        }
        return Sif.isPhysical(edge.group(2))
                ? withoutTaxa(Pair.of(edge.group(1), edge.group(3), score.read(row)))
                : Layout.Dropped.NOT_PHYSICAL.get(0);
    }
}
