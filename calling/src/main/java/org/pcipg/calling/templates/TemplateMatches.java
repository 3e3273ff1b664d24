package org.pcipg.calling.templates;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pcipg.calling.study.Constants;

/**
 * Which places in the templates each protein could fill. A hit weighs its score over the protein's best, times its score
 * over the subunit's best, so that a reciprocal best hit weighs 1.
 */
final class TemplateMatches {
    /** A protein's hit on a subunit of a template. */
    record Place(int template, int subunit, float weight) {}

    /** How a set lies on a template. The affinity is the square of the overlap over both sizes. */
    record Cover(int template, double affinity) {}

    /** By protein, in the order of the templates. */
    private final List<List<Place>> places;

    /** By template, how many of its subunits have a counterpart in the network. */
    private final int[] sizes;

    TemplateMatches(List<int[]> templates, int subunits, List<Hit> hits, int proteins) {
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
                    if (weight >= Constants.LEAST_HIT) {
                        places.get(hit.protein()).add(new Place(template, subunit, weight));
                    }
                }
            }
        }
    }

    List<Place> of(int protein) {
        return places.get(protein);
    }

    /** Returns the subunit that a protein fits best, if it fits at least half as well as any protein does; otherwise -1. */
    int subunitOf(int protein) {
        return of(protein).stream()
                .filter(place -> place.weight >= 0.5)
                .max(Comparator.comparingDouble(Place::weight))
                .map(Place::subunit)
                .orElse(-1);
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

    /** Returns the template that a set is most like, if two members fill two different places in any. */
    Optional<Cover> closest(int[] set) {
        Map<Integer, List<Place>> byTemplate = new TreeMap<>();
        Map<Integer, Double> members = new HashMap<>();
        for (int member : set) {
            Map<Integer, Double> best = new HashMap<>();
            for (Place place : of(member)) {
                byTemplate
                        .computeIfAbsent(place.template, t -> new ArrayList<>())
                        .add(place);
                best.merge(place.template, (double) place.weight, Math::max);
            }
            best.forEach((template, weight) -> members.merge(template, weight, Double::sum));
        }
        List<Cover> covers = new ArrayList<>();
        byTemplate.forEach((template, some) -> {
            double held = members.getOrDefault(template, 0.0);
            Map<Integer, Float> filled = held > 1
                    ? some.stream().collect(Collectors.toMap(Place::subunit, Place::weight, Math::max))
                    : Map.of();
            // Paralogues that all fit one subunit fill one place.
            double overlap = Math.min(
                    held, filled.values().stream().mapToDouble(weight -> weight).sum());
            if (filled.size() > 1) {
                covers.add(new Cover(template, overlap * overlap / (set.length * sizes[template])));
            }
        });
        return covers.stream().max(Comparator.comparingDouble(Cover::affinity));
    }
}
