package org.pcipg.calling;

import java.util.List;

/**
 * What calling found. It is enough to select complexes from, at any cut-off, without the model.
 *
 * @param probabilities by arc, the fitted chance that its ends are in one curated complex
 * @param weights by arc, the relative strength times the root of that chance
 * @param candidates best first
 * @param reruns the sets that calling found on each of several thinned networks
 */
public record Calls(float[] probabilities, float[] weights, List<Candidate> candidates, List<List<int[]>> reruns) {}
