package org.pcipg.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.pcipg.binding.Truth;
import org.pcipg.internal.analysis.alignment.Homologues;
import org.pcipg.internal.analysis.alignment.Msa;
import org.pcipg.internal.base.graph.Graph;
import org.pcipg.internal.base.io.InputFile;
import org.pcipg.internal.input.structure.SameProtein;
import org.pcipg.internal.input.structure.StructureSet;
import org.pcipg.io.Progress;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Structure;

/** The chains of the bound pairs, with their true interfaces, in folds that share no homologous chains. */
final class BoundChains {
    static final int FOLDS = 5;

    /** The chains of pair {@code p} are at {@code 2p} and {@code 2p + 1}. */
    final List<Chain> chains = new ArrayList<>();

    final List<Truth.Observed> truths = new ArrayList<>();

    BoundChains(Path folder) {
        for (Path file : files(folder)) {
            Structure pair = Structure.read(file);
            Truth truth = new Truth(pair);
            for (Chain chain : pair.chains()) {
                chains.add(chain);
                truths.add(truth.of(chain).orElseThrow());
            }
        }
    }

    static List<Path> files(Path folder) {
        try (StructureSet set = new StructureSet(folder)) {
            return set.files().stream().map(folder::resolve).toList();
        }
    }

    /** Aligns each chain with its homologues among the other chains and a proteome. */
    List<Msa> alignments(Path proteome, int threads) throws IOException {
        Path database = Files.createTempFile("pcipg-", ".fasta");
        try {
            Files.writeString(
                    database,
                    IntStream.range(0, chains.size())
                                    .mapToObj(c ->
                                            ">chain" + c + "\n" + chains.get(c).sequence() + "\n")
                                    .collect(joining())
                            + InputFile.read(
                                    proteome, file -> new String(file.stream().readAllBytes(), UTF_8)));
            return Homologues.search(chains.stream().map(Chain::sequence).toList(), database, threads, Progress.SILENT)
                    .alignments();
        } finally {
            Files.delete(database);
        }
    }

    /** Returns the groups of pairs that equal or homologous chains join, largest first. */
    List<int[]> groups(List<Msa> alignments) {
        IntStream.Builder links = IntStream.builder();
        for (int c = 0; c < chains.size(); c++) {
            for (int other = 0; other < chains.size(); other++) {
                if (alignments.get(c).names().contains("chain" + other)
                        || SameProtein.find(
                                        chains.get(c).sequence(),
                                        List.of(chains.get(other).sequence()))
                                .isPresent()) {
                    links.add(c / 2).add(other / 2);
                }
            }
        }
        List<int[]> groups = new ArrayList<>(
                Graph.of(chains.size() / 2, links.build().toArray()).components());
        groups.sort(Comparator.comparingInt(group -> -group.length));
        return groups;
    }

    /** Deals each group to the smallest fold, and returns the fold of each chain. */
    int[] folds(List<int[]> groups) {
        int[] sizes = new int[FOLDS];
        int[] folds = new int[chains.size()];
        for (int[] group : groups) {
            int fold = IntStream.range(0, FOLDS)
                    .boxed()
                    .min(Comparator.comparingInt(f -> sizes[f]))
                    .orElseThrow();
            sizes[fold] += group.length;
            Arrays.stream(group).forEach(pair -> Arrays.fill(folds, 2 * pair, 2 * pair + 2, fold));
        }
        Bench.print(
                "%d pairs in %d groups of homologues; folds of %s",
                chains.size() / 2, groups.size(), Arrays.toString(sizes));
        return folds;
    }
}
