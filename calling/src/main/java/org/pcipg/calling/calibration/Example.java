package org.pcipg.calling.calibration;

import java.util.List;
import java.util.Set;
import org.pcipg.calling.Coefficients;
import org.pcipg.calling.CuratedNetwork;
import org.pcipg.calling.Method;
import org.pcipg.calling.Selection;
import org.pcipg.calling.evidence.Observations;
import org.pcipg.calling.results.Calls;
import org.pcipg.calling.results.Candidate;
import org.pcipg.calling.search.Caller;
import org.pcipg.evaluation.Protocol;
import org.pcipg.evaluation.Scores;
import org.pcipg.io.Progress;
import org.pcipg.network.Network;
import org.pcipg.parallel.Workers;

/** A network to learn from, and the complexes known in it. */
public record Example(Network network, Observations observed, Curation curation) implements CuratedNetwork {
    public static List<Example> of(List<? extends CuratedNetwork> networks) {
        return networks.stream().map(Example.class::cast).toList();
    }

    public Calls call(Coefficients coefficients, Workers workers) {
        return new Caller(network, observed, coefficients, 1, workers).call(Progress.SILENT);
    }

    /** Scores the default list. */
    public Scores score(Calls calls) {
        List<int[]> list = calls.select(Selection.DEFAULT, Method.COHESION).stream()
                .map(Candidate::members)
                .toList();
        return Scores.of(list, curation.detectable(), Protocol.DEFAULT);
    }

    /** Returns this example with only the named sources of evidence, and the one that its network was made from. */
    public Example with(String... evidence) {
        return new Example(network, observed.with(Set.of(evidence)), curation);
    }
}
