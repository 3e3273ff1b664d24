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
    private static final List<String> FORMATS = List.of("BioGRID", "STRING", "BioPlex", "SAINT", "Cytoscape");
    private static final int BAKERS_YEAST = 559292;
    private static final Pattern EDGE_NAME = Pattern.compile("(.+?) \\((.*?)\\) (.+)");
    private static final Pattern STRING_ID = Pattern.compile("^(\\d{1,9})\\.(?=.)");

    static Optional<Layout> detect(Table table, InputFile file, NetworkOptions options) {
        return table.headings()
                .flatMap(header -> FORMATS.stream().map(format -> new Exports(format, table, header, options)))
                .filter(one -> one.has("mark") && one.has("first") && one.has("second") && !one.has("never"))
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
        ScoreColumn score = ScoreColumn.of(file.header, 4, options);
        BiFunction<Row, Integer, String> end =
                (row, c) -> file.name(row, c, c + 1).split(",", -1)[0];
        Function<Row, Entry> pair =
                row -> new Pair(end.apply(row, 0), end.apply(row, 2), score.read(row), options.directed());
        return Optional.of(file.layout(file.format, score, pair));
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
        ScoreColumn score = ScoreColumn.of(header, Columns.firstOf(columns("score")), options);
        String used = score.describe(firsts[0], seconds[0]);
        boolean directed = format.equals("BioPlex") && (options.directed() || has("directed"));
        Function<Row, Pair> pair = row -> new Pair(name(row, firsts), name(row, seconds), score.read(row), directed);
        boolean functional = header.header().size() == 3 && file.name().matches(".*\\.protein\\.links\\.[^/]*");
        if (format.equals("STRING") && functional) {
            throw file.error("this is STRING's network of functional links. Use its protein.physical.links file,"
                    + " or take all links with " + Setting.COLUMNS + " 1,2,3");
        }
        return switch (format) {
            case "BioGRID" -> layout("BioGRID, by symbol (yeast by systematic name)", score, biogrid(firsts, seconds));
            case "STRING" -> layout("STRING, " + used, score, pair.andThen(Exports::withoutTaxa));
            case "BioPlex" -> layout("BioPlex, " + used, score, pair::apply);
            case "Cytoscape" -> layout("a Cytoscape edge table, " + used, score, row -> edge(row, firsts[0], score));
            default -> {
                Ends ends = new Ends(firsts[0], seconds[0], true, List.of(seconds[seconds.length - 1]));
                yield PlainTable.layout(format, ends, score, options);
            }
        };
    }

    /** In a table with STRING's functional channels, a link counts only if an experiment or a database supports it. */
    private Layout layout(String description, ScoreColumn score, Function<Row, Entry> reader) {
        int[] channels = has("functional") ? columns("physical") : new int[0];
        return new Layout(description, header.firstLine(), !format.equals("Cytoscape"), score.unused(), row -> {
            if (header.hasHeader() && row.size() > header.header().size()) {
                throw table.error(row, "expected " + header.header().size() + " columns, and found " + row.size());
            }
            if (channels.length > 0 && Arrays.stream(channels).noneMatch(c -> Decimals.parse(row.cell(c)) > 0)) {
                return Layout.Dropped.NOT_PHYSICAL;
            }
            return score.isMissing(row) ? Layout.Dropped.NO_SCORE : reader.apply(row);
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
                return Layout.Dropped.NOT_PHYSICAL;
            }
            int a = organisms.length < 2 ? 0 : taxon(row, organisms[0]);
            int b = organisms.length < 2 ? 0 : taxon(row, organisms[1]);
            String first = a == BAKERS_YEAST ? name(row, firsts[firsts.length - 1], firsts[0]) : name(row, firsts);
            String second = b == BAKERS_YEAST ? name(row, seconds[seconds.length - 1], seconds[0]) : name(row, seconds);
            return new Layout.InTaxa(new Pair(first, second, Double.NaN, method.startsWith("AFFINITY CAPTURE")), a, b);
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
        Pair bare = new Pair(pair.first().substring(a.end()), pair.second().substring(b.end()), pair.strength(), false);
        return new Layout.InTaxa(bare, Integer.parseInt(a.group(1)), Integer.parseInt(b.group(1)));
    }

    /** Cytoscape's edge table names each edge {@code A (type) B}. */
    private Entry edge(Row row, int column, ScoreColumn score) {
        Matcher edge = EDGE_NAME.matcher(table.name(row, column));
        if (!edge.matches()) {
            String found = InputException.quote(row.cell(column));
            throw table.error(row, "expected an edge named as in 'A (pp) B', and found " + found);
        }
        return Sif.isPhysical(edge.group(2))
                ? withoutTaxa(new Pair(edge.group(1), edge.group(3), score.read(row), false))
                : Layout.Dropped.NOT_PHYSICAL;
    }
}
