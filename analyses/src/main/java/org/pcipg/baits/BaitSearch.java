package org.pcipg.baits;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.pcipg.io.InputException;
import org.pcipg.io.files.Decimals;
import org.pcipg.io.files.Examples;
import org.pcipg.io.files.InputFile;
import org.pcipg.io.files.Row;
import org.pcipg.io.files.Setting;
import org.pcipg.io.files.Table;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Identifiers;
import org.pcipg.network.Names;
import org.pcipg.network.Network;
import org.pcipg.network.pairs.Pulldown;
import org.pcipg.parallel.Workers;
import org.pcipg.statistics.FalseDiscovery;

/**
 * Finds the complexes that each bait brought down, in a table of one bait or many.
 *
 * <pre>{@code
 * BaitComplexes found = new BaitSearch().search(table, ComplexList.read(reference, table));
 * }</pre>
 */
public final class BaitSearch {
    public static final double DEFAULT_FDR = 0.05;

    private double minScore = Pulldown.LIKELY;
    private double fdr = DEFAULT_FDR;

    /** Lists that may be the background, such as the columns of a file. */
    private List<List<String>> backgrounds = List.of(List.of());

    private Identifiers identifiers = Identifiers.NONE;
    private int threads = Runtime.getRuntime().availableProcessors();

    /** The least score of a prey. Without it, a prey must score above 0.5. */
    public BaitSearch minScore(double value) {
        if (!(value >= 0 && value <= 1)) {
            throw new InputException("the least score must be from 0 to 1, not " + value);
        }
        minScore = value;
        return this;
    }

    /** The highest false-discovery rate of the whole table. */
    public BaitSearch fdr(double value) {
        if (!(value > 0 && value < 1)) {
            throw new InputException("the false-discovery rate must lie between 0 and 1, not " + value);
        }
        fdr = value;
        return this;
    }

    /** The proteins that could have been preys, such as the cell's proteome. Without them, the reference's proteins. */
    public BaitSearch background(Collection<String> proteins) {
        backgrounds = List.of(List.copyOf(proteins));
        return this;
    }

    /** The same from a file. Of several columns, the one with most of the pull-downs' proteins is taken. */
    public BaitSearch background(Path file) {
        List<Row> rows = InputFile.read(
                file,
                input -> new Table(input).rows().filter(row -> !row.isComment()).toList());
        backgrounds = IntStream.range(0, rows.stream().mapToInt(Row::size).max().orElse(0))
                .mapToObj(column -> rows.stream()
                        .map(row -> row.cell(column).split(";", 2)[0])
                        .filter(name -> !Row.isMissing(name))
                        .toList())
                .filter(column -> !column.isEmpty())
                .toList();
        if (backgrounds.isEmpty()) {
            throw new InputException(file + ": the background is empty");
        }
        return this;
    }

    /** A table that gives gene names to the subunits that the pull-downs lack. */
    public BaitSearch identifiers(Identifiers value) {
        identifiers = value;
        return this;
    }

    public BaitSearch threads(int value) {
        threads = value;
        return this;
    }

    public BaitComplexes search(Network table, ComplexList complexes) {
        List<Pulldown> pulldowns = Pulldown.of(table);
        if (pulldowns.isEmpty()) {
            throw new InputException("the table does not say which proteins were the baits");
        }
        Reference reference = new Reference(complexes, table.names(), background(table.names()), identifiers);
        List<List<Cover.Step>> covers;
        try (Workers workers = new Workers(threads)) {
            covers = workers.map(
                    pulldowns.size(),
                    i -> reference.cover(
                            pulldowns.get(i).bait(), pulldowns.get(i).preys(minScore), fdr));
        }
        double[] rates = FalseDiscovery.adjust(
                covers.stream()
                        .flatMap(List::stream)
                        .mapToDouble(Cover.Step::weighted)
                        .toArray(),
                (long) pulldowns.size() * reference.size());
        List<BaitComplexes.Bait> baits = new ArrayList<>();
        int next = 0;
        for (int i = 0; i < pulldowns.size(); i++) {
            List<Reference.Hit> hits = new ArrayList<>();
            double worst = 0;
            for (Cover.Step step : covers.get(i)) {
                // A step was tested without the earlier ones' subunits, so it stands only where they do.
                worst = Math.max(worst, rates[next++]);
                if (worst <= fdr) {
                    hits.add(new Reference.Hit(step.complex(), step.pValue(), worst));
                }
            }
            baits.add(reference.describe(pulldowns.get(i), minScore, hits));
        }
        return new BaitComplexes(baits, method(table, reference), warnings(baits));
    }

    private static List<String> warnings(List<BaitComplexes.Bait> baits) {
        List<String> strangers = baits.stream()
                .filter(bait -> !bait.perhapsSameAs().isEmpty())
                .map(BaitComplexes.Bait::name)
                .distinct()
                .toList();
        return strangers.isEmpty()
                ? List.of()
                : List.of(
                        "these baits are in none of the complexes, and each may be a missing subunit under another name: "
                                + Examples.of(strangers) + ". A table with synonyms, given with " + Setting.IDENTIFIERS
                                + ", joins them.");
    }

    private List<String> background(Names names) {
        return Collections.max(
                backgrounds,
                Comparator.comparingLong(list -> list.stream()
                        .distinct()
                        .filter(name -> names.find(name) >= 0)
                        .count()));
    }

    private String method(Network table, Reference reference) {
        String least = minScore == Pulldown.LIKELY ? "above 0.5" : "of " + Decimals.brief(minScore) + " or more";
        return (table.weighted() ? "Preys with a score " + least : "All the preys") + " were held against "
                + reference.summary() + ", at a false-discovery rate of " + Decimals.percent(fdr) + ".";
    }
}
