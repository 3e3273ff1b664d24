package org.pcipg.protein;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.io.Source;
import org.pcipg.io.files.InputFile;
import org.pcipg.network.Names;
import org.pcipg.network.Network;
import org.pcipg.parallel.Workers;
import org.pcipg.protein.structure.Sequences;
import org.pcipg.protein.structure.StructureSet;

/**
 * A chain for each protein of a network, in the network's order.
 *
 * @param origins where each came from, in a few words
 */
public record Chains(List<Chain> list, List<String> origins, List<Source> sources) {
    public Chains {
        list = List.copyOf(list);
        origins = List.copyOf(origins);
        sources = List.copyOf(sources);
    }

    /** Chains that came from no file. */
    public static Chains of(List<Chain> list) {
        return new Chains(list, Collections.nCopies(list.size(), ""), List.of());
    }

    /** No structure or sequence for any protein. */
    public static Chains none(Network network) {
        return of(Collections.nCopies(network.size(), Chain.NONE));
    }

    /**
     * Gives each protein its structure or, failing that, its sequence.
     *
     * @param structures a folder or tar of PDB, mmCIF or BinaryCIF files that are named after the proteins
     * @param sequences a FASTA file
     */
    public static Chains read(Network network, @Nullable Path structures, @Nullable Path sequences, int threads) {
        Chains known =
                sequences == null ? none(network) : InputFile.read(sequences, file -> fromSequences(file, network));
        return structures == null
                ? known
                : fromStructures(network.names(), structures, known, threads).or(known);
    }

    private static Chains fromSequences(InputFile file, Network network) throws IOException {
        List<String> found = Sequences.read(file, network.names());
        Source source = file.source("sequences");
        List<String> origins =
                found.stream().map(one -> one.isEmpty() ? "" : source.name()).toList();
        return new Chains(found.stream().map(Chain::ofSequence).toList(), origins, List.of(source));
    }

    private static Chains fromStructures(Names names, Path path, Chains known, int threads) {
        List<Chain> chains = new ArrayList<>(Collections.nCopies(names.size(), Chain.NONE));
        List<String> origins = new ArrayList<>(Collections.nCopies(names.size(), ""));
        List<String> checksums = new ArrayList<>(origins);
        try (StructureSet set = new StructureSet(path);
                Workers workers = new Workers(threads)) {
            Map<Integer, String> files = set.byProtein(names);
            workers.run(names.size(), p -> {
                if (files.containsKey(p)) {
                    Structure structure = set.read(files.get(p));
                    Source file = structure.source();
                    String sequence = known.list.get(p).sequence();
                    chains.set(p, structure.chainOf(name -> names.find(name) == p, sequence));
                    origins.set(p, (file.name() + " chain " + chains.get(p).id()).replaceAll("\\p{Cc}", "?"));
                    checksums.set(p, file.sha256() + "  " + file.name() + "\n");
                }
            });
        }
        String name = String.valueOf(path.toAbsolutePath().normalize().getFileName());
        return new Chains(
                chains, origins, List.of(new Source("structures", name, Source.hash(String.join("", checksums)))));
    }

    /** Returns these chains, with the other's wherever that knows more of a protein. */
    public Chains or(Chains other) {
        List<Chain> chains = new ArrayList<>(list);
        List<String> from = new ArrayList<>(origins);
        for (int p = 0; p < list.size(); p++) {
            if (!list.get(p).hasStructure()
                    && (list.get(p).length() == 0 || other.list.get(p).hasStructure())) {
                chains.set(p, other.list.get(p));
                from.set(p, other.origins.get(p));
            }
        }
        Stream<Source> both = Stream.concat(other.sources.stream(), sources.stream());
        return new Chains(chains, from, both.toList());
    }

    /** Says how many proteins have a structure, only a sequence, or neither. */
    public String summary() {
        long structures = list.stream().filter(Chain::hasStructure).count();
        long neither = list.stream().filter(chain -> chain.length() == 0).count();
        return structures + " proteins with a structure, " + (list.size() - structures - neither)
                + " with only a sequence, " + neither + " with neither";
    }
}
