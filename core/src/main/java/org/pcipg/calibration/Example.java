package org.pcipg.calibration;

import java.util.List;
import org.pcipg.calling.Candidate;
import org.pcipg.calling.Evidence;
import org.pcipg.calling.Method;
import org.pcipg.calling.Selection;
import org.pcipg.evaluation.Protocol;
import org.pcipg.evaluation.Scores;

/** A network to learn from, and the complexes known in it. */
public record Example(Evidence evidence, Curation curation) {
    /** Scores the default selection from ranked candidates. */
    public Scores score(List<Candidate> ranked) {
        List<Candidate> selected = Selection.DEFAULT.apply(
                Method.COHESION, ranked, evidence.network().graph());
        return Scores.of(selected.stream().map(Candidate::members).toList(), curation.detectable(), Protocol.DEFAULT);
    }

    public Example withoutAnnotations() {
        return new Example(evidence.withoutAnnotations(), curation);
    }
}
