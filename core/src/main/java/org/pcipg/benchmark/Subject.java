package org.pcipg.benchmark;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.Pcipg;
import org.pcipg.annotation.ProteinTerms;
import org.pcipg.calling.Coefficients;
import org.pcipg.evaluation.Protocol;
import org.pcipg.io.Source;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;
import org.pcipg.protein.Chains;
import org.pcipg.run.Profile;

/** One network of an experiment, with all that predicting and scoring on it takes. */
final class Subject {
    final String name;
    final Plan plan;
    final Network network;
    final Chains chains;

    private final Corpus corpus;
    private final Corpus.Organism organism;
    private final Coefficients coefficients;

    Subject(String name, Plan plan, Corpus corpus, Function<Corpus.Organism, Coefficients> coefficients) {
        this.name = name;
        this.plan = plan;
        this.corpus = corpus;
        network = corpus.network(name);
        organism = corpus.organism(network);
        chains = chains(plan.structures().isEmpty() ? null : plan.structures().get(0));
        this.coefficients = coefficients.apply(organism);
    }

    Chains chains(@Nullable Path structures) {
        return Chains.read(
                network, structures, plan.sequences(), Runtime.getRuntime().availableProcessors());
    }

    /** The chains of a network that has some of this one's proteins. */
    Chains chainsOf(Network part) {
        return Chains.of(part.names().list().stream()
                .map(protein -> chains.list().get(network.names().find(protein)))
                .toList());
    }

    ComplexList reference(Protocol protocol) {
        return corpus.reference(organism, protocol, network);
    }

    Optional<ProteinTerms> terms() {
        return corpus.terms(organism, network);
    }

    /** The profile of an experiment that runs only one. */
    Profile profile() {
        return plan.profiles().isEmpty() ? Profile.DEFAULT : plan.profiles().get(0);
    }

    /** Returns a trial for each seed. */
    Stream<Trial> trials(String condition, Profile profile, List<Source> alsoRead, Run run) {
        Integer steps = profile == Profile.PAPER ? plan.steps() : null;
        Object inputs = List.of(
                profile, String.valueOf(steps), network.sources(), chains.sources(), coefficients.sources(), alsoRead);
        return IntStream.rangeClosed(1, plan.seeds())
                .mapToObj(seed -> new Trial(name, condition, seed, inputs, () -> {
                    Pcipg pcipg = new Pcipg().profile(profile).seed(seed).coefficients(coefficients);
                    return run.measure(steps == null ? pcipg : pcipg.steps(steps), seed);
                }));
    }

    /** What a trial does with a predictor that is set up for it. */
    interface Run {
        Map<String, Double> measure(Pcipg pcipg, int seed);
    }
}
