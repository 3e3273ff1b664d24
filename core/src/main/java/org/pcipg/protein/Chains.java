package org.pcipg.protein;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.io.InputException;
import org.pcipg.io.InputFile;
import org.pcipg.io.Source;
import org.pcipg.network.Names;
import org.pcipg.network.Network;
import org.pcipg.parallel.Workers;

/** A chain for each protein of a network, in the network's order, and the files that they came from. */
public record Chains(List<Chain> list, List<Source> sources) {
    public Chains {
        list = List.copyOf(list);
        sources = List.copyOf(sources);
    }

    /** No structure or sequence for any protein. */
    public static Chains none(Network network) {
        return new Chains(Collections.nCopies(network.size(), Chain.NONE), List.of());
    }

    /**
     * Gives each protein its structure or, failing that, its sequence.
     *
     * @param structures a folder of {@code NAME.pdb}, {@code NAME.cif} or {@code NAME.bcif}, gzipped or not
     * @param sequences a FASTA file
     */
    public static Chains read(Network network, @Nullable Path structures, @Nullable Path sequences, int threads) {
        List<Source> sources = new ArrayList<>();
        List<String> known = sequences == null
                ? Collections.nCopies(network.size(), "")
                : InputFile.read(sequences, file -> {
                    List<String> found = Fasta.read(file, network.names());
                    sources.add(file.source("sequences"));
                    return found;
                });
        Map<Integer, Path> files = structures == null ? Map.of() : filesIn(structures, network.names());
        String[] checksums = new String[network.size()];
        Arrays.fill(checksums, "");
        try (Workers workers = new Workers(threads)) {
            List<Chain> chains = workers.map(network.size(), protein -> {
                Path file = files.get(protein);
                if (file == null) {
                    return Chain.ofSequence(known.get(protein));
                }
                Structure structure = Structure.read(file);
                checksums[protein] =
                        structure.source().sha256() + "  " + structure.source().name() + "\n";
                return structure.chainOf(known.get(protein));
            });
            if (structures != null) {
                MessageDigest digest = Source.digest();
                digest.update(String.join("", checksums).getBytes(UTF_8));
                String name =
                        String.valueOf(structures.toAbsolutePath().normalize().getFileName());
                sources.add(new Source("structures", name, Source.hex(digest)));
            }
            return new Chains(chains, sources);
        }
    }

    /** Where a protein has several files, the first by name is used. */
    private static Map<Integer, Path> filesIn(Path folder, Names names) {
        if (Files.isRegularFile(folder)) {
            throw new InputException(folder + ": this is a file, and a folder of structures is needed");
        }
        Map<Integer, Path> files = new HashMap<>();
        String example = "";
        try (Stream<Path> listing = Files.list(folder)) {
            for (Path file : listing.sorted().toList()) {
                Matcher name = Structure.FILE_NAME.matcher(file.getFileName().toString());
                if (name.matches()) {
                    example = name.group(1);
                    files.putIfAbsent(names.find(example), file);
                }
            }
        } catch (IOException e) {
            throw InputException.of(folder, e);
        }
        files.remove(-1);
        if (files.isEmpty()) {
            throw example.isEmpty()
                    ? new InputException(folder + ": holds no .pdb, .cif or .bcif file")
                    : names.mismatch(folder, example);
        }
        return files;
    }

    /** Says how many proteins have a structure, only a sequence, or neither. */
    public String summary() {
        long structures = list.stream().filter(Chain::hasStructure).count();
        long neither = list.stream().filter(chain -> chain.length() == 0).count();
        return structures + " proteins with a structure, " + (list.size() - structures - neither)
                + " with only a sequence, " + neither + " with neither";
    }
}
