package org.pcipg.calling.results;

import java.util.List;

/**
 * What a run keeps of the evidence beside its network.
 *
 * @param used the sources that counted
 * @param backings one for each candidate, or none if there was no such evidence
 * @param traces the elution profiles, by experiment
 */
public record Grounds(List<String> used, List<Backing> backings, List<Traces> traces) {
    public static final Grounds NONE = new Grounds(List.of(), List.of(), List.of());

    /** One experiment's amounts, by the network's proteins. One that was not measured has an empty array. Older runs have no labels. */
    public record Traces(String experiment, List<float[]> amounts, List<String> fractionLabels) {}

    public Backing backing(int candidate) {
        return backings.isEmpty() ? Backing.NONE : backings.get(candidate);
    }
}
