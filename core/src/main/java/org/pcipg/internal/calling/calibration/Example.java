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

/** A network to learn from, and the complexes known in it. */
public record Example(Observations observed, Curation curation) {
    public Calls call(Coefficients coefficients, Workers workers) {
        return new Caller(observed, coefficients, 1, workers).call(Progress.SILENT);
    }

    /** Scores the default list. */
    public Scores score(Calls calls) {
        return score(calls.select(Selection.DEFAULT, Method.COHESION));
    }

    public Scores score(List<Candidate> list) {
        return Scores.of(list.stream().map(Candidate::members).toList(), curation.detectable(), Protocol.DEFAULT);
    }

    /** Returns this example with only the named sources of evidence. */
    public Example with(String... evidence) {
        return new Example(observed.with(Set.of(evidence)), curation);
    }
}
