package org.pcipg.internal.calling.calibration;

import java.util.List;
import java.util.Set;
import org.pcipg.calling.Coefficients;
import org.pcipg.calling.Method;
import org.pcipg.calling.Selection;
import org.pcipg.evaluation.Protocol;
import org.pcipg.evaluation.Scores;
import org.pcipg.internal.base.parallel.Workers;
import org.pcipg.internal.calling.evidence.Observations;
import org.pcipg.internal.calling.search.Caller;
import org.pcipg.internal.calling.search.Calls;
import org.pcipg.internal.calling.search.Candidate;
import org.pcipg.io.Progress;
import org.pcipg.network.Network;

/** A network to learn from, and the complexes known in it. */
public record Example(Network network, Observations observed, Curation curation) {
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
