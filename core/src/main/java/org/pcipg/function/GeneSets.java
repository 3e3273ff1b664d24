package org.pcipg.function;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.pcipg.annotation.Ontology;
import org.pcipg.annotation.Ontology.Aspect;
import org.pcipg.annotation.ProteinTerms;
import org.pcipg.internal.input.complexes.ComplexFile;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;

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
        Map<Integer, IntStream.Builder> members = new TreeMap<>();
        List<int[]> direct = annotations.in(domain);
        for (int protein = 0; protein < direct.size(); protein++) {
            Set<Integer> all = new HashSet<>();
            for (int term : direct.get(protein)) {
                all.addAll(lineages.computeIfAbsent(term, ontology::lineage));
            }
            for (int term : all) {
                members.computeIfAbsent(term, t -> IntStream.builder()).add(protein);
            }
        }
        return new GeneSets(
                domain.code(),
                members.entrySet().stream()
                        .filter(entry -> ontology.aspect(entry.getKey()) == domain)
                        .map(entry -> new Term(
                                ontology.id(entry.getKey()),
                                ontology.name(entry.getKey()),
                                entry.getValue().build().toArray()))
                        .toList(),
                annotations.sources());
    }

    /** Reads a GMT file, or any list of complexes. A set is called by its description where that is a name. */
    public static GeneSets read(Path path, Network network) {
        ComplexFile read = ComplexFile.read(path, network);
        ComplexList list = read.list();
        List<int[]> sets = list.within(network.names());
        if (sets.stream().allMatch(set -> set.length < 2)) {
            throw new InputException(list.name() + ": has no set with two of the network's proteins");
        }
        return new GeneSets(
                list.sourceName(),
                IntStream.range(0, sets.size())
                        .mapToObj(i -> new Term(
                                list.titles().get(i),
                                read.descriptions().get(i).matches("(?i)|n/?a|https?://.*")
                                        ? list.titles().get(i)
                                        : read.descriptions().get(i),
                                sets.get(i)))
                        .toList(),
                list.sources());
    }
}
