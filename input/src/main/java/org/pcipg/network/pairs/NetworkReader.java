package org.pcipg.network.pairs;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.pcipg.graph.Graph;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;
import org.pcipg.io.files.Columns;
import org.pcipg.io.files.Decimals;
import org.pcipg.io.files.Examples;
import org.pcipg.io.files.InputFile;
import org.pcipg.io.files.Row;
import org.pcipg.io.files.Setting;
import org.pcipg.io.files.Table;
import org.pcipg.network.Network;
import org.pcipg.network.NetworkFile;
import org.pcipg.network.NetworkOptions;
import org.pcipg.network.NetworkOptions.LetterCase;

/** Reads tables of pairs, in whichever layout they have. */
public final class NetworkReader {
    public static final String NO_SHARED_PROTEIN =
            "no two of its pairs share a protein. Do its columns give two names for one protein, as a table of identifiers does?";

    private static final int SPECIES_OF_YEAST = 4932;
    private static final int STRAIN_OF_YEAST = 559292;
    private static final String FOREIGN = "dropped as other organisms'";
    private static final int SHOWN = 20;

    private final NetworkOptions options;
    private final Layout layout;
    private final Set<Integer> chosen;
    /** Makes the pairs of a taxon. Those of the chosen taxa, and those of none, are together under 0. */
    private final Function<Integer, Pairs> fresh;

    private final Map<Integer, Pairs> byTaxon = new TreeMap<>();

    private final Map<String, Integer> counts = new LinkedHashMap<>();

    private NetworkReader(NetworkOptions options, Layout layout) {
        this.options = options;
        this.layout = layout;
        chosen = options.taxa().stream().map(NetworkReader::species).collect(toSet());
        boolean trusted = layout.curated() && options.letterCase() == LetterCase.ASK;
        fresh = taxon -> new Pairs(trusted ? LetterCase.KEEP : options.letterCase(), options.minScore());
    }

    public static List<NetworkFile> read(List<Path> paths, NetworkOptions options) {
        List<NetworkFile> files = new ArrayList<>();
        List<NetworkOptions> applied = new ArrayList<>();
        Deque<String> baits = new ArrayDeque<>(options.enrichment().baits());
        for (Path path : paths) {
            files.add(InputFile.read(path, file -> {
                Table table = EdgeTables.open(file);
                NetworkOptions own = paths.size() == 1 ? options : suited(options, file, table);
                applied.add(own);
                boolean named = !baits.isEmpty() && FoldChanges.find(table, own).isPresent();
                own = own.withEnrichment(own.enrichment().withBaits(named ? List.of(baits.remove()) : List.of()));
                return read(file, table, own.withDirected(options.isDirected(path)));
            }));
        }
        String all = files.stream().map(NetworkFile::name).collect(joining(", "));
        if (applied.stream().noneMatch(own -> own.columns().equals(options.columns()))) {
            throw new InputException(all + ": no plain table has the columns " + String.join(", ", options.columns()));
        }
        if (!baits.isEmpty() || (files.size() > 1 && files.stream().anyMatch(file -> isUnnamed(file.network())))) {
            throw new InputException(
                    all + ": give " + Setting.BAIT + " once for each table of fold changes, in their order");
        }
        if (options.minScore() > 0 && files.stream().noneMatch(NetworkFile::scored)) {
            throw new InputException(all + ": no score column was found, so " + Setting.MIN_SCORE
                    + " has nothing to apply to. Name the scores with " + Setting.COLUMNS);
        }
        return files;
    }

    private static boolean isUnnamed(Network network) {
        return network.directed() && network.names().list().contains(FoldChanges.UNNAMED);
    }

    private static NetworkOptions suited(NetworkOptions options, InputFile file, Table table) {
        Optional<Columns> named = PlainTable.withHeadings(table, options);
        if (named.isPresent() && !PlainTable.headings(options).isEmpty()) {
            return options;
        }
        NetworkOptions own = options.withColumns(List.of());
        if (Layout.known(table, file, own).isPresent()) {
            return own.withScale(Double.NaN);
        }
        boolean large = table.head().stream()
                .anyMatch(row -> row.cells().stream().skip(2).anyMatch(cell -> Decimals.parse(cell) > 1));
        int width = named.map(Columns::width).orElse(0);
        boolean fits = named.isPresent() && options.columns().stream().allMatch(c -> Integer.parseInt(c) <= width);
        return (fits ? options : own).withScale(large ? options.scale() : Double.NaN);
    }

    /** Whether a table has profiles, and is in no known format of networks. */
    public static boolean isMatrix(InputFile file, Table table, NetworkOptions options) {
        return Layout.known(table, file, options).isEmpty() && Fractions.areIn(table, options.roles());
    }

    public static NetworkFile read(InputFile file, Table table, NetworkOptions options) throws IOException {
        if (table.head().stream().allMatch(Row::isComment)) {
            throw file.error("the network is empty");
        }
        if (table.head().stream().allMatch(row -> row.size() == 1)) {
            throw file.error(
                    "each line has one cell, and a pair needs two, split by tabs, semicolons, commas or spaces."
                            + " If these are the preys of a pull-down, put the bait before each");
        }
        NetworkReader reader = new NetworkReader(options, Layout.of(table, file, options));
        reader.collect(table);
        return reader.result(file);
    }

    private void collect(Table table) {
        List<Row> above = table.head().stream()
                .takeWhile(row -> row.line() < layout.firstLine())
                .toList();
        List<String> header =
                above.isEmpty() ? List.of() : above.get(above.size() - 1).cells();
        Predicate<Row> data = row -> row.line() >= layout.firstLine()
                && !row.isComment()
                && !row.cells().equals(header);
        table.forEach(row -> data.test(row) ? layout.reader().apply(row) : Layout.Several.NONE, (row, entry) -> {
            try {
                take(entry);
            } catch (InputException e) {
                throw table.error(row, String.valueOf(e.getMessage()));
            }
        });
    }

    private void take(Layout.Entry entry) {
        if (entry instanceof Layout.Pair pair) {
            pairs(0).add(pair);
        } else if (entry instanceof Layout.Pulldown pulldown) {
            pairs(0).add(pulldown);
        } else if (entry instanceof Layout.Several several) {
            several.entries().forEach(this::take);
        } else if (entry instanceof Layout.InTaxa taxa && isWanted(species(taxa.first()), species(taxa.second()))) {
            pairs(chosen.isEmpty() ? species(taxa.first()) : 0).add(taxa.pair());
        } else {
            counts.merge(entry instanceof Layout.Dropped dropped ? dropped.count() : FOREIGN, 1, Integer::sum);
        }
    }

    private boolean isWanted(int one, int other) {
        return chosen.isEmpty() ? one == other : one + other == 0 || (chosen.contains(one) && chosen.contains(other));
    }

    private Pairs pairs(int taxon) {
        return byTaxon.computeIfAbsent(taxon, fresh);
    }

    private NetworkFile result(InputFile file) throws IOException {

        int taxon = byTaxon.keySet().stream()
                .max(Comparator.comparing(t -> pairs(t).kept))
                .orElse(0);
        Pairs pairs = pairs(taxon);
        byTaxon.values().stream()
                .filter(other -> other != pairs && other.kept > 0)
                .forEach(other -> counts.merge(FOREIGN, other.kept, Integer::sum));
        Source source = file.source("network");
        Network network;
        try {
            network = pairs.build(source, options.identifiers()).identifiedBy(options.identifiers());
        } catch (InputException e) {
            throw new InputException(file.name() + ": " + e.getMessage() + counted(pairs), e);
        }
        List<String> conditions = new ArrayList<>(network.conditions().keySet());
        conditions.remove("");
        String summary = layout.description() + (layout.firstLine() > 2 ? ", from line " + layout.firstLine() : "")
                + (taxon > 0 ? ", taxon " + taxon : "") + ": " + network.size() + " proteins, "
                + network.edgeCount() + " pairs" + (network.weighted() ? " with strengths" : " without strengths")
                + counted(pairs)
                + some("; conditions: ", conditions)
                + some("; baits met under another name: ", pairs.aliasedBaits())
                + some("; columns not used: ", layout.unused());
        return new NetworkFile(
                file.name(), network, summary, warnings(network, pairs), pairs.baitCount(), pairs.scored);
    }

    /** Whether a table is in a format that only networks come in, or has headings for the two ends of a pair. */
    public static boolean isOne(InputFile file, Table table, NetworkOptions options) {
        return Layout.known(table, file, options).isPresent() || Ends.areHeaded(table.columns(Ends::areNamed));
    }

    /** Databases differ on whether baker's yeast is the species or its reference strain. */
    private static int species(int taxon) {
        return taxon == STRAIN_OF_YEAST ? SPECIES_OF_YEAST : taxon;
    }

    private String counted(Pairs pairs) {
        pairs.counts.forEach((what, count) -> counts.merge(what, count, Integer::sum));
        return counts.entrySet().stream()
                .map(count -> "; " + count.getKey() + ": " + count.getValue())
                .collect(joining());
    }

    private static String some(String title, Collection<String> names) {
        return names.isEmpty() ? "" : title + Examples.first(SHOWN, names);
    }

    private List<String> warnings(Network network, Pairs pairs) {
        List<String> warnings = new ArrayList<>();
        List<String> dates =
                network.names().list().stream().filter(Labels::isDate).toList();
        warnings.add(
                some("these names look like dates that a spreadsheet made of genes such as SEPT2 or OCT1: ", dates));
        Set<String> lonely = pairs.lonelyBaits();
        lonely.removeIf(bait -> isPrey(network, network.names().find(bait)) || bait.equals(FoldChanges.UNNAMED));
        String advice = "If one is a prey under another name, join the two with " + Setting.IDENTIFIERS;
        warnings.add(some("these baits meet no prey. " + advice + ": ", lonely));
        if (isUnnamed(network)) {
            warnings.add("the table does not say whose pull-down it is. Name the protein with " + Setting.BAIT);
        }
        if (options.minScore() > 0 && !pairs.scored) {
            warnings.add("no score column was found, so " + Setting.MIN_SCORE + " does not apply to this file");
        }
        if (network.edgeCount() > 1 && network.size() == 2 * network.edgeCount()) {
            warnings.add(NO_SHARED_PROTEIN);
        }
        warnings.removeIf(String::isEmpty);
        return List.copyOf(warnings);
    }

    /** Identifiers may have joined a bait to a prey. */
    private static boolean isPrey(Network network, int protein) {
        Graph graph = network.graph();
        IntStream arcs = protein < 0 ? IntStream.empty() : IntStream.range(graph.start(protein), graph.end(protein));
        return arcs.anyMatch(arc -> network.pulledDown(graph.arc(graph.target(arc), protein)));
    }
}
