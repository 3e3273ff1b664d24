package org.pcipg.calling.results;

import java.util.List;
import org.pcipg.calling.Method;
import org.pcipg.calling.Selection;
import org.pcipg.calling.search.Shortlist;
import org.pcipg.parallel.Lazy;

/**
 * What calling found. It is enough to select complexes from, at any cut-off.
 *
 * @param probabilities by arc, the fitted chance that its ends are in one curated complex
 * @param weights by arc, the relative strength times a power of that chance
 * @param candidates best first
 * @param cutOff the least confidence of the default list
 * @param cohesiveSets all that the search found, near-copies included
 * @param thinned the {@link #reruns}, which take longer than all the rest, and which the list does not need
 */
public record Calls(
        float[] probabilities,
        float[] weights,
        List<Candidate> candidates,
        float cutOff,
        List<int[]> cohesiveSets,
        Lazy<Reruns> thinned) {

    public Calls(
            float[] probabilities,
            float[] weights,
            List<Candidate> candidates,
            float cutOff,
            List<int[]> cohesiveSets,
            Reruns reruns) {
        this(probabilities, weights, candidates, cutOff, cohesiveSets, Lazy.of(reruns));
    }

    public Reruns reruns() {
        return thinned.get();
    }

    public List<Candidate> select(Selection selection, Method method) {
        return Shortlist.of(candidates, selection, cutOff, method == Method.COHESION);
    }
}
