package org.pcipg.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.pcipg.Pcipg;
import org.pcipg.binding.Truth;
import org.pcipg.experiments.Data;
import org.pcipg.internal.analysis.alignment.Msa;
import org.pcipg.internal.analysis.surface.SiteModel;
import org.pcipg.internal.analysis.surface.Sites;
import org.pcipg.internal.analysis.surface.Surface;
import org.pcipg.internal.base.graph.Graph;
import org.pcipg.internal.base.io.AtomicFile;
import org.pcipg.internal.base.io.InputFile;
import org.pcipg.internal.base.io.Table;
import org.pcipg.internal.calling.calibration.Regression;
import org.pcipg.internal.calling.evidence.Features;
import org.pcipg.internal.input.structure.ContactGraph;
import org.pcipg.internal.run.Target;
import org.pcipg.model.Model;
import org.pcipg.network.Network;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Chains;
import org.pcipg.protein.Structure;

/** The precision of predicted binding sites on bound pairs that the model was not fitted to. It needs BLAST+ and Clustal Omega. */
final class InterfacePrecision {
    private static final int THREADS = Runtime.getRuntime().availableProcessors();
    private static final int LEAST_HOMOLOGUES = 5;

    private final Path data;
    private final BoundChains pairs;
    private final List<float[][]> features;

    InterfacePrecision(Path data) {
        this.data = data;
        pairs = new BoundChains(data.resolve("structures/pairs-ca"));
        features =
                pairs.chains.stream().map(Surface::new).map(Surface::features).toList();
    }

    /** Writes the coefficients that all pairs give. */
    void refit(Path table) {
        AtomicFile.write(
                table, AtomicFile.Content.of(fit(features, chain -> true).toTable()));
    }

    void run() {
        List<Msa> alignments;
        try {
            alignments = pairs.alignments(data.resolve("proteins/yeast.fasta.gz"), THREADS);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        List<int[]> groups = pairs.groups(alignments);
        int[] folds = pairs.folds(groups);
        List<SiteModel> models = crossValidate(features, folds);
        Bench.print("%-44s %7s %9s %7s %6s %16s", "", "chains", "precision", "chance", "ratio", "pooled (chance)");
        interval(
                groups,
                report("default", c -> Sites.bestEighth(models.get(folds[c]).scores(pairs.chains.get(c)))));
        report(
                "  without weighting by packing",
                c -> Sites.bestEighth(models.get(folds[c]).probabilities(features.get(c))));
        List<float[][]> richer = IntStream.range(0, folds.length)
                .mapToObj(c -> withConservation(c, alignments.get(c)))
                .toList();
        List<SiteModel> richerModels = crossValidate(richer, folds);
        report(
                "  the same, with conservation",
                c -> Sites.bestEighth(richerModels.get(folds[c]).probabilities(richer.get(c))));
        Bench.print(
                "  (%d chains have %d homologues or more)",
                alignments.stream().filter(InterfacePrecision::isDeep).count(), LEAST_HOMOLOGUES);
        int crowding = Surface.FEATURES.indexOf("own.crowding");
        report(
                "exposure alone",
                c -> Sites.bestEighth(Arrays.stream(features.get(c))
                        .mapToDouble(row -> -row[crowding])
                        .toArray()));
        Network network = new Data(data).network("yeast-mito");
        Chains structures = Chains.read(network, data.resolve("structures/yeast-ca"), null, THREADS);
        for (int seed = 1; seed <= 3; seed++) {
            Model model =
                    new Pcipg().seed(seed).predict(network, structures).fit().model();
            List<Target> targets = pairs.chains.stream()
                    .map(chain -> new Target("", chain, model.keyResidues(chain)))
                    .toList();
            report(
                    "pooling scores alone, seed " + seed,
                    c -> Sites.keyResidues(targets.get(c)).residues());
            report(
                    "the paper's Steiner forest, seed " + seed,
                    c -> Sites.steinerForest(targets.get(c)).residues());
        }
        assemblies();
        disorder();
    }

    private List<SiteModel> crossValidate(List<float[][]> rows, int[] folds) {
        return IntStream.range(0, BoundChains.FOLDS)
                .mapToObj(fold -> fit(rows, chain -> folds[chain] != fold))
                .toList();
    }

    private SiteModel fit(List<float[][]> rows, IntPredicate training) {
        List<String> names = IntStream.range(0, rows.get(0)[0].length)
                .mapToObj(Integer::toString)
                .toList();
        List<Regression.Sample> samples = new ArrayList<>();
        for (int c : IntStream.range(0, rows.size()).filter(training).toArray()) {
            float[][] chain = rows.get(c);
            Map<String, float[]> columns = new LinkedHashMap<>();
            for (int f = 0; f < names.size(); f++) {
                float[] column = new float[chain.length];
                for (int i = 0; i < column.length; i++) {
                    column[i] = chain[i][f];
                }
                columns.put(names.get(f), column);
            }
            boolean[] bound = pairs.truths.get(c).bound();
            samples.add(new Regression.Sample(
                    new Features(columns),
                    IntStream.range(0, bound.length)
                            .mapToObj(i -> new Regression.Label(i, bound[i] ? 1 : 0, 1))
                            .toList()));
        }
        return new SiteModel(
                List.copyOf(Regression.fit(Set.of(), samples).orElseThrow().values()));
    }

    private static boolean isDeep(Msa msa) {
        return msa.rows().size() > LEAST_HOMOLOGUES;
    }

    /** Adds the conservation of a residue and of its contacts, each less the chain's mean, or 0 with few homologues. */
    private float[][] withConservation(int c, Msa msa) {
        double[] values = msa.columnsOf(0).stream()
                .mapToDouble(column -> isDeep(msa) && column.depth() > 0 ? column.conservation() : 0)
                .toArray();
        double mean = Arrays.stream(values).average().orElseThrow();
        Graph contacts = ContactGraph.of(pairs.chains.get(c)).withLoops();
        float[][] rows = new float[values.length][];
        int width = Surface.FEATURES.size();
        for (int i = 0; i < rows.length; i++) {
            double around = IntStream.range(contacts.start(i), contacts.end(i))
                    .mapToDouble(arc -> values[contacts.target(arc)])
                    .average()
                    .orElseThrow();
            rows[i] = Arrays.copyOf(features.get(c)[i], width + 2);
            rows[i][width] = (float) (values[i] - mean);
            rows[i][width + 1] = (float) (around - mean);
        }
        return rows;
    }

    /** Prints the mean over the chains with any pick, and then the figure over all picks. */
    private List<Truth.Precision> report(String title, IntFunction<int[]> picks) {
        List<Truth.Precision> all = IntStream.range(0, features.size())
                .mapToObj(c -> pairs.truths.get(c).precision(picks.apply(c)))
                .filter(one -> one.picked() > 0)
                .toList();
        double value =
                all.stream().mapToDouble(Truth.Precision::value).average().orElse(Double.NaN);
        double chance =
                all.stream().mapToDouble(Truth.Precision::chance).average().orElse(Double.NaN);
        Truth.Precision pooled = all.stream().reduce(Truth.Precision.NONE, Truth.Precision::plus);
        Bench.print(
                "%-44s %7d %9.3f %7.3f %6.2f %8.3f (%.3f)",
                title, all.size(), value, chance, value / chance, pooled.value(), pooled.chance());
        return all;
    }

    /** Prints the middle 95% of the ratio to chance, over bootstrap samples of whole groups. */
    private static void interval(List<int[]> groups, List<Truth.Precision> byChain) {
        Random random = new Random(1);
        double[] ratios = DoubleStream.generate(() -> {
                    List<Truth.Precision> drawn = random.ints(groups.size(), 0, groups.size())
                            .flatMap(group -> Arrays.stream(groups.get(group)))
                            .boxed()
                            .flatMap(pair -> byChain.subList(2 * pair, 2 * pair + 2).stream())
                            .toList();
                    return drawn.stream().mapToDouble(Truth.Precision::value).sum()
                            / drawn.stream()
                                    .mapToDouble(Truth.Precision::chance)
                                    .sum();
                })
                .limit(1000)
                .sorted()
                .toArray();
        Bench.print("  (the ratio's 95%% interval: %.2f to %.2f)", ratios[25], ratios[974]);
    }

    /** Structures that played no part in fitting, or in choosing the features. */
    private void assemblies() {
        SiteModel model = SiteModel.shipped();
        for (Path file : BoundChains.files(data.resolve("structures/assemblies"))) {
            Structure assembly = Structure.read(file);
            Truth truth = new Truth(assembly);
            Truth.Precision found = assembly.chains().stream()
                    .map(chain -> truth.of(chain).orElseThrow().precision(Sites.bestEighth(model.scores(chain))))
                    .reduce(Truth.Precision.NONE, Truth.Precision::plus);
            Bench.print("%s: precision %.3f, chance %.3f", file.getFileName(), found.value(), found.chance());
        }
    }

    /** How many picks on AlphaFold models fall where the pLDDT, which prediction never sees, is under 50. */
    private void disorder() {
        SiteModel model = SiteModel.shipped();
        Map<String, DoubleSummaryStatistics> shares = new LinkedHashMap<>();
        for (Path path : BoundChains.files(data.resolve("structures/yeast-ca"))) {
            Chain chain = Structure.read(path).chains().get(0);
            double[] low = InputFile.read(
                    path,
                    file -> Table.ofLines(file)
                            .rows()
                            .map(row -> row.cell(0))
                            .filter(line -> line.startsWith("ATOM"))
                            .mapToDouble(line -> Double.parseDouble(line.substring(60, 66)) < 50 ? 1 : 0)
                            .toArray());
            BiConsumer<String, int[]> count = (title, places) -> Arrays.stream(places)
                    .forEach(i -> shares.computeIfAbsent(title, key -> new DoubleSummaryStatistics())
                            .accept(low[i]));
            count.accept("all residues", IntStream.range(0, low.length).toArray());
            count.accept("default picks", Sites.bestEighth(model.scores(chain)));
            count.accept(
                    "picks without weighting by packing",
                    Sites.bestEighth(model.probabilities(new Surface(chain).features())));
        }
        shares.forEach((title, share) -> Bench.print("pLDDT under 50, %s: %.3f", title, share.getAverage()));
    }
}
