package org.pcipg.function;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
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
        int[][] lineages = new int[ontology.size()][];
        Ints[] members = new Ints[ontology.size()];
        int[] latest = new int[ontology.size()];
        Arrays.fill(latest, -1);
        List<int[]> direct = annotations.in(domain);
        for (int protein = 0; protein < direct.size(); protein++) {
            for (int own : direct.get(protein)) {
                if (lineages[own] == null) {
                    lineages[own] = ontology.lineage(own).stream()
                            .mapToInt(term -> term)
                            .toArray();
                }
                for (int term : lineages[own]) {
                    if (latest[term] != protein) {
                        members[term] = (latest[term] < 0 ? new Ints() : members[term]).add(protein);
                        latest[term] = protein;
                    }
                }
            }
        }
        return new GeneSets(
                domain.code(),
                IntStream.range(0, members.length)
                        .filter(term -> latest[term] >= 0 && ontology.aspect(term) == domain)
                        .mapToObj(term -> new Term(ontology.id(term), ontology.name(term), members[term].toArray()))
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
