package org.pcipg.organisation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.graph.Graph;
import org.pcipg.io.InputException;
import org.pcipg.io.files.Decimals;
import org.pcipg.io.files.Fields;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Names;
import org.pcipg.network.Network;
import org.pcipg.network.complexes.Overlaps;
import org.pcipg.parallel.Workers;
import org.pcipg.run.Analysis;
import org.pcipg.run.Complex;
import org.pcipg.run.Prediction;
import org.pcipg.run.StoredRun;
import org.pcipg.statistics.MutualInformation;

/**
 * Groups of proteins with like rows in the membership matrix (§2.4).
 *
 * @param modules largest first; a protein is in one at most
 * @param tree how they join above the cut, by rising height
 * @param density the share of pairs within modules that interact
 */
public record Modules(Network network, List<int[]> modules, List<Join> tree, double density, int smoothing, long seed) {
    public static final Analysis.Kind KIND =
            new Analysis.Kind("modules", "Modules", Analysis.Basis.DATA, Modules::figure);
    private static final Analysis.Table<Member> MEMBERS = new Analysis.Table<>("modules.tsv", Member.class);
    private static final Analysis.Table<Join> TREE = new Analysis.Table<>("modules-tree.tsv", Join.class);

    /** Time grows with the square of the number of proteins. */
    public static final int MAX_PROTEINS = 100_000;

    private static final int MOST_SMOOTHING = 20;

    /** A node of the tree. Its children are modules ({@code M1}) or earlier nodes ({@code N1}). */
    public record Join(String node, String left, String right, double height, int proteins) {}

    private record Member(String protein, String module, String gene) {}

    /**
     * How the modules agree with a given partition.
     *
     * @param proteins those that the partition puts in exactly one set, over which NMI is taken
     * @param matching the modules that match one of its sets
     * @param recovered its sets that a module matches
     */
    public record Agreement(int proteins, double nmi, long matching, long recovered, int sets) {}

    /** Smooths the memberships, and cuts the tree where its clusters best agree with the edges. */
    public static Modules of(Prediction run) {
        return of(run, defaultSmoothing(run), null, Runtime.getRuntime().availableProcessors());
    }

    /** The neural model's memberships are noisier than those of calling, and need more rounds. */
    public static int defaultSmoothing(Prediction run) {
        return MembershipRows.areFromCalling(run) ? 2 : 6;
    }

    /**
     * Clusters the memberships.
     *
     * @param rounds how often each row is averaged with its likely co-members' first; the paper's is 0
     * @param count if given, the tree is cut at the highest level that leaves so many modules, or as near as any does
     */
    public static Modules of(Prediction run, int rounds, @Nullable Integer count, int threads) {
        if (rounds < 0 || rounds > MOST_SMOOTHING || (count != null && count < 1)) {
            throw new InputException("smoothing must be from 0 to " + MOST_SMOOTHING + ", and the count at least 1");
        }
        ToDoubleFunction<TreeCut> merit = count == null ? TreeCut::fit : cut -> -Math.abs(cut.moduleCount() - count);
        Graph graph = run.network().graph();
        if (graph.size() > MAX_PROTEINS) {
            throw new InputException("modules can be found among at most " + MAX_PROTEINS + " proteins");
        }
        List<Dendrogram.Merge> merges;
        try (Workers workers = new Workers(threads)) {
            float[] rows = MembershipRows.of(run, rounds, workers);
            merges = Dendrogram.of(rows, rows.length / graph.size(), workers);
        }
        TreeCut trial = new TreeCut(graph, run.calls().probabilities());
        int level = 0;
        double best = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < merges.size(); i++) {
            trial.apply(merges.get(i));
            if (merit.applyAsDouble(trial) >= best) {
                best = merit.applyAsDouble(trial);
                level = i + 1;
            }
        }
        TreeCut cut = new TreeCut(graph, run.calls().probabilities());
        merges.subList(0, level).forEach(cut::apply);
        List<int[]> modules = cut.modules();
        List<Join> tree = joins(modules, merges.subList(level, merges.size()));
        return new Modules(
                run.network(),
                modules,
                tree,
                cut.density(),
                rounds,
                run.settings().seed());
    }

    /** Keeps the merges that have a module on both sides. */
    private static List<Join> joins(List<int[]> modules, List<Dendrogram.Merge> merges) {
        record Branch(String name, int proteins) {}
        Map<Integer, Branch> branches = new HashMap<>();
        for (int m = 0; m < modules.size(); m++) {
            for (int protein : modules.get(m)) {
                branches.put(protein, new Branch(id(m), modules.get(m).length));
            }
        }
        List<Join> joins = new ArrayList<>();
        for (Dendrogram.Merge merge : merges) {
            Branch absorbed = branches.get(merge.absorbed());
            if (absorbed != null) {
                branches.merge(merge.kept(), absorbed, (left, right) -> {
                    Branch both = new Branch("N" + (joins.size() + 1), left.proteins + right.proteins);
                    joins.add(new Join(both.name, left.name, right.name, merge.height(), both.proteins));
                    return both;
                });
            }
        }
        return joins;
    }

    private static String id(int module) {
        return "M" + (module + 1);
    }

    public Agreement against(ComplexList partition) {
        return agreement(modules, partition);
    }

    /** The agreement once the modules' members are dealt out at random. */
    public Agreement byChance(ComplexList partition) {
        Names names = network.names();
        return agreement(
                ComplexList.of("the modules", modules, names)
                        .shuffled(names, seed)
                        .numbered(names),
                partition);
    }

    private Agreement agreement(List<int[]> found, ComplexList partition) {
        List<int[]> given = partition.within(network.names()).stream()
                .filter(set -> set.length >= 2)
                .toList();
        if (given.isEmpty()) {
            throw new InputException(partition.name() + ": none of its sets has two members in the network");
        }
        Overlaps ours = new Overlaps(found);
        Overlaps theirs = new Overlaps(given);
        int[] placed = IntStream.range(0, network.size())
                .filter(p -> theirs.homes(p).length == 1)
                .toArray();
        IntStream ourLabels = Arrays.stream(placed).map(p -> ours.homes(p).length == 0 ? ~p : ours.homes(p)[0]);
        IntStream theirLabels = Arrays.stream(placed).map(p -> theirs.homes(p)[0]);
        double nmi = MutualInformation.normalised(ourLabels.toArray(), theirLabels.toArray());
        long matching = found.stream().filter(theirs::matches).count();
        long recovered = given.stream().filter(ours::matches).count();
        return new Agreement(placed.length, nmi, matching, recovered, given.size());
    }

    /** Returns the tables, and the agreement with a partition if one is given. */
    public Analysis toAnalysis(@Nullable ComplexList partition) {
        Overlaps homes = new Overlaps(modules);
        Stream<Member> members = IntStream.range(0, network.size())
                .mapToObj(p -> new Member(
                        network.names().get(p),
                        homes.homes(p).length == 0 ? "" : id(homes.homes(p)[0]),
                        network.names().gene(p)));
        String summary = modules.size() + " modules hold "
                + modules.stream().mapToInt(set -> set.length).sum() + " of "
                + network.size() + " proteins. Of the pairs within them, " + Decimals.percent(density)
                + " interact, against "
                + Decimals.percent(2.0 * network.edgeCount() / network.size() / (network.size() - 1))
                + " of all pairs.";
        if (partition != null) {
            Agreement real = against(partition);
            Agreement chance = byChance(partition);
            summary += "\nNMI with " + partition.sourceName() + ", over " + real.proteins + " proteins: "
                    + Decimals.brief(real.nmi) + " (names shuffled: " + Decimals.brief(chance.nmi) + ").\n"
                    + real.matching + " modules match one of its sets (" + chance.matching + "), and " + real.recovered
                    + " of its " + real.sets + " sets are recovered (" + chance.recovered + ").";
        }
        String method = "Modules were found by average-linkage clustering of the rows of the membership matrix"
                + " under cosine distance, after " + smoothing
                + " rounds of smoothing over likely co-members, and cut into " + modules.size()
                + " clusters of two or more proteins.";
        return KIND.result(summary, method, partition == null ? List.of() : partition.sources())
                .with(MEMBERS, members)
                .with(TREE, tree.stream());
    }

    /** Each module is shown with the complex that it matches best, if any. */
    private static Fields figure(StoredRun run) {
        Names names = run.prediction().network().names();
        Overlaps listed = new Overlaps(run.prediction().sets());
        Map<String, List<Member>> modules = run.rows(MEMBERS, Member::module);
        modules.remove("");
        List<Fields> leaves = new ArrayList<>();
        modules.forEach((module, rows) -> {
            int[] members = rows.stream()
                    .map(Member::protein)
                    .mapToInt(names::find)
                    .filter(p -> p >= 0)
                    .toArray();
            String match = listed.closest(members)
                    .filter(Overlaps.Overlap::matches)
                    .map(overlap -> Complex.id(overlap.index()))
                    .orElse("");
            leaves.add(new Fields().with("id", module).with("members", members).with("complex", match));
        });
        return new Fields().with("leaves", leaves).with("merges", run.rows(TREE));
    }
}
