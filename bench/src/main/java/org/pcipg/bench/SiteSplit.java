package org.pcipg.bench;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.averagingInt;
import static java.util.stream.Collectors.groupingBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.graph.Graph;
import org.pcipg.io.files.Programs;
import org.pcipg.model.sites.SiteTraining.Example;

/** The chains with known sites, divided so that none is learned from that has a homologue among those held out. */
final class SiteSplit {
    /** The published test set, and a quarter of the membrane families. */
    static final int TEST = 0;

    /** A third of the published training families, and another quarter of the membrane families. */
    static final int VALIDATION = 1;

    /** The membrane set holds only proteins that pair up in the membrane. We assume that this doubles its odds there. */
    private static final double OLIGOMER_BIAS = 2;

    private final Path sites;
    private final List<LabelledChain> chains;
    private final Graph homologues;
    private final int[] folds;

    SiteSplit(Path data) throws IOException {
        sites = data.resolve("sites");
        chains = LabelledChain.readAll(sites);
        homologues = homologues(chains.stream().map(c -> c.chain().sequence()).toList());
        folds = new int[chains.size()];
        Arrays.setAll(folds, c -> chains.get(c).set().equals("test") ? TEST : -1);
        deal("train", VALIDATION, 3);
        deal("membrane", TEST, 4);
    }

    /** Deals the families of a set, which homology or a shared entry joins, to some consecutive folds. */
    private void deal(String set, int first, int count) {
        int[] members = where(c -> chains.get(c).set().equals(set)).toArray();
        IntStream.Builder links = IntStream.builder();
        for (int a = 0; a < members.length; a++) {
            for (int b = 0; b < a; b++) {
                if (homologues.arc(members[a], members[b]) >= 0 || shareEntry(members[a], members[b])) {
                    links.add(a).add(b);
                }
            }
        }
        int turn = 0;
        for (int[] family : Graph.of(members.length, links.build().toArray()).components()) {
            int fold = first + turn++ % count;
            Arrays.stream(family).forEach(member -> folds[members[member]] = fold);
        }
    }

    private boolean shareEntry(int a, int b) {
        return chains.get(a).entry().equals(chains.get(b).entry());
    }

    List<LabelledChain> heldOut(int fold, boolean membrane) {
        return where(c -> folds[c] == fold && chains.get(c).isMembrane() == membrane)
                .mapToObj(chains::get)
                .toList();
    }

    /** Returns what may be learned from when a fold is held out. The test fold always is. */
    List<Example> without(int fold) {
        IntPredicate held = c -> folds[c] == TEST || folds[c] == fold;
        IntPredicate free = c -> !held.test(c) && relatives(c).noneMatch(held);
        Map<String, Double> shares = where(free)
                .mapToObj(chains::get)
                .flatMap(c ->
                        IntStream.range(0, c.bound().length).mapToObj(i -> Map.entry(stratum(c, i), c.bound()[i])))
                .collect(groupingBy(Map.Entry::getKey, averagingInt(e -> e.getValue() ? 1 : 0)));
        List<Example> examples = new ArrayList<>();
        for (int c : where(free).toArray()) {
            LabelledChain chain = chains.get(c);
            double weight = 1 / Math.sqrt(1 + homologues.degree(c));
            examples.add(example(chain, weight, i -> logOdds(shares, stratum(chain, i)) - logOdds(shares, "train")));
            int[] subunits =
                    where(o -> chains.get(o).isMembrane() && shareEntry(o, c)).toArray();
            if (chain.isMembrane()
                    && subunits[0] == c
                    && Arrays.stream(subunits).allMatch(free)) {
                LabelledChain whole = LabelledChain.assembly(sites, chain.entry());
                examples.add(example(whole, weight / 2, i -> whole.inMembrane()[i] ? 0 : Double.NEGATIVE_INFINITY));
            }
        }
        return examples;
    }

    private static Example example(LabelledChain chain, double weight, IntToDoubleFunction offset) {
        float[] offsets = new float[chain.bound().length];
        for (int i = 0; i < offsets.length; i++) {
            offsets[i] = (float) offset.applyAsDouble(i);
        }
        return new Example(chain.chain(), chain.bound(), offsets, weight);
    }

    /** How much of a chain binds depends on how its set was collected, which the encoder is not to learn. */
    private static String stratum(LabelledChain chain, int place) {
        return chain.inMembrane()[place] ? "lipid" : chain.set();
    }

    private static double logOdds(Map<String, Double> shares, String stratum) {
        double share = requireNonNull(shares.get(stratum));
        return StrictMath.log((stratum.equals("lipid") ? OLIGOMER_BIAS : 1) * share / (1 - share));
    }

    private IntStream relatives(int chain) {
        return IntStream.range(homologues.start(chain), homologues.end(chain)).map(homologues::target);
    }

    private IntStream where(IntPredicate wanted) {
        return IntStream.range(0, chains.size()).filter(wanted);
    }

    /** Joins the sequences that are equal, or of which either finds the other with an E-value below 0.001. */
    private static Graph homologues(List<String> sequences) throws IOException {
        try (Programs programs = new Programs()) {
            Files.write(
                    programs.file("all"),
                    IntStream.range(0, sequences.size())
                            .mapToObj(i -> ">s" + i + "\n" + sequences.get(i))
                            .toList());
            programs.run("makeblastdb -in all -dbtype prot");
            programs.run("blastp -query all -db all -out hits -outfmt 6 -evalue 1e-3 -max_target_seqs 5000");
            IntStream hits = Files.readAllLines(programs.file("hits")).stream()
                    .flatMap(line -> Stream.of(line.split("\t", 3)).limit(2))
                    .mapToInt(name -> Integer.parseInt(name.substring(1)));
            IntStream equal = IntStream.range(0, sequences.size())
                    .flatMap(i -> IntStream.of(i, sequences.indexOf(sequences.get(i))));
            return Graph.of(sequences.size(), IntStream.concat(hits, equal).toArray());
        }
    }
}
