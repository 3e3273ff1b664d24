package org.pcipg.comparison;

import static java.util.Collections.disjoint;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.comparison.Condition.Listed;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Names;
import org.pcipg.network.complexes.Overlaps;
import org.pcipg.network.complexes.Titles;
import org.pcipg.network.pairs.Pulldown;

/** The complexes to compare. A protein goes by its name in the first condition that has it. */
final class JointList {
    /** In a study of up to so many baits, each pull-down is of interest by itself. */
    private static final int FEW_BAITS = 30;

    private record Match(int added, Overlaps.Overlap entry) {}

    final List<Listed> complexes;
    private final boolean isGiven;
    private final List<Condition> conditions;
    private final Map<String, Integer> numbers = new HashMap<>();

    JointList(List<Condition> conditions, @Nullable ComplexList given) {
        this.conditions = conditions;
        isGiven = given != null;
        complexes = given == null ? own() : given(given);
    }

    /** Keeps the entries whose members were mostly seen. Of those that differ only in the others, the smallest stands for all. */
    private List<Listed> given(ComplexList list) {
        list.numbered(conditions.get(0).network().names()); // refuses names of another kind
        Map<List<String>, Listed> distinct = new LinkedHashMap<>();
        for (int i = 0; i < list.titles().size(); i++) {
            Set<String> set = list.complexes().get(i);
            Stream<String> symbols = set.stream().map(name -> Condition.ask(conditions, name, Names::symbol, name));
            Listed entry =
                    new Listed(Titles.telling(list.titles().get(i), symbols, set.size()), "", union(set, set), "");
            List<String> known = new ArrayList<>(entry.members());
            known.removeIf(name -> conditions.stream().allMatch(side -> side.find(name) < 0));
            distinct.merge(
                    known, entry, (one, other) -> set.size() < one.members().size() ? other : one);
        }
        distinct.entrySet()
                .removeIf(e -> 2 * e.getKey().size() <= e.getValue().members().size());
        return List.copyOf(distinct.values());
    }

    /** Returns the conditions' own, and then each bait with its preys, if there are few baits or no complexes. */
    private List<Listed> own() {
        List<Listed> joint = new ArrayList<>();
        boolean same = conditions.stream().map(Condition::complexes).distinct().count() == 1;
        for (Condition side : same ? conditions.subList(0, 1) : conditions) {
            join(joint, side.complexes(), same ? "" : side.name() + " ");
        }
        Map<List<String>, List<String>> pulldowns = new LinkedHashMap<>();
        conditions.stream()
                .flatMap(side -> Pulldown.of(side.network()).stream())
                .forEach(each -> {
                    List<String> bait = union(List.of(each.bait()), List.of());
                    pulldowns.merge(bait, union(bait, each.preys(Pulldown.LIKELY)), this::union);
                });
        if (joint.isEmpty() || pulldowns.size() <= FEW_BAITS) {
            pulldowns.forEach(
                    (bait, all) -> joint.add(new Listed(bait.get(0) + " and its preys", "", all, bait.get(0))));
        }
        return joint.stream().filter(entry -> entry.members().size() > 1).toList();
    }

    /** Returns the unions of two complexes that one condition lists apart, where the other has as many pairs between as the smaller has members. */
    List<Listed> unions(Condition apart, Condition together) {
        List<Listed> list = isGiven || together.isFromProfiles() ? List.of() : apart.complexes();
        Overlaps index = new Overlaps(List.of());
        for (Listed complex : list) {
            IntStream members = complex.members().stream().mapToInt(together::find);
            index.add(members.filter(u -> u >= 0).toArray());
        }
        Map<List<Listed>, Integer> between = new LinkedHashMap<>();
        together.network().forEachEdge((u, v, arc) -> {
            for (int a : index.homes(u)) {
                for (int b : index.homes(v)) {
                    between.merge(List.of(list.get(Math.min(a, b)), list.get(Math.max(a, b))), 1, Integer::sum);
                }
            }
        });
        List<Listed> unions = new ArrayList<>();
        between.forEach((two, pairs) -> {
            Listed a = two.get(0);
            Listed b = two.get(1);
            if (pairs >= Math.min(a.members().size(), b.members().size()) && disjoint(a.members(), b.members())) {
                String id = apart.name() + " " + a.id() + " + " + b.id();
                unions.add(new Listed(id, "", union(a.members(), b.members()), ""));
            }
        });
        unions.removeIf(union -> complexes.stream().anyMatch(c -> c.members().equals(union.members())));
        return unions;
    }

    /** Matches a list with the joint one, one to one and the closest first. */
    private void join(List<Listed> joint, List<Listed> list, String prefix) {
        Overlaps earlier = new Overlaps(joint.stream().map(this::numbered).toList());
        List<Match> matches = new ArrayList<>();
        for (int i = 0; i < list.size(); i++) {
            int added = i;
            earlier.with(numbered(list.get(i))).forEach(overlap -> matches.add(new Match(added, overlap)));
        }
        matches.sort(Comparator.comparing(match -> -match.entry.affinity()));
        Map<Integer, Integer> places = new HashMap<>();
        for (Match match : matches) {
            if (match.entry.matches() && !places.containsValue(match.entry.index())) {
                places.putIfAbsent(match.added, match.entry.index());
            }
        }
        for (int i = 0; i < list.size(); i++) {
            Listed added = list.get(i);
            int place = places.getOrDefault(i, joint.size());
            if (place == joint.size()) {
                joint.add(added);
            }
            Listed old = joint.get(place);
            String id = (places.containsKey(i) ? old.id() + ", " : "") + prefix + added.id();
            String label = old.knownAs().isEmpty() ? added.knownAs() : old.knownAs();
            joint.set(place, new Listed(id, label, union(old.members(), added.members()), ""));
        }
    }

    private int[] numbered(Listed complex) {
        Stream<String> members = union(complex.members(), List.of()).stream();
        return members.mapToInt(name -> numbers.computeIfAbsent(name, n -> numbers.size()))
                .toArray();
    }

    private List<String> union(Collection<String> some, Collection<String> others) {
        Stream<String> all = Stream.concat(some.stream(), others.stream());
        Stream<String> names = all.map(name -> Condition.ask(conditions, name, Names::get, name));
        return names.distinct().sorted(String.CASE_INSENSITIVE_ORDER).toList();
    }
}
