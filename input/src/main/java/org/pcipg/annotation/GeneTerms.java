package org.pcipg.annotation;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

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
import java.util.function.Supplier;
import java.util.stream.Stream;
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
    private static final Map<String, String> ECO = Stream.of(
                    ("EXP 269,IDA 314,IPI 353,IMP 315,IGI 316,IEP 270,HTP 6056,HDA 7005,HMP 7001,HGI 7003,HEP 7007,"
                                    + "IBA 318,IBD 319,IKR 320,IRD 321,ISS 250,ISO 266,ISA 247,ISM 255,IGC 317,RCA 245,TAS 304,NAS 303,"
                                    + "IC 305,ND 307,IEA 501,IEA 7669,IEA 256,IEA 265,IEA 322,IEA 323,IEA 363,IEA 366,IEA 7322")
                            .split(",", -1))
            .map(pair -> pair.split(" ", 2))
            .collect(toMap(pair -> "ECO:" + "0".repeat(7 - pair[1].length()) + pair[1], pair -> pair[0]));

    /** A gene goes by its {@code names}, and is also known by its {@code synonyms}. */
    record Gene(List<String> names, List<String> synonyms, List<String> terms) {}

    private final Map<String, Gene> genes = new HashMap<>();

    /** Each term once, so that the genes share its text. */
    private final Map<String, String> terms = new HashMap<>();

    private final Names network;
    private final boolean background;
    private final Set<String> excludedCodes;
    private final String name;
    private final List<Source> sources;
    private int excluded;
    private int seen;
    private String example = "";

    /** Keeps the network's genes, and with {@code background} their organism's other genes too. */
    GeneTerms(List<Path> files, Set<String> excludedEvidence, Names network, boolean background) {
        this.network = network;
        this.background = background;
        excludedCodes = excludedEvidence;
        name = files.stream().map(Path::toString).collect(joining(", "));
        sources = files.stream().map(file -> InputFile.read(file, this::read)).toList();
    }

    /** Reads the genes while another thread, if there is one, reads the ontology. */
    static GeneTerms beside(Lazy<Ontology> ontology, Supplier<GeneTerms> reading, int threads) {
        Lazy<GeneTerms> genes = new Lazy<>(reading);
        try (Workers workers = new Workers(threads)) {
            workers.map(2, i -> i == 0 ? ontology.get() : genes.get());
        }
        return genes.get();
    }

    private Source read(InputFile file) throws IOException {
        Table table = new Table(file);
        TermTable roles = new TermTable(table, network);
        Organism organism = new Organism("");
        Set<String> met = new HashSet<>();
        boolean any = false;
        for (Row row = table.next(); row != null; row = table.next()) {
            List<String> found = roles.isData(row) ? roles.terms(row) : List.of();
            if (found.isEmpty() && any && roles.isData(row) && !roles.isUnannotated(row)) {
                throw table.error(row, "expected a gene and a term such as GO:0006412");
            }
            any |= !found.isEmpty();
            if (!found.isEmpty() && !roles.key(row).isEmpty()) {
                if (!roles.taxon(row).equals(organism.taxon)) {
                    leave(organism, met);
                    organism = new Organism(roles.taxon(row));
                }
                add(roles, row, found, organism);
            }
        }
        leave(organism, met);
        if (!any) {
            throw file.error("has no annotation; a GAF, or a table of genes and terms such as GO:0006412, is needed");
        }
        return file.source("annotations");
    }

    /** A run of rows on one organism, as NCBI's gene2go has thousands of. */
    private static final class Organism {
        private final String taxon;
        private final Set<String> strangers = new HashSet<>();
        private boolean meetsNetwork;

        Organism(String taxon) {
            this.taxon = taxon;
        }
    }

    private void leave(Organism organism, Set<String> met) {
        if (organism.meetsNetwork || organism.taxon.isEmpty()) {
            met.add(organism.taxon);
        }
        if (!met.contains(organism.taxon)) {
            organism.strangers.forEach(genes::remove);
        }
    }

    private void add(TermTable roles, Row row, List<String> found, Organism organism) {
        String key = roles.key(row);
        Gene gene = genes.get(key);
        if (gene == null && !key.equals(example)) {
            Gene fresh = roles.gene(row);
            boolean wanted = Stream.concat(fresh.names.stream(), fresh.synonyms.stream())
                    .anyMatch(one -> network.find(one) >= 0);
            organism.meetsNetwork |= wanted;
            seen++;
            example = wanted ? example : key;
            if (wanted || background) {
                gene = fresh;
                genes.put(key, gene);
            }
            if (!wanted && background) {
                organism.strangers.add(key);
            }
        }
        if (roles.codes(row).stream().anyMatch(this::isExcluded)) {
            excluded++;
            return;
        }
        for (String term : found) {
            String shared = terms.computeIfAbsent(term, text -> text);
            if (gene != null && !gene.terms.contains(shared)) {
                gene.terms.add(shared);
            }
        }
    }

    private boolean isExcluded(String cell) {
        String code = Names.fold(cell);
        return TermTable.isNegation(cell)
                || excludedCodes.contains(code)
                || excludedCodes.contains(ECO.getOrDefault(code, code));
    }

    List<Gene> genes() {
        return List.copyOf(new TreeMap<>(genes).values());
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
        return terms.keySet().stream().filter(id -> ontology.find(id) < 0).count();
    }

    /** How many rows were left out. */
    int excluded() {
        return excluded;
    }

    /**
     * Returns each protein's genes, as places in {@link #genes}. A name outranks a first synonym, where yeast has its
     * systematic names, and that outranks the other synonyms. A synonym that genes share names none of them.
     */
    List<Set<Integer>> byProtein() {
        List<Gene> all = genes();
        List<Set<Integer>> matched = new ArrayList<>(Collections.nCopies(network.size(), Set.of()));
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
                    claims.computeIfAbsent(network.find(name), protein -> new TreeSet<>())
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
        if (Names.shareTooFew(matched.stream().filter(some -> !some.isEmpty()).count(), network.size(), seen)) {
            throw network.mismatch(name, example.substring(example.indexOf(':') + 1));
        }
        return matched;
    }
}
