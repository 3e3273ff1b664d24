package org.pcipg.internal.input.pairs;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.pcipg.internal.base.io.Columns;
import org.pcipg.internal.base.io.Decimals;
import org.pcipg.internal.base.io.InputFile;
import org.pcipg.internal.base.io.Row;
import org.pcipg.internal.base.io.Setting;
import org.pcipg.internal.base.io.Table;
import org.pcipg.io.InputException;
import org.pcipg.network.Names;
import org.pcipg.network.NetworkOptions;

/** The tables that databases and programs write, each known by its header. */
final class Exports {
    private static final int BAKERS_YEAST = 559292;
    private static final String SCORE =
            "(combined|confidence|interaction|edge|stringdb|mist|mi)?(score|weight|strength|confidence|probability|prob)";
    private static final Pattern EDGE_NAME = Pattern.compile("(.+?) \\((.*?)\\) (.+)");
    private static final Pattern STRING_ID = Pattern.compile("^(\\d{1,9})\\.(?=.)");

    private final Table table;
    private final Columns header;
    private final NetworkOptions options;

    private Exports(Table table, Columns header, NetworkOptions options) {
        this.table = table;
        this.header = header;
        this.options = options;
    }

    static Optional<Layout> detect(Table table, Columns header, InputFile file, NetworkOptions options) {
        Exports exports = new Exports(table, header, options);
        if (header.has("officialsymbolinteractora", "officialsymbolinteractorb", "experimentalsystemtype")) {
            return Optional.of(exports.biogrid());
        }
        if (header.has("preferrednamea", "preferrednameb", "score")
                || header.has("(protein|node)1", "(protein|node)2", "combinedscore")) {
            if (header.header().size() == 3 && file.name().matches(".*\\.protein\\.links\\.[^/]*")) {
                throw file.error(
                        "this is STRING's network of functional links. Use its protein.physical.links file, or take all links with "
                                + Setting.COLUMNS + " 1,2,3");
            }
            return Optional.of(exports.string());
        }
        if (header.has("pint", "(symbol|gene)[a1]", "(symbol|gene)[b2]")
                || header.has("baitsymbol", "preysymbol", "baitgeneid")) {
            return Optional.of(exports.bioplex());
        }
        if (header.has("bait", "prey", "saintscore|avgp")) {
            return Optional.of(exports.saint());
        }
        return header.has("(shared)?name", "(shared)?interaction") && header.first("source|target") < 0
                ? Optional.of(exports.cytoscape())
                : Optional.empty();
    }

    /** HIPPIE has no header. Each end has UniProt's entry names, which may be several or none, and then a gene's number. */
    static Optional<Layout> hippie(Table table, NetworkOptions options) {
        if (table.head().stream()
                .noneMatch(row -> row.size() == 6 && row.cell(5).startsWith("experiments:"))) {
            return Optional.empty();
        }
        Exports file = new Exports(table, table.columns(any -> false), options);
        ScoreColumn score = ScoreColumn.of(table, file.header, 4, options);
        BiFunction<Row, Integer, String> end =
                (row, c) -> file.name(row, c, c + 1).split(",", -1)[0];
        return Optional.of(file.layout(
                "HIPPIE",
                true,
                score,
                row -> List.of(Layout.Pair.of(end.apply(row, 0), end.apply(row, 2), score.read(row))
                        .directed(options.directed()))));
    }

    private Layout layout(
            String description, boolean curated, ScoreColumn score, Function<Row, List<Layout.Entry>> reader) {
        return new Layout(description, header.firstLine(), curated, score.unused(header), row -> {
            if (!header.isData(row)) {
                return List.of();
            }
            if (header.hasHeader() && row.size() > header.header().size()) {
                throw table.error(row, "expected " + header.header().size() + " columns, and found " + row.size());
            }
            return score.isMissing(row) ? Layout.Dropped.NO_SCORE : reader.apply(row);
        });
    }

    private ScoreColumn score(String... patterns) {
        return ScoreColumn.of(table, header, header.first(patterns), options);
    }

    /** Returns the first of the columns that has a name. */
    private String name(Row row, int preferred, int other) {
        boolean missing =
                Row.isMissing(row.cell(preferred)) || row.cell(preferred).equals("UNKNOWN");
        return table.name(row, missing && other >= 0 ? other : preferred);
    }

    /** Yeast goes by systematic names, as its curated lists do. BioGRID's scores have no common scale, and its interactor A is the bait. */
    private Layout biogrid() {
        int type = header.first("experimentalsystemtype");
        int system = header.first("experimentalsystem");
        int[] symbols = header.all("officialsymbolinteractor[ab]");
        int[] systematic = {header.first("systematicnameinteractora"), header.first("systematicnameinteractorb")};
        int[] organisms = {header.first("organism(id)?interactora"), header.first("organism(id)?interactorb")};
        return layout("BioGRID, by symbol (yeast by systematic name)", true, score(), row -> {
            if (!row.cell(type).equalsIgnoreCase("physical")
                    || Names.fold(row.cell(system)).endsWith("-RNA")) {
                return Layout.Dropped.NOT_PHYSICAL;
            }
            int[] taxa =
                    Arrays.stream(organisms).map(column -> taxon(row, column)).toArray();
            IntFunction<String> end = i -> taxa[i] == BAKERS_YEAST
                    ? name(row, systematic[i], symbols[i])
                    : name(row, symbols[i], systematic[i]);
            return List.of(Layout.Pair.of(end.apply(0), end.apply(1), Double.NaN)
                    .from(taxa[0], taxa[1])
                    .directed(Names.fold(row.cell(system)).startsWith("AFFINITY CAPTURE")));
        });
    }

    private int taxon(Row row, int column) {
        double taxon = column < 0 ? 0 : Decimals.parse(row.cell(column));
        if (Double.isNaN(taxon)) {
            throw table.error(row, "the organism is " + InputException.quote(row.cell(column)) + ", not a number");
        }
        return (int) taxon;
    }

    private Layout string() {
        int first = header.first("preferrednamea|(protein|node)1");
        int second = header.first("preferrednameb|(protein|node)2");
        ScoreColumn score = score("combinedscore", "score");
        Predicate<Row> physical = stringEvidence();
        return layout(
                "STRING, " + score.describe(header, first, second),
                true,
                score,
                row -> physical.test(row)
                        ? List.of(stringPair(table.name(row, first), table.name(row, second), score.read(row)))
                        : Layout.Dropped.NOT_PHYSICAL);
    }

    /** In a table with STRING's functional channels, a link counts only if an experiment or a database supports it. */
    private Predicate<Row> stringEvidence() {
        int[] channels = header.all("(stringdb)?(experiment|database).*|[ed]score");
        boolean functional = header.has("(stringdb)?coexpression|ascore") && channels.length > 0;
        return row -> !functional || Arrays.stream(channels).anyMatch(column -> Decimals.parse(row.cell(column)) > 0);
    }

    /** STRING puts the taxon before each identifier. */
    private static Layout.Pair stringPair(String first, String second, double strength) {
        Matcher a = STRING_ID.matcher(first);
        Matcher b = STRING_ID.matcher(second);
        if (!a.lookingAt() || !b.lookingAt()) {
            return Layout.Pair.of(first, second, strength);
        }
        return Layout.Pair.of(first.substring(a.end()), second.substring(b.end()), strength)
                .from(Integer.parseInt(a.group(1)), Integer.parseInt(b.group(1)));
    }

    private Layout bioplex() {
        int first = header.first("baitsymbol|symbol[a1]", "gene[a1]");
        int second = header.first("preysymbol|symbol[b2]", "gene[b2]");
        int firstGene = header.first("baitgeneid|gene[a1]");
        int secondGene = header.first("preygeneid|gene[b2]");
        ScoreColumn score = score("pint", SCORE);
        boolean directed = options.directed() || header.has("baitsymbol");
        return layout(
                "BioPlex, " + score.describe(header, first, second),
                true,
                score,
                row -> List.of(
                        Layout.Pair.of(name(row, first, firstGene), name(row, second, secondGene), score.read(row))
                                .directed(directed)));
    }

    private Layout saint() {
        Ends ends =
                new Ends(header.first("bait"), header.first("preygene", "prey"), true, List.of(header.first("prey")));
        return PlainTable.layout("SAINT", table, header, ends, score("saintscore", "avgp"), options);
    }

    /** Cytoscape's edge table names each edge {@code A (type) B}. */
    private Layout cytoscape() {
        int column = header.first("name", "sharedname");
        ScoreColumn score = score(SCORE);
        Predicate<Row> physical = stringEvidence();
        boolean fromString = header.has("stringdb.*");
        return layout("a Cytoscape edge table, " + score.describe(header, column), false, score, row -> {
            Matcher edge = EDGE_NAME.matcher(table.name(row, column));
            if (!edge.matches()) {
                throw table.error(
                        row,
                        "expected an edge named as in 'A (pp) B', and found " + InputException.quote(row.cell(column)));
            }
            if (!Sif.isPhysical(edge.group(2)) || !physical.test(row)) {
                return Layout.Dropped.NOT_PHYSICAL;
            }
            return List.of(
                    fromString
                            ? stringPair(edge.group(1), edge.group(3), score.read(row))
                            : Layout.Pair.of(edge.group(1), edge.group(3), score.read(row)));
        });
    }
}
