package org.pcipg.annotation;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.pcipg.io.InputFile;
import org.pcipg.io.Row;
import org.pcipg.io.Source;
import org.pcipg.io.Table;
import org.pcipg.network.Names;

/**
 * The genes of annotation files, each with its names and its term identifiers. A file is a GAF or a table with a gene
 * and a GO identifier in each row. Negated rows are left out, and those with certain evidence codes.
 */
final class GeneTerms {
    private static final Pattern TERM = Pattern.compile("(?i)GO[:_](\\d{7})");
    private static final Pattern ASPECT_LETTER = Pattern.compile("[PFCpfc]");

    // A GAF's columns.
    private static final int ID = 1;
    private static final int SYMBOL = 2;
    private static final int QUALIFIER = 3;
    private static final int GO_ID = 4;
    private static final int EVIDENCE = 6;
    private static final int ASPECT = 8;
    private static final int SYNONYMS = 10;

    /** A gene goes by its {@code names}, and is also known by its {@code synonyms}. */
    record Gene(List<String> names, List<String> synonyms, Set<String> terms) {}

    private final Map<String, Gene> genes = new TreeMap<>();
    private final Set<String> excludedCodes = new HashSet<>(Set.of("NOT"));
    private final String name;
    private final List<Source> sources;
    private int excluded;

    GeneTerms(List<Path> files, Set<String> excludedEvidence) {
        excludedCodes.addAll(excludedEvidence);
        if (excludedEvidence.contains("IPI")) {
            excludedCodes.add("ECO:0000353");
        }
        name = files.stream().map(Path::toString).collect(joining(", "));
        sources = files.stream().map(file -> InputFile.read(file, this::read)).toList();
    }

    private Source read(InputFile file) throws IOException {
        Table table = new Table(file);
        boolean any = false;
        for (Row row = table.next(); row != null; row = table.next()) {
            if (row.isComment()) {
                continue;
            }
            boolean gaf = ASPECT_LETTER.matcher(row.cell(ASPECT)).matches()
                    && TERM.matcher(row.cell(GO_ID)).matches();
            boolean understood = gaf ? addGaf(row) : addPlain(row);
            if (!understood && any && row.size() > 1) {
                throw table.error(row, "expected a gene and a term such as GO:0006412");
            }
            any |= understood;
        }
        if (!any) {
            throw file.error("has no annotation; a GAF, or a table of genes and terms such as GO:0006412, is needed");
        }
        return file.source("annotations");
    }

    private boolean addGaf(Row row) {
        Gene gene = genes.computeIfAbsent(
                row.cell(0) + ":" + row.cell(ID),
                key -> new Gene(
                        List.of(row.cell(SYMBOL), row.cell(ID)),
                        List.of(row.cell(SYNONYMS).split("\\|", -1)),
                        new HashSet<>()));
        add(gene, terms(row.cell(GO_ID)), List.of(row.cell(QUALIFIER), row.cell(EVIDENCE)));
        return true;
    }

    /** The gene is in the first column without a term. A cell may list several terms. */
    private boolean addPlain(Row row) {
        int column = TERM.matcher(row.cell(0)).find() ? 1 : 0;
        List<String> terms = terms(String.join(" ", row.cells()));
        String name = row.cell(column);
        if (terms.isEmpty()) {
            return false;
        }
        if (!name.isEmpty()) {
            Gene gene = genes.computeIfAbsent(name, key -> new Gene(List.of(name), List.of(), new HashSet<>()));
            add(gene, terms, row.cells().subList(column + 1, row.size()));
        }
        return true;
    }

    private void add(Gene gene, List<String> terms, List<String> codes) {
        if (codes.stream().map(Names::fold).anyMatch(code -> excludedCodes.contains(code) || code.startsWith("NOT|"))) {
            excluded++;
        } else {
            gene.terms.addAll(terms);
        }
    }

    private static List<String> terms(String text) {
        return TERM.matcher(text).results().map(found -> "GO:" + found.group(1)).toList();
    }

    List<Gene> genes() {
        return List.copyOf(genes.values());
    }

    /** The files, for messages. */
    String name() {
        return name;
    }

    List<Source> sources() {
        return sources;
    }

    /** How many of the terms the ontology lacks or has made obsolete. */
    long unknownTo(Ontology ontology) {
        return genes.values().stream()
                .flatMap(gene -> gene.terms.stream())
                .filter(id -> ontology.find(id) < 0)
                .distinct()
                .count();
    }

    /** How many rows were left out. */
    int excluded() {
        return excluded;
    }

    /**
     * Returns each protein's genes, as places in {@link #genes}. A name outranks a first synonym, where yeast has its
     * systematic names, and that outranks the other synonyms. A synonym that genes share names none of them.
     */
    List<Set<Integer>> byProtein(Names names) {
        List<Gene> all = genes();
        List<Set<Integer>> matched = new ArrayList<>(Collections.nCopies(names.size(), Set.of()));
        for (int rank = 2; rank >= 0; rank--) {
            Map<Integer, Set<Integer>> claims = new HashMap<>();
            for (int g = 0; g < all.size(); g++) {
                Gene gene = all.get(g);
                List<String> used = rank == 0
                        ? gene.names
                        : gene.synonyms.stream()
                                .limit(rank == 1 ? 1 : Long.MAX_VALUE)
                                .toList();
                for (String name : used) {
                    claims.computeIfAbsent(names.find(name), protein -> new TreeSet<>())
                            .add(g);
                }
            }
            claims.remove(-1);
            for (Map.Entry<Integer, Set<Integer>> claim : claims.entrySet()) {
                if (rank == 0 || claim.getValue().size() == 1) {
                    matched.set(claim.getKey(), claim.getValue());
                }
            }
        }
        if (Names.shareTooFew(matched.stream().filter(some -> !some.isEmpty()).count(), names.size(), all.size())) {
            throw names.mismatch(name, all.get(all.size() / 2).names.get(0));
        }
        return matched;
    }
}
