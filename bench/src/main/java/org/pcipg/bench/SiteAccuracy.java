package org.pcipg.bench;

import static org.pcipg.bench.SiteSplit.TEST;
import static org.pcipg.bench.SiteSplit.VALIDATION;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.pcipg.internal.base.io.AtomicFile;
import org.pcipg.internal.model.sites.SiteEncoder;
import org.pcipg.internal.model.sites.SiteEncoder.Encoding;
import org.pcipg.internal.model.sites.SiteTraining;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Structure;

/** How well the residue encoder finds binding sites on chains that it has not seen, beside its controls. */
final class SiteAccuracy {
    /** The first and last residue of each of CFTR's membrane helices (UniProt P13569). They only score. */
    private static final int[][] CFTR_HELICES = {
        {78, 98}, {123, 146}, {196, 216}, {223, 243}, {299, 319}, {340, 358},
        {859, 879}, {919, 939}, {991, 1011}, {1014, 1034}, {1096, 1116}, {1131, 1151}
    };

    private final Path data;
    private final SiteSplit split;

    SiteAccuracy(Path data) throws IOException, InterruptedException {
        this.data = data;
        split = new SiteSplit(data);
    }

    void refit(Path file) {
        List<SiteTraining.Example> examples = split.without(TEST);
        Bench.print("learning from %d chains and assemblies", examples.size());
        AtomicFile.write(file, SiteTraining.fit(examples, true).weights());
    }

    /** Fits without the validation fold too, and scores that. Settings are chosen here. */
    void validate() {
        report(VALIDATION, SiteTraining.fit(split.without(VALIDATION), true));
    }

    /** Scores the shipped weights. */
    void test() {
        SiteEncoder encoder = SiteEncoder.shipped();
        report(TEST, encoder);
        Chain model = Structure.read(data.resolve("structures/cftr/AF-P13569-F1-model_latest.pdb.gz"))
                .chains()
                .get(0);
        boolean[] helices = new boolean[model.length()];
        Arrays.stream(CFTR_HELICES).forEach(ends -> Arrays.fill(helices, ends[0] - 1, ends[1], true));
        printCrowding(
                "CFTR",
                List.of(new LabelledChain("", "", model, new boolean[helices.length], helices)),
                encoder::encode);
        printDisorder(encoder);
    }

    private void report(int fold, SiteEncoder encoder) {
        List<LabelledChain> soluble = split.heldOut(fold, false);
        List<LabelledChain> membrane = split.heldOut(fold, true);
        Map<String, Function<Chain, double[]>> methods = new LinkedHashMap<>();
        methods.put("chance", chain -> new double[chain.length()]);

        methods.put("encoder without shape", chances(SiteTraining.fit(split.without(fold), false)));
        methods.put("encoder", chances(encoder));
        Bench.print("%d chains, and %d membrane chains", soluble.size(), membrane.size());
        Bench.print("method\tAUROC\tAUPRC\tAUROC in the membrane\tAUPRC in the membrane");
        methods.forEach((name, method) -> {
            Ranked all = rank(soluble, method);
            Ranked within = rank(membrane, method);
            Bench.print("%s\t%.3f\t%.3f\t%.3f\t%.3f", name, all.auroc(), all.auprc(), within.auroc(), within.auprc());
        });
        Ranked ranked = rank(soluble, chances(encoder));
        ranked.printCalibration();
        ranked.printCutOffs();
        printCrowding("whole membrane complexes", split.assemblies(membrane), encoder::encode);
    }

    /** Of a membrane chain, only the residues within the membrane count. */
    private static Ranked rank(List<LabelledChain> chains, Function<Chain, double[]> method) {
        List<Ranked.Case> cases = new ArrayList<>();
        for (LabelledChain chain : chains) {
            double[] scores = method.apply(chain.chain());
            IntStream.range(0, scores.length)
                    .filter(i -> !chain.isMembrane() || chain.inMembrane()[i])
                    .forEach(i -> cases.add(new Ranked.Case(scores[i], chain.bound()[i])));
        }
        return new Ranked(cases);
    }

    private static void printCrowding(String title, List<LabelledChain> chains, Function<Chain, Encoding> encoder) {
        Map<String, Function<Chain, IntStream>> pickers = new LinkedHashMap<>();
        pickers.put("all residues", chain -> IntStream.range(0, chain.length()));

        pickers.put(
                "encoder, key residues",
                encoder.andThen(e -> Arrays.stream(e.keyResidues().residues())));
        pickers.put("encoder, sites", encoder.andThen(e -> Arrays.stream(e.sites())));
        Bench.print("%n%s\tpicked\tin the membrane", title);
        pickers.forEach((name, picker) -> {
            List<Boolean> picks = chains.stream()
                    .flatMap(c -> picker.apply(c.chain()).mapToObj(i -> c.inMembrane()[i]))
                    .toList();
            Bench.print(
                    "%s\t%d\t%d",
                    name, picks.size(), picks.stream().filter(in -> in).count());
        });
    }

    private void printDisorder(SiteEncoder encoder) {
        List<Chain> models = withPlddt("structures/yeast-ca");
        withPlddt("structures/pairs-ca");
        Bench.print("%nyeast models\tsites\twith a pLDDT below 50\tmodels without a site");
        for (boolean told : new boolean[] {false, true}) {
            long sites = 0, disordered = 0, without = 0;
            for (Chain model : models) {
                float[] plddt = model.plddt();
                int[] places = encoder.encode(told ? model : model.withPlddt()).sites();
                sites += places.length;
                disordered += Arrays.stream(places).filter(i -> plddt[i] < 50).count();
                without += places.length == 0 ? 1 : 0;
            }
            Bench.print("%s pLDDT\t%d\t%d\t%d", told ? "with" : "without", sites, disordered, without);
        }
    }

    /** Returns the first chain of each file that is taken for a predicted model, and prints how many are. */
    private List<Chain> withPlddt(String folder) {
        List<Path> files = Bench.structures(data.resolve(folder));
        List<Chain> models = files.stream()
                .map(file -> Structure.read(file).chains().get(0))
                .filter(chain -> chain.plddt().length > 0)
                .toList();
        Bench.print("%s: pLDDT found in %d of %d files", folder, models.size(), files.size());
        return models;
    }

    private static Function<Chain, double[]> chances(SiteEncoder encoder) {
        return chain -> doubles(encoder.encode(chain).chances());
    }

    private static double[] doubles(float[] values) {
        return IntStream.range(0, values.length).mapToDouble(i -> values[i]).toArray();
    }
}
