package org.pcipg.function;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.pcipg.annotation.Ontology;
import org.pcipg.annotation.Ontology.Aspect;
import org.pcipg.annotation.ProteinTerms;
import org.pcipg.graph.Ints;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;
import org.pcipg.network.complexes.ComplexFile;

/**
 * Terms from one source, each with those of the network's proteins that have it.
 *
 * @param source BP, MF, CC or a file's name
 */
public record GeneSets(String source, List<Term> terms, List<Source> inputs) {
    /** A term, whose members are ascending protein numbers. */
    public record Term(String id, String name, int[] members) {}

    /** Returns the three domains of the Gene Ontology, in which a protein also has every term above its own. */
    public static List<GeneSets> of(ProteinTerms annotations) {
        return Aspect.DOMAINS.stream().map(domain -> of(annotations, domain)).toList();
    }

    private static GeneSets of(ProteinTerms annotations, Aspect domain) {
        Ontology ontology = annotations.ontology();
        Map<Integer, Set<Integer>> lineages = new HashMap<>();
        Map<Integer, Ints> members = new TreeMap<>();
        List<int[]> direct = annotations.in(domain);
        for (int protein = 0; protein < direct.size(); protein++) {
            BitSet terms = new BitSet();
            for (int own : direct.get(protein)) {
                lineages.computeIfAbsent(own, ontology::lineage).forEach(terms::set);
            }
            for (int term :
                    terms.stream().filter(t -> ontology.aspect(t) == domain).toArray()) {
                members.computeIfAbsent(term, t -> new Ints()).add(protein);
            }
        }
        List<Term> terms = new ArrayList<>();
        members.forEach((term, some) -> terms.add(new Term(ontology.id(term), ontology.name(term), some.toArray())));
        return new GeneSets(domain.code(), terms, annotations.sources());
    }

    /** Reads a GMT file, or any list of complexes. A set is called by its description where that is a name. */
    public static GeneSets read(Path path, Network network) {
        ComplexFile read = ComplexFile.read(path, network);
        ComplexList list = read.list();
        List<int[]> sets = list.within(network.names());
        if (sets.stream().allMatch(set -> set.length < 2)) {
            throw new InputException(list.name() + ": has no set with two of the network's proteins");
        }
        List<Term> terms = new ArrayList<>();
        for (int i = 0; i < sets.size(); i++) {
            String title = list.titles().get(i);
            String description = read.descriptions().get(i);
            terms.add(new Term(title, description.matches("(?i)|n/?a|https?://.*") ? title : description, sets.get(i)));
        }
        return new GeneSets(list.sourceName(), terms, list.sources());
    }
}
