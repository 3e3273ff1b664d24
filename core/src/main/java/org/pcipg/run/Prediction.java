package org.pcipg.run;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.pcipg.calling.Candidate;
import org.pcipg.calling.Cohesion;
import org.pcipg.calling.Growth;
import org.pcipg.calling.TopQ;
import org.pcipg.model.Fit;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;
import org.pcipg.protein.Chains;

/** All that a run found, and all that it found it from. */
public record Prediction(Settings settings, Network network, Chains chains, Fit fit, List<Candidate> candidates) {
    /** Returns the complexes, best first. */
    public List<Complex> complexes() {
        List<Candidate> selected = settings.profile() == Profile.PAPER
                ? candidates.stream().filter(TopQ::denseEnough).toList()
                : Growth.select(candidates);
        float[] weights = new float[network.graph().arcCount()];
        return selected.stream()
                .map(c -> new Complex(
                        network.names().of(c.members()),
                        c.score(),
                        Cohesion.of(network.graph(), weights, c.members()).density()))
                .toList();
    }

    /** Returns the complexes in the form that scoring takes. */
    public ComplexList complexList() {
        return new ComplexList(
                "the prediction",
                complexes().stream()
                        .<Set<String>>map(c -> new LinkedHashSet<>(c.members()))
                        .toList());
    }
}
