package org.pcipg.bench;

import static org.pcipg.bench.SiteSplit.TEST;
import static org.pcipg.bench.SiteSplit.VALIDATION;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.pcipg.experiments.Ranked;
import org.pcipg.io.files.AtomicFile;
import org.pcipg.model.sites.SiteEncoder;
import org.pcipg.model.sites.SiteTraining;
import org.pcipg.protein.Chain;

/** How well the residue encoder finds binding sites on chains that it has not seen, beside its controls. */
final class SiteAccuracy {
    private final SiteSplit split;

    SiteAccuracy(Path data) throws IOException {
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
        report(TEST, SiteEncoder.shipped());
    }

    private void report(int fold, SiteEncoder encoder) {
        List<LabelledChain> soluble = split.heldOut(fold, false);
        List<LabelledChain> membrane = split.heldOut(fold, true);
        SiteEncoder shapeless = SiteTraining.fit(split.without(fold), false);
        Bench.print("%d chains, and %d membrane chains", soluble.size(), membrane.size());
        Bench.header("Method | AUROC | AUPRC | AUROC in the membrane | AUPRC in the membrane");
        BiConsumer<String, Function<Chain, float[]>> row = (name, method) -> {
            Ranked all = rank(soluble, method);
            Ranked within = rank(membrane, method);
            Bench.row(name, all.auroc(), all.auprc(), within.auroc(), within.auprc());
        };
        row.accept("chance", chain -> new float[chain.length()]);
        row.accept("encoder without shape", chain -> shapeless.encode(chain).chances());
        row.accept("encoder", chain -> encoder.encode(chain).chances());
        Ranked ranked = rank(soluble, chain -> encoder.encode(chain).chances());
        Bench.header("Called from a chance of | Matthews' correlation");
        DoubleStream.of(0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5).forEach(from -> Bench.row(from, ranked.matthews(from)));
    }

    /** Of a membrane chain, only the residues within the membrane count. */
    private static Ranked rank(List<LabelledChain> chains, Function<Chain, float[]> method) {
        List<Ranked.Case> cases = new ArrayList<>();
        for (LabelledChain chain : chains) {
            float[] scores = method.apply(chain.chain());
            IntStream.range(0, scores.length)
                    .filter(i -> !chain.isMembrane() || chain.inMembrane()[i])
                    .forEach(i -> cases.add(new Ranked.Case(scores[i], chain.bound()[i])));
        }
        return new Ranked(cases);
    }
}
