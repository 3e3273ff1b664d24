package org.pcipg.experiments;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.Pcipg;
import org.pcipg.calling.Coefficients;
import org.pcipg.evaluation.Protocol;
import org.pcipg.io.Source;
import org.pcipg.network.Network;
import org.pcipg.protein.Chains;
import org.pcipg.run.Profile;

/** One network of an experiment, with all that predicting and scoring on it takes, and the trials to run on it. */
final class Subject {
    /** One prediction and its scores. The seed is 0 for a rival's list, and the settings and inputs are all else that decides it. */
    record Trial(
            String condition, int seed, String settings, List<Source> inputs, Supplier<Map<String, Double>> measure) {}

    /** What a trial does with a predictor that is set up for it. */
    interface Run {
        Map<String, Double> measure(Pcipg pcipg, int seed);
    }

    final String name;
    final Plan plan;
    final Data data;
    final int threads;
    final Network network;
    final Chains chains;
    final Measures measures;
    final List<Trial> trials = new ArrayList<>();
    private final Coefficients coefficients;

    Subject(String name, Plan plan, Data data, Coefficients coefficients, int threads) {
        this.name = name;
        this.plan = plan;
        this.data = data;
        this.coefficients = coefficients;
        this.threads = threads;
        network = data.network(name);
        chains = Chains.read(
                network, plan.structures.isEmpty() ? null : plan.structures.get(0), plan.sequences, threads);
        measures = new Measures(data, name, Protocol.DEFAULT, threads);
    }

    /** The chains of a network that has some of this one's proteins. */
    Chains chainsOf(Network part) {
        Stream<Integer> numbers = part.names().list().stream().map(network.names()::find);
        return Chains.of(numbers.map(chains.list()::get).toList());
    }

    /** Adds a trial for each seed, of an experiment that runs only one profile. */
    void add(String condition, List<Source> alsoRead, Run run) {
        add(condition, plan.profiles.isEmpty() ? Profile.DEFAULT : plan.profiles.get(0), alsoRead, run);
    }

    void add(String condition, Profile profile, List<Source> alsoRead, Run run) {
        Integer steps = profile == Profile.PAPER ? plan.steps : null;
        List<Source> inputs = Stream.of(measures.sources(), chains.sources(), coefficients.sources(), alsoRead)
                .flatMap(List::stream)
                .toList();
        IntStream.rangeClosed(1, plan.seeds).forEach(seed -> {
            Pcipg pcipg =
                    new Pcipg().profile(profile).seed(seed).threads(threads).coefficients(coefficients);
            Supplier<Map<String, Double>> measure = () -> run.measure(steps == null ? pcipg : pcipg.steps(steps), seed);
            trials.add(new Trial(condition, seed, profile.name() + " steps " + steps, inputs, measure));
        });
    }
}
