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

    SiteAccuracy(Path data) throws IOException {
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
        int[] sites = encoder.encode(model).sites();
        long inMembrane = Arrays.stream(sites)
                .filter(place -> Arrays.stream(CFTR_HELICES).anyMatch(ends -> ends[0] <= place + 1 && place < ends[1]))
                .count();
        Bench.print("Of CFTR's %d sites, %d lie in its membrane helices", sites.length, inMembrane);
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

    private static Function<Chain, double[]> chances(SiteEncoder encoder) {
        return chain -> doubles(encoder.encode(chain).chances());
    }

    private static double[] doubles(float[] values) {
        return IntStream.range(0, values.length).mapToDouble(i -> values[i]).toArray();
    }
}
