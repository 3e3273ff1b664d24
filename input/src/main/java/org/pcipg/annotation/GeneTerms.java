package org.pcipg.annotation;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;
import org.pcipg.io.files.InputFile;
import org.pcipg.io.files.Row;
import org.pcipg.io.files.Table;
import org.pcipg.network.Names;
import org.pcipg.parallel.Lazy;
import org.pcipg.parallel.Workers;

/**
 * The genes of annotation files, each with its names and its term identifiers. A file is a GAF, a GPAD or a table with a gene
 * and a GO identifier in each row. Negated rows are left out, and those with certain evidence codes.
 */
final class GeneTerms {
    /** The codes of the Evidence Ontology that GPAD has in place of GO's. */
    private static final String ECO = """
        EXP 269, IDA 314, IPI 353, IMP 315, IGI 316, IEP 270, HTP 6056, HDA 7005, HMP 7001, HGI 7003, HEP 7007,
        IBA 318, IBD 319, IKR 320, IRD 321, ISS 250, ISO 266, ISA 247, ISM 255, IGC 317, RCA 245, TAS 304, NAS 303,
        IC 305, ND 307, IEA 501, IEA 7669, IEA 256, IEA 265, IEA 322, IEA 323, IEA 363, IEA 366, IEA 7322""";

    /** A gene goes by its {@code names}, and is also known by its {@code synonyms}. */
    record Gene(List<String> names, List<String> synonyms, List<String> terms) {}

    private final Map<String, Gene> genes = new HashMap<>();

    /** Each term once, so that the genes share its text. */
    private final Map<String, String> terms = new HashMap<>();

    private final Names network;
    private final boolean background;
    private final Set<String> excludedCodes;

    /** The files, for messages. */
    final String name;

    /** The ontology and the files. */
    final List<Source> sources = new ArrayList<>();

    final Lazy<Ontology> ontology;
    /** In the current run of rows, the genes that the network lacks. */
    private final List<String> strangers = new ArrayList<>();

    /** How many rows were left out. */
    int excluded;

    private int seen;
    private String example = "";

    /**
     * Keeps the network's genes, and with {@code all} their organism's other genes too. Another thread, if there is
     * one, reads the ontology meanwhile.
     */
    GeneTerms(List<Path> files, Supplier<Ontology> obo, Set<String> codes, Names network, boolean all, int threads) {
        this.network = network;
        ontology = new Lazy<>(obo);
        background = all;
        excludedCodes = new HashSet<>(codes);
        Stream.of(ECO.split(",\\s", -1))
                .map(pair -> pair.split(" ", 2))
                .filter(pair -> codes.contains(pair[0]))
                .forEach(pair -> excludedCodes.add("ECO:" + "0".repeat(7 - pair[1].length()) + pair[1]));
        name = files.stream().map(Path::toString).collect(joining(", "));
        List<Runnable> jobs =
                List.of(ontology::get, () -> files.forEach(file -> sources.add(InputFile.read(file, this::read))));
        try (Workers workers = new Workers(threads)) {
            workers.run(jobs.size(), job -> jobs.get(job).run());
        }
        sources.add(0, ontology.get().source());
    }

    /** NCBI's gene2go has runs of rows on thousands of organisms. A run's genes are forgotten unless some meet the network. */
    private Source read(InputFile file) throws IOException {
        Table table = new Table(file);
        TermTable roles = new TermTable(table, network);
        Set<String> met = new HashSet<>(Set.of(""));
        String taxon = "";
        boolean any = false;
        for (Row row = table.next(); row != null; row = table.next()) {
            List<String> found = roles.isData(row) ? roles.terms(row) : List.of();
            if (found.isEmpty() && any && roles.isData(row) && !roles.isUnannotated(row)) {
                throw table.error(row, "expected a gene and a term such as GO:0006412");
            }
            any |= !found.isEmpty();
            if (!found.isEmpty() && !roles.key(row).isEmpty()) {
                if (!row.cell(roles.taxon).equals(taxon)) {
                    endRun(met.contains(taxon));
                    taxon = row.cell(roles.taxon);
                }
                if (addGene(roles, row)) {
                    met.add(taxon);
                }
                addTerms(roles, row, found);
            }
        }
        endRun(met.contains(taxon));
        if (!any) {
            throw file.error("has no annotation; a GAF, or a table of genes and terms such as GO:0006412, is needed");
        }
        return file.source("annotations");
    }

    private void endRun(boolean met) {
        strangers.stream().filter(key -> !met).forEach(genes::remove);
        strangers.clear();
    }

    /** Returns whether the row is the first of one of the network's genes. */
    private boolean addGene(TermTable roles, Row row) {
        String key = roles.key(row);
        if (genes.containsKey(key) || key.equals(example)) {
            return false;
        }
        Gene gene = roles.gene(row);
        boolean wanted =
                Stream.concat(gene.names.stream(), gene.synonyms.stream()).anyMatch(one -> network.find(one) >= 0);
        seen++;
        genes.put(key, gene);
        if (!wanted) {
            example = key;
            strangers.add(key);
        }
        if (!background) {
            endRun(false);
        }
        return wanted;
    }

    private void addTerms(TermTable roles, Row row, List<String> found) {
        if (roles.codes(row).anyMatch(cell -> TermTable.isNegation(cell) || excludedCodes.contains(Names.fold(cell)))) {
            excluded++;
            return;
        }
        Gene gene = genes.get(roles.key(row));
        for (String term : found) {
            String shared = terms.computeIfAbsent(term, text -> text);
            if (gene != null && !gene.terms.contains(shared)) {
                gene.terms.add(shared);
            }
        }
    }

    private List<Gene> genes() {
        return List.copyOf(new TreeMap<>(genes).values());
    }

    /** Returns each gene's terms, ascending, from those that each identifier stands for. */
    List<int[]> byGene(Function<String, int[]> meaning) {
        Map<String, int[]> known = new HashMap<>();
        Function<String, int[]> once = id -> known.computeIfAbsent(id, meaning);
        return genes().stream()
                .map(gene -> union(gene.terms.stream().map(once)))
                .toList();
    }

    /** Joins those for each protein. Some protein must have a term of the wanted kind. */
    List<int[]> byProtein(List<int[]> byGene, String kind) {
        List<int[]> found = genesByProtein().stream()
                .map(some -> union(some.stream().map(byGene::get)))
                .toList();
        if (annotated(found) == 0) {
            throw new InputException(name + ": has no " + kind + " that can be used for these proteins");
        }
        return found;
    }

    static int annotated(List<int[]> terms) {
        return (int) terms.stream().filter(some -> some.length > 0).count();
    }

    private static int[] union(Stream<int[]> lists) {
        BitSet all = new BitSet();
        lists.flatMapToInt(Arrays::stream).forEach(all::set);
        return all.stream().toArray();
    }

    /** How many of the terms the ontology lacks or has made obsolete. */
    long unknown() {
        return terms.keySet().stream().filter(id -> ontology.get().find(id) < 0).count();
    }

    /**
     * Returns each protein's genes, as places in {@link #genes}. A name outranks a first synonym, where yeast has its
     * systematic names, and that outranks the other synonyms. A synonym that genes share names none of them.
     */
    private List<Set<Integer>> genesByProtein() {
        List<Gene> all = genes();
        List<Set<Integer>> matched = new ArrayList<>(Collections.nCopies(network.size(), Set.of()));
        for (int rank = 2; rank >= 0; rank--) {
            Map<Integer, Set<Integer>> claims = new HashMap<>();
            for (int g = 0; g < all.size(); g++) {
                Gene gene = all.get(g);
                List<String> others = gene.synonyms;
                for (String name :
                        rank == 0 ? gene.names : rank == 1 && !others.isEmpty() ? others.subList(0, 1) : others) {
                    claims.computeIfAbsent(network.find(name), protein -> new TreeSet<>())
                            .add(g);
                }
            }
            claims.remove(-1);
            boolean synonyms = rank > 0;
            claims.values().removeIf(some -> synonyms && some.size() > 1);
            claims.forEach(matched::set);
        }
        if (Names.shareTooFew(matched.stream().filter(some -> !some.isEmpty()).count(), network.size(), seen)) {
            throw network.mismatch(name, example.substring(example.indexOf(':') + 1));
        }
        return matched;
    }
}
