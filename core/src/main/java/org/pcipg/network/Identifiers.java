package org.pcipg.network;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.io.Headings;
import org.pcipg.io.InputFile;
import org.pcipg.io.Source;
import org.pcipg.io.Table;

/**
 * A table that says which names mean one protein. A row is a protein and each cell has names for it; rows with the same
 * first cell are joined. A name in a column of synonyms counts only if it is no protein's own name.
 */
public final class Identifiers {
    public static final Identifiers NONE = new Identifiers();

    /** What {@link #identity} gives for a name that the table lacks. */
    public static final String UNMATCHED = "(unmatched)";

    /** What {@link #identity} gives for a name that several proteins have. */
    public static final String AMBIGUOUS = "(ambiguous)";

    private static final String NAMING =
            ".*(orf|gene|symbol|uniprot|entry|accession|ensembl|entrez|name|id|synonyms?|alias(es)?)|from|to";
    private static final String SYNONYMS = ".*(synonym|alias|previous).*";
    private static final String NOT_NAMES =
            ".*(length|mass|size|organism|tax|status|reviewed|description|proteinnames|sequence|chromosome|annotation|source|type|start|end).*";
    private static final Pattern LIST = Pattern.compile("[;|,\\s]+");

    /** An isoform's number or a record's version, as in P12345-2 and ENSG00000012048.23. */
    private static final Pattern VARIANT =
            Pattern.compile("(?<=^[A-Z]\\d[A-Z\\d]{3,7}\\d)-(\\d+|PRO_\\d+)$|(?<=\\d{5})\\.\\d+$");

    private final Map<String, String> own = new HashMap<>();
    private final Map<String, String> synonyms = new HashMap<>();
    private final List<Source> sources = new ArrayList<>();

    private Identifiers() {}

    public static Identifiers read(Path path) {
        return InputFile.read(path, file -> read(file, new Table(file)));
    }

    /** Whether a table's header names kinds of identifier, where a network's would name two ends. */
    public static boolean isOne(Table table) {
        return header(table)
                .filter(h -> h.first(".*[ab12]|bait.*|source.*|from.*") < 0)
                .isPresent();
    }

    /** Genes such as BID end as headings do, but a row of data also has numbers in it. */
    private static Optional<Headings> header(Table table) {
        return table.headings()
                .filter(h -> h.all(NAMING).length >= 2 && h.first(".*\\d\\d.*") < 0)
                .findFirst();
    }

    public static Identifiers read(InputFile file, Table table) throws IOException {
        Optional<Headings> header = header(table);
        Set<Integer> skipped = columns(header, NOT_NAMES);
        Set<Integer> lesser = columns(header, SYNONYMS);
        long after = header.map(h -> h.row().line()).orElse(0L);
        Identifiers ids = new Identifiers();
        table.rows()
                .filter(row -> row.line() > after && !row.isComment() && row.size() > 1)
                .forEach(row -> {
                    int[] used = IntStream.range(0, row.size())
                            .filter(c -> !skipped.contains(c) && !row.cell(c).matches("(?i)-?|n/?a|null|none"))
                            .toArray();
                    int key = Arrays.stream(used)
                            .filter(column -> !lesser.contains(column))
                            .findFirst()
                            .orElse(-1);
                    for (int column : key < 0 ? new int[0] : used) {
                        ids.add(table.name(row, key), table.name(row, column), lesser.contains(column));
                    }
                });
        if (ids.own.isEmpty()) {
            throw file.error("has no row with two names; a table of identifiers has a row for each protein");
        }
        ids.sources.add(file.source("identifiers"));
        return ids;
    }

    private static Set<Integer> columns(Optional<Headings> header, String pattern) {
        return header.stream()
                .flatMap(h -> Arrays.stream(h.all(pattern)).boxed())
                .collect(Collectors.toSet());
    }

    /** In a list of names, the first is the protein's own. */
    private void add(String protein, String cell, boolean lesser) {
        for (String name : LIST.split(cell, -1)) {
            (lesser ? synonyms : own)
                    .merge(Names.fold(name), protein, (old, now) -> old.equalsIgnoreCase(now) ? old : AMBIGUOUS);
            lesser = true;
        }
        own.remove("");
        synonyms.remove("");
    }

    /** Returns the first cell of the name's row, {@link #UNMATCHED} or {@link #AMBIGUOUS}. */
    public String identity(String name) {
        String folded = Names.fold(name);
        for (String form : List.of(folded, VARIANT.matcher(folded).replaceFirst(""))) {
            String protein = own.getOrDefault(form, synonyms.get(form));
            if (protein != null) {
                return protein;
            }
        }
        return UNMATCHED;
    }

    /** Whether an identity names one protein. */
    public static boolean isOne(String identity) {
        return !identity.equals(UNMATCHED) && !identity.equals(AMBIGUOUS);
    }

    public boolean isEmpty() {
        return own.isEmpty();
    }

    /** Returns a renaming under which the names of one protein become the first of them. */
    UnaryOperator<String> merging(Stream<String> names) {
        Map<String, String> first = new HashMap<>();
        names.filter(name -> isOne(identity(name))).forEach(name -> first.putIfAbsent(identity(name), name));
        return name -> first.getOrDefault(identity(name), name);
    }

    /** Says how many of the names are unmatched and ambiguous, and lists up to {@code most} of each. */
    public String report(Collection<String> names, int most) {
        return Stream.of(UNMATCHED, AMBIGUOUS)
                .map(kind -> {
                    List<String> some = names.stream()
                            .filter(name -> identity(name).equals(kind))
                            .toList();
                    return some.size() + " " + kind.replaceAll("[()]", "")
                            + (some.isEmpty()
                                    ? ""
                                    : some.stream()
                                            .limit(most)
                                            .collect(joining(", ", " (", some.size() > most ? ", ...)" : ")")));
                })
                .collect(joining("; "));
    }

    public List<Source> sources() {
        return List.copyOf(sources);
    }

    public long proteinCount() {
        return own.values().stream().filter(Identifiers::isOne).distinct().count();
    }

    String example() {
        return Collections.max(own.values());
    }
}
