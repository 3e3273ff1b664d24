package org.pcipg.experiments;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.pcipg.Pcipg;
import org.pcipg.io.Source;
import org.pcipg.model.Embeddings;
import org.pcipg.model.Variant;
import org.pcipg.protein.Descriptors;

/** The model with one part changed at a time. Parts that read residues are tried only where there are chains. */
final class AblationStudy {
    private AblationStudy() {}

    static Stream<Trial> trials(Subject subject) {
        Stream<Trial> variants = variants(subject).entrySet().stream()
                .flatMap(variant -> trials(subject, variant.getKey(), List.of(), p -> p.variant(variant.getValue())));
        Stream<Trial> embedded = Stream.ofNullable(subject.plan.embeddings)
                .map(file -> Embeddings.read(file, subject.network))
                .flatMap(vectors -> trials(subject, "embeddings", vectors.sources(), p -> p.embeddings(vectors)));
        return Stream.of(variants, embedded, trials(subject, "untrained", List.of(), p -> p.steps(0)))
                .flatMap(some -> some);
    }

    private static Map<String, Variant> variants(Subject subject) {
        Variant standard = Variant.STANDARD;
        Map<String, Variant> variants = new LinkedHashMap<>(Map.of("standard", standard));
        if (!subject.chains.sources().isEmpty()) {
            Stream.of(Variant.ResidueLayer.values())
                    .forEach(layer -> variants.put("residue layer " + PaperStudy.lower(layer), standard.with(layer)));
            Stream.of(Descriptors.Group.values())
                    .forEach(group -> variants.put("leave out " + PaperStudy.lower(group), standard.without(group)));
        }
        Stream.of(Variant.NetworkLayer.values())
                .forEach(layer -> variants.put("network layer " + PaperStudy.lower(layer), standard.with(layer)));
        Stream.of(Variant.Loss.values())
                .filter(loss -> loss != Variant.Loss.BERNOULLI || subject.network.weighted())
                .forEach(loss -> variants.put("loss " + PaperStudy.lower(loss), standard.with(loss)));
        variants.entrySet()
                .removeIf(
                        one -> one.getValue().equals(standard) && !one.getKey().equals("standard"));
        return variants;
    }

    private static Stream<Trial> trials(
            Subject subject, String condition, List<Source> alsoRead, UnaryOperator<Pcipg> change) {
        return subject.trials(condition, alsoRead, (pcipg, seed) -> {
            long before = liveBytes();
            AtomicLong training = new AtomicLong(before);
            change.apply(pcipg).progress((stage, done, total) -> {
                if (stage.equals("Training") && done == total) {
                    training.set(liveBytes());
                }
            });
            return subject.measures.of(
                    () -> pcipg.predict(subject.network, subject.chains),
                    (prediction, figures) -> figures.put("megabytes", (training.get() - before) / 1e6));
        });
    }

    /** What the heap holds that is still in use. A step keeps all of its buffers, so this is training's peak. */
    private static long liveBytes() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
