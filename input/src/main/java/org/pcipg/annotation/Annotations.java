package org.pcipg.annotation;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.pcipg.io.Source;
import org.pcipg.network.Network;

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
        return read(files, () -> ontology, network, notes, 1);
    }

    /** The same, with an ontology that another thread reads meanwhile. */
    public static Annotations read(
            List<Path> files, Supplier<Ontology> obo, Network network, Consumer<String> notes, int threads) {
        GeneTerms read = new GeneTerms(files, obo, Set.of("IPI"), network.names(), true, threads);
        Ontology ontology = read.ontology.get();
        List<int[]> byGene = read.byGene(id -> evidence(id, ontology));
        int[] counts = new int[ontology.size()];
        byGene.stream().flatMapToInt(Arrays::stream).forEach(term -> counts[term]++);
        List<int[]> terms = read.byProtein(byGene, "process or function term");
        notes.accept(read.name + ": process or function terms for " + GeneTerms.annotated(terms) + " of "
                + network.size() + " proteins; rows left out as NOT or IPI: " + read.excluded
                + "; terms that the ontology lacks or has made obsolete: " + read.unknown());
        return new Annotations(terms, counts, GeneTerms.annotated(byGene), List.copyOf(read.sources));
    }

    /** Returns the terms that an annotation to this one gives evidence for. */
    private static int[] evidence(String id, Ontology ontology) {
        int term = ontology.find(id);
        Set<Integer> lineage = term >= 0 && usable(term, ontology) ? ontology.lineage(term) : Set.of();
        boolean binding = lineage.contains(ontology.find(Ontology.PROTEIN_BINDING));
        IntPredicate counts = above -> !binding && usable(above, ontology);
        return lineage.stream().mapToInt(above -> above).filter(counts).toArray();
    }

    private static boolean usable(int term, Ontology ontology) {
        Ontology.Aspect aspect = ontology.aspect(term);
        return !ontology.isRoot(term) && (aspect == Ontology.Aspect.PROCESS || aspect == Ontology.Aspect.FUNCTION);
    }

    public boolean isEmpty() {
        return terms.isEmpty();
    }
}
