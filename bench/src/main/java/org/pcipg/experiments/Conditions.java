package org.pcipg.experiments;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.pcipg.Pcipg;
import org.pcipg.annotation.ProteinTerms;
import org.pcipg.evaluation.Protocol;
import org.pcipg.graph.Graph;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;
import org.pcipg.io.files.Tsv;
import org.pcipg.model.Completion;
import org.pcipg.model.Embeddings;
import org.pcipg.model.Fit;
import org.pcipg.model.Variant;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;
import org.pcipg.parallel.Workers;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Chains;
import org.pcipg.protein.Descriptors;
import org.pcipg.run.Profile;

/** The conditions that each of the paper's experiments compares, as trials on one network. */
record Conditions(Subject subject) {
    private static final List<Integer> PERCENTS = List.of(0, 5, 10, 20, -5, -10, -20);
    private static final List<Double> SWEEP = List.of(0.5, 0.9, 0.99);

    /** The sweep of quantiles may double the edges, so that the quantile has more say than under the usual cap. */
    private static final double SWEEP_CAP = 1;

    private interface Chooser {
        List<Completion.Edge> edges(Pcipg pcipg, int seed);
    }

    /** Each profile under each protocol, chance, and the rivals' lists. */
    void accuracy() {
        List<Protocol> chosen = subject.plan.protocols;
        (chosen.isEmpty() ? List.of(Protocol.values()) : chosen).forEach(this::accuracyUnder);
    }

    private void accuracyUnder(Protocol protocol) {
        Plan plan = subject.plan;
        Measures measures = new Measures(subject.data, subject.name, protocol, subject.threads);
        boolean published = protocol == Protocol.PUBLISHED;
        Network seen = published ? measures.trimmed() : subject.network;
        String suffix = published ? ", published protocol" : "";
        Subject.Run run =
                (pcipg, seed) -> measures.of(() -> pcipg.predict(seen, subject.chainsOf(seen)), (found, figures) -> {
                    Map<String, Double> chance = measures.of(found.complexList().shuffled(seen.names(), seed));
                    Stream.of("matched_f1", "f1").forEach(name -> figures.put(name + "_shuffled", chance.get(name)));
                });
        for (Profile profile : plan.profiles.isEmpty() ? List.of(Profile.values()) : plan.profiles) {
            subject.add("pcipg " + Tsv.cell(profile) + suffix, profile, measures.sources(), run);
        }
        if (plan.rivals != null) {
            Data.lists(plan.rivals, subject.name + (published ? "-trimmed" : ""))
                    .forEach((tool, file) -> {
                        ComplexList list = ComplexList.read(file, subject.network);
                        List<Source> inputs = new ArrayList<>(list.sources());
                        inputs.addAll(measures.sources());
                        subject.trials.add(new Subject.Trial(tool + suffix, 0, "", inputs, () -> measures.of(list)));
                    });
        }
    }

    /** The model with one part changed at a time. Parts that read residues are tried only where there are chains. */
    void ablation() {
        Variant standard = Variant.STANDARD;
        changed("standard", List.of(), pcipg -> pcipg);
        if (!subject.chains.sources().isEmpty()) {
            variants("residue layer ", Stream.of(Variant.ResidueLayer.values()), standard::with);
            variants("leave out ", Stream.of(Descriptors.Group.values()), standard::without);
        }
        variants("network layer ", Stream.of(Variant.NetworkLayer.values()), standard::with);
        Stream<Variant.Loss> losses = Stream.of(Variant.Loss.values());
        variants(
                "loss ",
                losses.filter(loss -> loss != Variant.Loss.BERNOULLI || subject.network.weighted()),
                standard::with);
        if (subject.plan.embeddings != null) {
            Embeddings vectors = Embeddings.read(subject.plan.embeddings, subject.network);
            changed("embeddings", vectors.sources(), pcipg -> pcipg.embeddings(vectors));
        }
        changed("untrained", List.of(), pcipg -> pcipg.steps(0));
    }

    private <P extends Enum<P>> void variants(String title, Stream<P> parts, Function<P, Variant> variant) {
        parts.filter(part -> !variant.apply(part).equals(Variant.STANDARD))
                .forEach(part -> changed(title + Tsv.cell(part), List.of(), p -> p.variant(variant.apply(part))));
    }

    private void changed(String condition, List<Source> alsoRead, UnaryOperator<Pcipg> change) {
        subject.add(condition, alsoRead, (pcipg, seed) -> {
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

    /** Training with no added edges, with the model's own, and with as many that chance or topology chose. */
    void completion() {
        Graph graph = subject.network.graph();
        Optional<ProteinTerms> terms = subject.data.terms(subject.name);
        Map<Integer, Fit> fits = new HashMap<>(); // each seed's first training, which every condition starts from
        Function<Completion, Chooser> guided = completion -> (pcipg, seed) -> {
            Fit fit = fits.computeIfAbsent(seed, key -> pcipg.fit(subject.network, subject.chains));
            try (Workers workers = new Workers(subject.threads)) {
                return completion.edges(subject.network, fit, workers);
            }
        };
        Chooser own = guided.apply(Completion.DEFAULT);
        completed("none", terms, (pcipg, seed) -> List.of());
        completed(
                "random",
                terms,
                (pcipg, seed) -> NewEdges.random(graph, own.edges(pcipg, seed).size(), seed));
        completed(
                "Adamic–Adar",
                terms,
                (pcipg, seed) ->
                        NewEdges.adamicAdar(graph, own.edges(pcipg, seed).size()));
        completed("embedding", terms, own);
        SWEEP.forEach(q -> completed("embedding, quantile " + q, terms, guided.apply(new Completion(q, SWEEP_CAP))));
    }

    private void completed(String condition, Optional<ProteinTerms> terms, Chooser chooser) {
        subject.add(condition, terms.map(ProteinTerms::sources).orElse(List.of()), (pcipg, seed) -> {
            List<Completion.Edge> added = chooser.edges(pcipg, seed);
            return subject.measures.of(
                    () -> pcipg.predict(subject.network, subject.chains, added),
                    (found, figures) -> subject.measures.describeAdded(found, terms, figures));
        });
    }

    /** Predictions from a network with edges added or removed at random, scored on the whole one. */
    void robustness() {
        for (int percent : PERCENTS) {
            String change = Math.abs(percent) + (percent > 0 ? "% added" : "% removed");
            subject.add(percent == 0 ? "unchanged" : change, List.of(), (pcipg, seed) -> {
                Network changed = NewEdges.perturbed(subject.network, percent, seed);
                return subject.measures.of(() -> pcipg.predict(changed, subject.chainsOf(changed)));
            });
        }
    }

    /** Each folder of structures, the first one dealt out at random among the proteins that have one, and none. */
    void structures() {
        List<Path> folders = subject.plan.structures;
        if (folders.isEmpty()) {
            throw new InputException("this experiment needs --structures, once for each folder to compare");
        }
        for (int f = 0; f < folders.size(); f++) {
            Path folder = folders.get(f);
            Chains chains = f == 0
                    ? subject.chains
                    : Chains.read(subject.network, folder, subject.plan.sequences, subject.threads);
            withChains("structures " + (f + 1) + ": " + folder.getFileName(), chains.sources(), seed -> chains);
        }
        withChains("shuffled", List.of(), this::shuffled);
        withChains("none", List.of(), seed -> Chains.none(subject.network));
    }

    private void withChains(String condition, List<Source> read, IntFunction<Chains> chains) {
        subject.add(
                condition,
                read,
                (pcipg, seed) -> subject.measures.of(() -> pcipg.predict(subject.network, chains.apply(seed))));
    }

    private Chains shuffled(int seed) {
        List<Chain> all = new ArrayList<>(subject.chains.list());
        List<Chain> dealt =
                new ArrayList<>(all.stream().filter(Chain::hasStructure).toList());
        Collections.shuffle(dealt, new Random(seed));
        Iterator<Chain> next = dealt.iterator();
        all.replaceAll(chain -> chain.hasStructure() ? next.next() : chain);
        return Chains.of(all);
    }
}
