package org.pcipg.protein;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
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
        Chains known = sequences == null
                ? none(network)
                : InputFile.read(sequences, file -> {
                    List<String> found = Sequences.read(file, network.names());
                    Source source = file.source("sequences");
                    return new Chains(
                            found.stream().map(Chain::ofSequence).toList(),
                            found.stream()
                                    .map(s -> s.isEmpty() ? "" : source.name())
                                    .toList(),
                            List.of(source));
                });
        return structures == null
                ? known
                : fromStructures(network.names(), structures, known, threads).or(known);
    }

    private static Chains fromStructures(Names names, Path path, Chains known, int threads) {
        record Found(Chain chain, String origin, String checksum) {}
        try (StructureSet set = new StructureSet(path);
                Workers workers = new Workers(threads)) {
            Map<Integer, String> files = set.byProtein(names);
            List<Found> found = workers.map(names.size(), protein -> {
                String file = files.get(protein);
                if (file == null) {
                    return new Found(Chain.NONE, "", "");
                }
                Structure structure = set.read(file);
                Chain chain = structure.chainOf(
                        name -> names.find(name) == protein,
                        known.list.get(protein).sequence());
                Source source = structure.source();
                return new Found(
                        chain,
                        (source.name() + " chain " + chain.id()).replaceAll("\\p{Cc}", "?"),
                        source.sha256() + "  " + source.name() + "\n");
            });
            MessageDigest digest = Source.digest();
            found.forEach(one -> digest.update(one.checksum.getBytes(UTF_8)));
            Source source = new Source(
                    "structures",
                    String.valueOf(path.toAbsolutePath().normalize().getFileName()),
                    Source.hex(digest));
            return new Chains(
                    found.stream().map(Found::chain).toList(),
                    found.stream().map(Found::origin).toList(),
                    List.of(source));
        }
    }

    /** Returns these chains, with the other's wherever that knows more of a protein. */
    public Chains or(Chains other) {
        IntFunction<Chains> better = p -> list.get(p).hasStructure()
                        || (list.get(p).length() > 0 && !other.list.get(p).hasStructure())
                ? this
                : other;
        return new Chains(
                IntStream.range(0, list.size())
                        .mapToObj(p -> better.apply(p).list.get(p))
                        .toList(),
                IntStream.range(0, list.size())
                        .mapToObj(p -> better.apply(p).origins.get(p))
                        .toList(),
                Stream.concat(other.sources.stream(), sources.stream()).toList());
    }

    /** Says how many proteins have a structure, only a sequence, or neither. */
    public String summary() {
        long structures = list.stream().filter(Chain::hasStructure).count();
        long neither = list.stream().filter(chain -> chain.length() == 0).count();
        return structures + " proteins with a structure, " + (list.size() - structures - neither)
                + " with only a sequence, " + neither + " with neither";
    }
}
