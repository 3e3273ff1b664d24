package org.pcipg.internal.calling.templates;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Which places in the templates each protein could fill. A hit weighs its score over the protein's best, times its score
 * over the subunit's best, so that a reciprocal best hit weighs 1.
 */
final class Matches {
    private static final double LEAST_WEIGHT = 0.1;

    /** A protein's hit on a subunit of a template. */
    record Place(int template, int subunit, float weight) {}

    /**
     * How a set lies on a template.
     *
     * @param members the sum of each member's best weight in the template
     * @param affinity the square of the overlap over both sizes; 0 unless two members fill two different places
     */
    record Cover(int template, double members, double affinity) {}

    /** By protein, in the order of the templates. */
    private final List<List<Place>> places;

    /** By template, how many of its subunits have a counterpart in the network. */
    private final int[] sizes;

    Matches(List<int[]> templates, int subunits, List<Hit> hits, int proteins) {
        float[] proteinsBest = new float[proteins];
        float[] subunitsBest = new float[subunits];
        for (Hit hit : hits) {
            proteinsBest[hit.protein()] = Math.max(proteinsBest[hit.protein()], hit.score());
            subunitsBest[hit.target()] = Math.max(subunitsBest[hit.target()], hit.score());
        }
        Map<Integer, List<Hit>> bySubunit = hits.stream().collect(Collectors.groupingBy(Hit::target));
        places = Stream.<List<Place>>generate(ArrayList::new).limit(proteins).toList();
        sizes = new int[templates.size()];
        for (int template = 0; template < sizes.length; template++) {
            for (int subunit : templates.get(template)) {
                sizes[template] += subunitsBest[subunit] > 0 ? 1 : 0;
                for (Hit hit : bySubunit.getOrDefault(subunit, List.of())) {
                    float weight = hit.score() / proteinsBest[hit.protein()] * hit.score() / subunitsBest[subunit];
                    if (weight >= LEAST_WEIGHT) {
                        places.get(hit.protein()).add(new Place(template, subunit, weight));
                    }
                }
            }
        }
    }

    List<Place> of(int protein) {
        return places.get(protein);
    }

    /** The highest product of two proteins' weights on different subunits of one template. */
    double together(int u, int v) {
        List<Place> others = of(v);
        double best = 0;
        int first = 0;
        for (Place place : of(u)) {
            while (first < others.size() && others.get(first).template < place.template) {
                first++;
            }
            for (int i = first; i < others.size() && others.get(i).template == place.template; i++) {
                best = others.get(i).subunit == place.subunit
                        ? best
                        : Math.max(best, place.weight * others.get(i).weight);
            }
        }
        return best;
    }

    /** Returns working space for {@link #covers}. */
    Tally tally() {
        return new Tally(sizes.length);
    }

    /** By template: the members' weights in it, the last member that was counted, and that member's weight. */
    static final class Tally {
        private final double[] sums;
        private final int[] last;
        private final float[] weights;

        private Tally(int templates) {
            sums = new double[templates];
            last = new int[templates];
            weights = new float[templates];
        }
    }

    /** Returns the templates in which the set's members weigh more than one alone could. */
    List<Cover> covers(int[] set, Tally tally) {
        List<Integer> touched = new ArrayList<>();
        for (int member : set) {
            for (Place place : of(member)) {
                int t = place.template;
                if (tally.sums[t] == 0) {
                    touched.add(t);
                }
                float counted = tally.sums[t] > 0 && tally.last[t] == member ? tally.weights[t] : 0;
                tally.weights[t] = Math.max(counted, place.weight);
                tally.sums[t] += tally.weights[t] - counted;
                tally.last[t] = member;
            }
        }
        Map<Integer, Map<Integer, Float>> filled = new TreeMap<>();
        for (int member : set) {
            for (Place place : of(member)) {
                if (tally.sums[place.template] > 1.001) {
                    filled.computeIfAbsent(place.template, t -> new HashMap<>())
                            .merge(place.subunit, place.weight, Math::max);
                }
            }
        }
        List<Cover> covers = new ArrayList<>();
        filled.forEach((t, subunits) -> {
            // Paralogues that all fit one subunit fill one place.
            double overlap = Math.min(
                    tally.sums[t],
                    subunits.values().stream().mapToDouble(w -> w).sum());
            covers.add(
                    new Cover(t, tally.sums[t], subunits.size() < 2 ? 0 : overlap * overlap / (set.length * sizes[t])));
        });
        touched.forEach(t -> tally.sums[t] = 0);
        return covers;
    }
}
