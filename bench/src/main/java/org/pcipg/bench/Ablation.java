package org.pcipg.bench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.pcipg.Pcipg;
import org.pcipg.annotation.Annotations;
import org.pcipg.calibration.Calibration;
import org.pcipg.calibration.Example;
import org.pcipg.calling.Evidence;
import org.pcipg.calling.Method;
import org.pcipg.evaluation.Protocol;
import org.pcipg.evaluation.Scores;
import org.pcipg.model.Fit;
import org.pcipg.model.Variant;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Fusion;
import org.pcipg.network.Network;
import org.pcipg.parallel.Workers;
import org.pcipg.run.Complex;
import org.pcipg.run.Prediction;

/** What each part adds. Every figure is under coefficients that were fitted on the other species only. */
final class Ablation {
    private final Data data;
    private final Workers workers = new Workers();
    private final Results parts = new Results();
    private final Results fusion = new Results();
    private final List<Prediction> noise = new ArrayList<>();

    Ablation(Data data) {
        this.data = data;
    }

    void run() {
        for (int seed = 1; seed <= Data.SEEDS; seed++) {
            List<Example> whole = variant("default", data.examples(new Pcipg().seed(seed), false));
            List<Example> untrained = variant(
                    "model untrained", data.examples(new Pcipg().seed(seed).steps(0), false));
            variant("model off", untrained.stream().map(this::withoutModel).toList());
            Variant cosine = Variant.STANDARD.with(Variant.Loss.COSINE);
            variant("`--loss cosine`", data.examples(new Pcipg().seed(seed).variant(cosine), false));
            variant(
                    "`--network-layer gin`",
                    data.examples(
                            new Pcipg().seed(seed).variant(Variant.STANDARD.with(Variant.NetworkLayer.GIN)), false));

            Pcipg pcipg = new Pcipg()
                    .seed(seed)
                    .coefficients(Calibration.fit(whole.subList(Data.YEAST.size(), whole.size()), workers));
            fusion(pcipg);
            noise.add(pcipg.predict(rewired(data.network("krogan-core"), seed)));
            for (String name : Data.YEAST) {
                parts.add(
                        "`--calling memberships`", name, score(pcipg.calling(Method.MEMBERSHIPS), data.network(name)));
            }
        }
        parts.printByNetwork();
        fusion.printFor("five yeast networks");
        for (Prediction prediction : noise) {
            Bench.print(
                    "krogan-core rewired: %d complexes, the best at confidence %.2f",
                    prediction.complexes().size(),
                    prediction.complexes().stream()
                            .mapToDouble(Complex::confidence)
                            .max()
                            .orElse(0));
        }
    }

    private List<Example> variant(String name, List<Example> examples) {
        parts.add(name, examples, Data.acrossSpecies(examples, workers));
        return examples;
    }

    /** Embeddings of zeros make the model's feature a constant. */
    private Example withoutModel(Example example) {
        Fit fit = example.evidence().fit();
        Fit blank = new Fit(fit.model(), new float[fit.embeddings().length], fit.keyResidues(), fit.losses());
        return new Example(
                new Evidence(example.evidence().network(), blank, Annotations.NONE, workers), example.curation());
    }

    private void fusion(Pcipg pcipg) {
        Network fused = Fusion.of(Data.YEAST.stream().map(data::network).toList());
        fusion.add("fused", "five yeast networks", score(pcipg, fused));
        fusion.add("their plain union", "five yeast networks", score(pcipg, fused.withoutStrengths()));
        for (String name : Data.YEAST) {
            ComplexList alone = pcipg.predict(data.network(name)).complexList();
            fusion.add(
                    name + " alone, on the same reference",
                    "five yeast networks",
                    Scores.of(alone, data.reference(name), fused, Protocol.DEFAULT));
        }
    }

    private Scores score(Pcipg pcipg, Network network) {
        ComplexList found = pcipg.predict(network).complexList();
        return Scores.of(found, data.reference("collins"), network, Protocol.DEFAULT);
    }

    /** Pairs the edges' ends at random, which keeps the degrees and no complex. */
    private static Network rewired(Network network, long seed) {
        List<String> ends = new ArrayList<>();
        network.forEachEdge((u, v, arc) -> ends.addAll(network.names().of(new int[] {u, v})));
        Collections.shuffle(ends, new Random(seed));
        Network.Builder builder = Network.builder();
        for (int i = 0; i < ends.size(); i += 2) {
            builder.add(ends.get(i), ends.get(i + 1));
        }
        return builder.build();
    }
}
