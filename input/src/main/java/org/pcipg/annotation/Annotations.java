package org.pcipg.annotation;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;
import org.pcipg.network.Network;
import org.pcipg.parallel.Lazy;

/**
 * The process and function terms of a network's proteins, with all the terms above them. Component terms, protein
 * binding and what was inferred from a physical interaction are left out: they restate the answer.
 *
 * @param terms each protein's, ascending; none for a protein that is not annotated
 * @param geneCounts by term, how many genes have it, in the network or not
 * @param genes how many genes have any term
 */
public record Annotations(List<int[]> terms, int[] geneCounts, int genes, List<Source> sources) {
    public static final Annotations NONE = new Annotations(List.of(), new int[0], 0, List.of());

    /** Reads GAFs or tables of genes and terms, and tells {@code notes} in one line what it used. */
    public static Annotations read(List<Path> files, Ontology ontology, Network network, Consumer<String> notes) {
        return read(files, Lazy.of(ontology), network, notes, 1);
    }

    /** The same, with an OBO file that is read at the same time. */
    public static Annotations read(
            List<Path> files, Path ontology, Network network, Consumer<String> notes, int threads) {
        return read(files, new Lazy<>(() -> Ontology.read(ontology)), network, notes, threads);
    }

    private static Annotations read(
            List<Path> files, Lazy<Ontology> obo, Network network, Consumer<String> notes, int threads) {
        GeneTerms read =
                GeneTerms.beside(obo, () -> new GeneTerms(files, Set.of("IPI"), network.names(), true), threads);
        Ontology ontology = obo.get();
        Map<String, int[]> lineages = new HashMap<>();
        List<int[]> byGene = new ArrayList<>();
        int[] counts = new int[ontology.size()];
        for (GeneTerms.Gene gene : read.genes()) {
            int[] terms = union(gene.terms().stream()
                    .map(id -> lineages.computeIfAbsent(id, key -> evidence(key, ontology))));
            Arrays.stream(terms).forEach(term -> counts[term]++);
            byGene.add(terms);
        }
        List<int[]> terms = read.byProtein().stream()
                .map(genes -> union(genes.stream().map(byGene::get)))
                .toList();
        long annotated = terms.stream().filter(some -> some.length > 0).count();
        if (annotated == 0) {
            throw new InputException(
                    read.name() + ": has no process or function term that can be used for these proteins");
        }
        notes.accept(read.name() + ": process or function terms for " + annotated + " of " + network.size()
                + " proteins; rows left out as NOT or IPI: " + read.excluded()
                + "; terms that the ontology lacks or has made obsolete: " + read.unknownTo(ontology));
        return new Annotations(
                terms,
                counts,
                (int) byGene.stream().filter(some -> some.length > 0).count(),
                Stream.concat(Stream.of(ontology.source()), read.sources().stream())
                        .toList());
    }

    /** Returns the terms that an annotation to this one gives evidence for. */
    private static int[] evidence(String id, Ontology ontology) {
        Set<Integer> lineage = ontology.find(id) < 0 ? Set.of() : ontology.lineage(ontology.find(id));
        if (lineage.contains(ontology.find(Ontology.PROTEIN_BINDING))
                || (!lineage.isEmpty() && !usable(ontology.find(id), ontology))) {
            return new int[0];
        }
        return lineage.stream()
                .mapToInt(term -> term)
                .filter(term -> usable(term, ontology))
                .toArray();
    }

    private static boolean usable(int term, Ontology ontology) {
        Ontology.Aspect aspect = ontology.aspect(term);
        return !ontology.isRoot(term) && (aspect == Ontology.Aspect.PROCESS || aspect == Ontology.Aspect.FUNCTION);
    }

    private static int[] union(Stream<int[]> lists) {
        BitSet all = new BitSet();
        lists.flatMapToInt(Arrays::stream).forEach(all::set);
        return all.stream().toArray();
    }

    public boolean isEmpty() {
        return terms.isEmpty();
    }
}
