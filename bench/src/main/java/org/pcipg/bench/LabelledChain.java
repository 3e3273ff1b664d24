package org.pcipg.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.pcipg.io.files.InputFile;
import org.pcipg.io.files.Tsv;
import org.pcipg.model.sites.Contacts;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Structure;
import org.pcipg.protein.structure.StructureSet;

/**
 * A chain with its known interface.
 *
 * @param set the folder that it is from
 * @param inMembrane by place in the chain, like {@code bound}
 */
record LabelledChain(String set, String entry, Chain chain, boolean[] bound, boolean[] inMembrane) {
    private static final int SHORTEST = 25;

    private record Published(String chain, String labels) {}

    boolean isMembrane() {
        return set.equals("membrane");
    }

    static List<LabelledChain> readAll(Path sites) {
        List<LabelledChain> all = new ArrayList<>();
        for (String set : List.of("train", "test")) {
            Tsv.read(sites.resolve(set + ".tsv"), Published.class).forEach(row -> all.add(published(sites, set, row)));
        }
        for (String set : List.of("bound", "membrane")) {
            try (StructureSet folder = new StructureSet(sites.resolve(set))) {
                folder.files()
                        .forEach(file ->
                                all.addAll(measured(set, sites.resolve(set).resolve(file))));
            }
        }
        return all;
    }

    /** A residue's number is its place in the labels. */
    private static LabelledChain published(Path sites, String set, Published row) {
        Path file = sites.resolve(set).resolve(row.chain + ".pdb.gz");
        Chain chain = Structure.read(file).chains().get(0);
        int[] numbers = chain.numbers();
        boolean[] bound = new boolean[numbers.length];
        for (int i = 0; i < bound.length; i++) {
            bound[i] = row.labels.charAt(numbers[i] - 1) == '1';
        }
        return new LabelledChain(set, row.chain, chain, bound, new boolean[bound.length]);
    }

    /** Returns one copy of each chain of a complex that touches another. */
    private static List<LabelledChain> measured(String set, Path file) {
        String entry = file.getFileName().toString().replaceFirst("\\..*", "");
        List<Chain> chains = Structure.read(file).chains();
        int residues = chains.stream().mapToInt(Chain::length).sum();
        boolean[] inMembrane = set.equals("membrane") ? spans(file) : new boolean[residues];
        if (inMembrane.length != residues) {
            return List.of(); // the segments were counted over other residues than the file has
        }
        List<LabelledChain> labelled = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        int start = 0;
        for (Chain chain : chains) {
            boolean[] bound = Contacts.of(
                    chain, chains.stream().filter(c -> !c.equals(chain)).toList());
            boolean touches = IntStream.range(0, bound.length).anyMatch(i -> bound[i]);
            if (touches && chain.length() >= SHORTEST && seen.add(chain.sequence())) {
                labelled.add(new LabelledChain(
                        set, entry, chain, bound, Arrays.copyOfRange(inMembrane, start, start + bound.length)));
            }
            start += chain.length();
        }
        return labelled;
    }

    /** Returns a whole membrane complex as one chain. With every subunit in place, its membrane surface faces lipid. */
    static LabelledChain assembly(Path sites, String entry) {
        Path file = sites.resolve("membrane").resolve(entry + ".pdb.gz");
        List<Chain> chains = Structure.read(file).chains();
        String sequence = chains.stream().map(Chain::sequence).collect(joining());
        int size = sequence.length();
        FloatBuffer xyz = FloatBuffer.allocate(3 * size);
        chains.forEach(chain -> xyz.put(chain.coordinates()));
        Chain whole = new Chain("", sequence, IntStream.rangeClosed(1, size).toArray(), " ".repeat(size), xyz.array());
        return new LabelledChain("assembly", entry, whole, new boolean[size], spans(file));
    }

    /** Reads Rosetta's span file. Its second line ends in the number of residues, and the segments start on its fifth. */
    private static boolean[] spans(Path structure) {
        Path file = Path.of(structure.toString().replace(".pdb.gz", ".span"));
        List<String[]> lines = InputFile.read(file, in -> new String(in.stream().readAllBytes(), UTF_8))
                .strip()
                .lines()
                .map(line -> line.strip().split("\\s+", -1))
                .toList();
        boolean[] inMembrane = new boolean[Integer.parseInt(lines.get(1)[1])];
        for (String[] ends : lines.subList(4, lines.size())) {
            Arrays.fill(inMembrane, Integer.parseInt(ends[0]) - 1, Integer.parseInt(ends[1]), true);
        }
        return inMembrane;
    }
}
