package org.pcipg.network.pairs;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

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
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pcipg.graph.Graph;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;
import org.pcipg.io.files.Columns;
import org.pcipg.io.files.Decimals;
import org.pcipg.io.files.InputFile;
import org.pcipg.io.files.Row;
import org.pcipg.io.files.Setting;
import org.pcipg.io.files.Table;
import org.pcipg.network.Network;
import org.pcipg.network.NetworkFile;
import org.pcipg.network.NetworkOptions;

/** Reads tables of pairs, in whichever layout they have. */
public final class NetworkReader {
    public static final String NO_SHARED_PROTEIN =
            "no two of its pairs share a protein. Do its columns give two names for one protein, as a table of identifiers does?";

    private static final int SPECIES_OF_YEAST = 4932;
    private static final int STRAIN_OF_YEAST = 559292;
    private static final int SHOWN = 20;

    private NetworkReader() {}

    public static List<NetworkFile> read(List<Path> paths, NetworkOptions options) {
        List<NetworkFile> files = new ArrayList<>();
        List<NetworkOptions> applied = new ArrayList<>();
        Deque<String> baits = new ArrayDeque<>(options.enrichment().baits());
        for (Path path : paths) {
            files.add(InputFile.read(path, file -> {
                Table table = open(file);
                NetworkOptions own = paths.size() == 1 ? options : suited(options, file, table);
                applied.add(own);
                if (!baits.isEmpty() && FoldChanges.find(table, own).isPresent()) {
                    own = own.withEnrichment(own.enrichment().withBaits(List.of(baits.remove())));
                } else {
                    own = own.withEnrichment(own.enrichment().withBaits(List.of()));
                }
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
        boolean fits = named.isPresent()
                && options.columns().stream()
                        .allMatch(number ->
                                Integer.parseInt(number) <= named.get().width());
        return (fits ? options : own).withScale(large ? options.scale() : Double.NaN);
    }

    /** Whether a table has profiles, and is in no known format of networks. */
    public static boolean isMatrix(InputFile file, Table table, NetworkOptions options) {
        return Layout.known(table, file, options).isEmpty() && Fractions.areIn(table, options.roles());
    }

    /** Opens a file as a table. GraphML and networkx's edge lists become one. */
    public static Table open(InputFile file) throws IOException {
        return EdgeTables.open(file);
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
        Layout layout = Layout.of(table, file, options);
        Map<String, Integer> counts = new LinkedHashMap<>();
        Map<Integer, Pairs> byTaxon = collect(table, layout, options, counts);
        int taxon = byTaxon.keySet().stream()
                .max(Comparator.comparingInt(t -> requireNonNull(byTaxon.get(t)).size()))
                .orElse(0);
        Pairs pairs = byTaxon.getOrDefault(taxon, new Pairs(options.letterCase(), 0));
        byTaxon.values().stream()
                .filter(other -> other != pairs && other.size() > 0)
                .forEach(other -> counts.merge("dropped as other organisms'", other.size(), Integer::sum));
        Source source = file.source("network");
        Network network;
        try {
            network = pairs.build(source, options.identifiers()).identifiedBy(options.identifiers());
        } catch (InputException e) {
            throw new InputException(file.name() + ": " + e.getMessage() + listed(counts, pairs), e);
        }
        String summary = layout.description() + (layout.firstLine() > 2 ? ", from line " + layout.firstLine() : "")
                + (taxon > 0 ? ", taxon " + taxon : "") + ": " + network.size() + " proteins, "
                + network.edgeCount() + " pairs" + (network.weighted() ? " with strengths" : " without strengths")
                + listed(counts, pairs)
                + some(
                        "; conditions: ",
                        network.conditions().keySet().stream()
                                .filter(name -> !name.isEmpty())
                                .toList())
                + some("; baits met under another name: ", pairs.aliasedBaits())
                + some("; columns not used: ", layout.unused());
        return new NetworkFile(
                file.name(), network, summary, warnings(network, pairs, options), pairs.baitCount(), pairs.scored());
    }

    /** Whether a table is in a format that only networks come in, or has headings for the two ends of a pair. */
    public static boolean isOne(InputFile file, Table table, NetworkOptions options) {
        return Layout.known(table, file, options).isPresent() || Ends.areHeaded(table.columns(Ends::areNamed));
    }

    /** Returns the pairs by taxon. Those of the chosen taxa, and those of none, are together under 0. */
    private static Map<Integer, Pairs> collect(
            Table table, Layout layout, NetworkOptions options, Map<String, Integer> counts) {
        boolean trusted = layout.curated() && options.letterCase() == NetworkOptions.LetterCase.ASK;
        NetworkOptions.LetterCase letterCase = trusted ? NetworkOptions.LetterCase.KEEP : options.letterCase();
        Set<Integer> chosen =
                options.taxa().stream().map(NetworkReader::species).collect(Collectors.toSet());
        Map<Integer, Pairs> byTaxon = new TreeMap<>();
        Function<Integer, Pairs> fresh = taxon -> new Pairs(letterCase, options.minScore());
        List<String> header = table.head().stream()
                .filter(row -> row.line() < layout.firstLine())
                .reduce((first, last) -> last)
                .map(Row::cells)
                .orElse(List.of());
        Function<Row, List<Layout.Entry>> reader = row -> row.line() < layout.firstLine()
                        || row.isComment()
                        || row.cells().equals(header)
                ? List.of()
                : layout.reader().apply(row);
        table.forEach(reader, (row, entries) -> {
            for (Layout.Entry entry : entries) {
                if (!(entry instanceof Layout.Pair pair)) {
                    counts.merge(((Layout.Dropped) entry).count(), 1, Integer::sum);
                    continue;
                }
                int first = species(pair.firstTaxon());
                int second = species(pair.secondTaxon());
                if (chosen.isEmpty()
                        ? first != second
                        : first + second > 0 && !(chosen.contains(first) && chosen.contains(second))) {
                    counts.merge("dropped as other organisms'", 1, Integer::sum);
                    continue;
                }
                try {
                    byTaxon.computeIfAbsent(chosen.isEmpty() ? first : 0, fresh).add(pair);
                } catch (InputException e) {
                    throw table.error(row, String.valueOf(e.getMessage()));
                }
            }
        });
        return byTaxon;
    }

    /** Databases differ on whether baker's yeast is the species or its reference strain. */
    private static int species(int taxon) {
        return taxon == STRAIN_OF_YEAST ? SPECIES_OF_YEAST : taxon;
    }

    private static String listed(Map<String, Integer> ofRows, Pairs pairs) {
        Map<String, Integer> counts = new LinkedHashMap<>(ofRows);
        pairs.counts().forEach((what, count) -> counts.merge(what, count, Integer::sum));
        return counts.entrySet().stream()
                .map(count -> "; " + count.getKey() + ": " + count.getValue())
                .collect(joining());
    }

    private static String some(String title, Collection<String> names) {
        return names.isEmpty()
                ? ""
                : names.stream().limit(SHOWN).collect(joining(", ", title, names.size() > SHOWN ? ", ..." : ""));
    }

    private static List<String> warnings(Network network, Pairs pairs, NetworkOptions options) {
        List<String> warnings = new ArrayList<>();
        warnings.add(some(
                "these names look like dates that a spreadsheet made of genes such as SEPT2 or OCT1: ",
                network.names().list().stream().filter(Labels::isDate).toList()));
        warnings.add(some(
                "these baits meet no prey. If one is a prey under another name, join the two with "
                        + Setting.IDENTIFIERS + ": ",
                pairs.lonelyBaits().stream()
                        .filter(bait -> !isPrey(network, bait) && !bait.equals(FoldChanges.UNNAMED))
                        .toList()));
        if (isUnnamed(network)) {
            warnings.add("the table does not say whose pull-down it is. Name the protein with " + Setting.BAIT);
        }
        if (options.minScore() > 0 && !pairs.scored()) {
            warnings.add("no score column was found, so " + Setting.MIN_SCORE + " does not apply to this file");
        }
        if (network.edgeCount() > 1 && network.size() == 2 * network.edgeCount()) {
            warnings.add(NO_SHARED_PROTEIN);
        }
        warnings.removeIf(String::isEmpty);
        return List.copyOf(warnings);
    }

    /** Identifiers may have joined a bait to a prey. */
    private static boolean isPrey(Network network, String bait) {
        int protein = network.names().find(bait);
        Graph graph = network.graph();
        return protein >= 0
                && IntStream.range(graph.start(protein), graph.end(protein))
                        .anyMatch(arc -> network.pulledDown(graph.arc(graph.target(arc), protein)));
    }
}
