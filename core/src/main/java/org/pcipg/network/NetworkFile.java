package org.pcipg.network;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.pcipg.io.InputException;
import org.pcipg.io.InputFile;
import org.pcipg.io.Row;
import org.pcipg.io.Source;
import org.pcipg.io.Table;

/**
 * A network as it was read from a file.
 *
 * @param summary one line on what was understood, merged and dropped
 * @param warnings what the user should look at
 * @param baits how many different proteins were baits; 0 if the file does not say
 */
public record NetworkFile(String name, Network network, String summary, List<String> warnings, int baits) {
    /** With fewer, nothing tells a bait's complexes apart. */
    public static final int FEWEST_BAITS = 3;

    private static final int SPECIES_OF_YEAST = 4932;
    private static final int STRAIN_OF_YEAST = 559292;

    public static NetworkFile read(Path path, NetworkOptions options) {
        return InputFile.read(path, file -> read(file, new Table(file), options));
    }

    public static NetworkFile read(InputFile file, Table table, NetworkOptions options) throws IOException {
        if (table.head().stream().allMatch(Row::isComment)) {
            throw file.error("the network is empty");
        }
        Layout layout = Layout.of(table, file, options);
        Map<String, Integer> counts = new LinkedHashMap<>();
        Map<Integer, Pairs> byTaxon = collect(table, layout, options, counts);
        int taxon = byTaxon.keySet().stream()
                .max(Comparator.comparingInt(t -> requireNonNull(byTaxon.get(t)).size()))
                .orElse(0);
        Pairs pairs = byTaxon.getOrDefault(taxon, new Pairs(options.letterCase()));
        byTaxon.values().stream()
                .filter(other -> other != pairs && other.size() > 0)
                .forEach(other -> counts.merge("dropped as other organisms'", other.size(), Integer::sum));
        Source source = file.source("network");
        try {
            Network network = pairs.build(source).identifiedBy(options.identifiers());
            counts.putAll(pairs.counts());
            String summary = layout.description() + (layout.firstLine() > 2 ? ", from line " + layout.firstLine() : "")
                    + (taxon > 0 ? ", taxon " + taxon : "") + ": " + network.size() + " proteins, "
                    + network.edgeCount() + " pairs" + (network.weighted() ? " with strengths" : " without strengths")
                    + listed(counts);
            return new NetworkFile(file.name(), network, summary, warnings(network), pairs.baitCount());
        } catch (InputException e) {
            counts.putAll(pairs.counts());
            throw new InputException(file.name() + ": " + e.getMessage() + listed(counts), e);
        }
    }

    /** Whether a table is in one of the formats that only networks come in. */
    public static boolean isOne(InputFile file, Table table, NetworkOptions options) {
        return Layout.known(table, file, options).isPresent();
    }

    /** Returns the pairs by taxon. Those of the chosen taxa, and those of none, are together under 0. */
    private static Map<Integer, Pairs> collect(
            Table table, Layout layout, NetworkOptions options, Map<String, Integer> counts) {
        boolean trusted = layout.curated() && options.letterCase() == NetworkOptions.LetterCase.ASK;
        Set<Integer> chosen = options.taxa().stream().map(NetworkFile::species).collect(Collectors.toSet());
        Map<Integer, Pairs> byTaxon = new TreeMap<>();
        Row header = table.head().stream()
                .filter(row -> row.line() < layout.firstLine())
                .reduce((first, last) -> last)
                .orElse(new Row(0, List.of()));
        for (Row row = table.next(); row != null; row = table.next()) {
            if (row.line() < layout.firstLine()
                    || row.isComment()
                    || row.cells().equals(header.cells())) {
                continue;
            }
            for (Layout.Entry entry : layout.reader().apply(row)) {
                if (!(entry instanceof Layout.Pair pair)) {
                    counts.merge("dropped as " + ((Layout.Dropped) entry).reason(), 1, Integer::sum);
                    continue;
                }
                int first = species(pair.taxa().get(0));
                int second = species(pair.taxa().get(1));
                if (chosen.isEmpty()
                        ? first != second
                        : first + second > 0 && !(chosen.contains(first) && chosen.contains(second))) {
                    counts.merge("dropped as other organisms'", 1, Integer::sum);
                    continue;
                }
                try {
                    byTaxon.computeIfAbsent(
                                    chosen.isEmpty() ? first : 0,
                                    taxon -> new Pairs(trusted ? NetworkOptions.LetterCase.KEEP : options.letterCase()))
                            .add(pair, options.minScore());
                } catch (InputException e) {
                    throw table.error(row, String.valueOf(e.getMessage()));
                }
            }
        }
        return byTaxon;
    }

    /** Databases differ on whether baker's yeast is the species or its reference strain. */
    private static int species(int taxon) {
        return taxon == STRAIN_OF_YEAST ? SPECIES_OF_YEAST : taxon;
    }

    private static String listed(Map<String, Integer> counts) {
        return counts.entrySet().stream()
                .map(count -> "; " + count.getKey() + ": " + count.getValue())
                .collect(joining());
    }

    private static List<String> warnings(Network network) {
        List<String> dates =
                network.names().list().stream().filter(Labels::isDate).toList();
        return dates.isEmpty()
                ? List.of()
                : List.of("these names look like dates that a spreadsheet made of genes such as SEPT2 or OCT1: "
                        + dates.stream().limit(20).collect(joining(", ")) + (dates.size() > 20 ? ", ..." : ""));
    }

    /** Says so if there are too few baits to find complexes from this file alone. */
    public Optional<String> tooFewBaits() {
        return baits == 0 || baits >= FEWEST_BAITS
                ? Optional.empty()
                : Optional.of("too few baits to cluster: it has " + baits + ", and complexes show only where "
                        + FEWEST_BAITS + " or more share preys. Add pull-downs, or give a public network beside it");
    }

    /** Returns the network, unless it has {@link #tooFewBaits}. */
    public Network clusterable() {
        tooFewBaits().ifPresent(problem -> {
            throw new InputException(name + ": " + problem);
        });
        return network;
    }
}
