package org.pcipg.comparison;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.pcipg.comparison.Condition.Listed;
import org.pcipg.internal.input.complexes.Overlaps;
import org.pcipg.internal.input.pairs.Pulldown;

/** The complexes to compare: those of all the conditions, with each one's closest match joined to it. */
final class JointList {

    private record Match(int set, Overlaps.Overlap entry) {}

    private final List<Condition> conditions;
    private final List<String> proteins = new ArrayList<>();
    private final Map<String, Integer> numbers = new HashMap<>();
    private final List<String> titles = new ArrayList<>();
    private final List<String> labels = new ArrayList<>();
    private final List<int[]> sets = new ArrayList<>();

    private JointList(List<Condition> conditions) {
        this.conditions = conditions;
    }

    /** Where no condition has a complex, each bait with its preys stands for one. */
    static List<Listed> of(List<Condition> conditions) {
        JointList joint = new JointList(conditions);
        List<List<Listed>> lists =
                conditions.stream().map(Condition::complexes).distinct().toList();
        if (lists.size() == 1) {
            joint.add(lists.get(0), "");
        } else {
            conditions.forEach(condition -> joint.add(condition.complexes(), condition.name() + " "));
        }
        if (joint.sets.isEmpty()) {
            joint.addBaits();
        }
        return IntStream.range(0, joint.sets.size())
                .mapToObj(joint::entry)
                .filter(entry -> entry.members().size() > 1)
                .toList();
    }

    private Listed entry(int place) {
        return new Listed(
                titles.get(place),
                labels.get(place),
                Arrays.stream(sets.get(place))
                        .mapToObj(proteins::get)
                        .sorted(String.CASE_INSENSITIVE_ORDER)
                        .toList());
    }

    /** A protein goes by its name in the first condition that has it. */
    private int number(String member) {
        String name = conditions.stream()
                .map(condition -> condition.network().names())
                .filter(names -> names.find(member) >= 0)
                .map(names -> names.get(names.find(member)))
                .findFirst()
                .orElse(member);
        return numbers.computeIfAbsent(name, absent -> {
            proteins.add(name);
            return proteins.size() - 1;
        });
    }

    private int[] numbered(Collection<String> members) {
        return members.stream().mapToInt(this::number).distinct().toArray();
    }

    /** Matches one to one, the closest first. */
    private void add(List<Listed> list, String prefix) {
        List<int[]> added = Condition.members(list).stream().map(this::numbered).toList();
        Overlaps earlier = new Overlaps(sets);
        List<Match> matches = IntStream.range(0, added.size())
                .boxed()
                .flatMap(set -> earlier.with(added.get(set)).stream().map(entry -> new Match(set, entry)))
                .filter(match -> match.entry.matches())
                .sorted(Comparator.comparingDouble(match -> -match.entry.affinity()))
                .toList();
        BitSet joined = new BitSet();
        BitSet taken = new BitSet();
        for (Match match : matches) {
            int entry = match.entry.index();
            if (!joined.get(match.set) && !taken.get(entry)) {
                joined.set(match.set);
                taken.set(entry);
                titles.set(
                        entry,
                        titles.get(entry) + ", " + prefix + list.get(match.set).id());
                if (labels.get(entry).isEmpty()) {
                    labels.set(entry, list.get(match.set).knownAs());
                }
                sets.set(
                        entry,
                        IntStream.concat(Arrays.stream(sets.get(entry)), Arrays.stream(added.get(match.set)))
                                .distinct()
                                .toArray());
            }
        }
        for (int set = joined.nextClearBit(0); set < added.size(); set = joined.nextClearBit(set + 1)) {
            add(prefix + list.get(set).id(), list.get(set).knownAs(), added.get(set));
        }
    }

    private void add(String title, String label, int[] set) {
        titles.add(title);
        labels.add(label);
        sets.add(set);
    }

    private void addBaits() {
        Map<Integer, Set<String>> preys = new LinkedHashMap<>();
        for (Condition condition : conditions) {
            for (Pulldown pulldown : Pulldown.of(condition.network())) {
                preys.computeIfAbsent(number(pulldown.bait()), bait -> new TreeSet<>(Set.of(pulldown.bait())))
                        .addAll(pulldown.preys(Pulldown.LIKELY));
            }
        }
        preys.forEach((bait, members) -> add(proteins.get(bait) + " and its preys", "", numbered(members)));
    }
}
