package org.pcipg.comparison;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.pcipg.baits.Pulldown;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Overlaps;

/** The complexes to compare: those of all the conditions, with each one's closest match joined to it. */
final class Catalogue {
    /** A complex with the members that it has in any condition. */
    record Entry(String title, List<String> members) {}

    private record Match(int set, Overlaps.Overlap entry) {}

    private final List<Condition> conditions;
    private final List<String> proteins = new ArrayList<>();
    private final Map<String, Integer> numbers = new HashMap<>();
    private final List<String> titles = new ArrayList<>();
    private final List<int[]> sets = new ArrayList<>();

    private Catalogue(List<Condition> conditions) {
        this.conditions = conditions;
    }

    /** Where no condition has a complex, each bait with its preys stands for one. */
    static List<Entry> of(List<Condition> conditions) {
        Catalogue catalogue = new Catalogue(conditions);
        List<ComplexList> lists =
                conditions.stream().map(Condition::complexes).distinct().toList();
        if (lists.size() == 1) {
            catalogue.add(lists.get(0), "");
        } else {
            conditions.forEach(condition -> catalogue.add(condition.complexes(), condition.name() + " "));
        }
        if (catalogue.sets.isEmpty()) {
            catalogue.addBaits();
        }
        return IntStream.range(0, catalogue.sets.size())
                .mapToObj(catalogue::entry)
                .filter(entry -> entry.members.size() > 1)
                .toList();
    }

    private Entry entry(int place) {
        return new Entry(
                titles.get(place),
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

    private int[] numbered(Set<String> members) {
        return members.stream().mapToInt(this::number).distinct().toArray();
    }

    /** Matches one to one, the closest first. */
    private void add(ComplexList list, String prefix) {
        List<int[]> added = list.complexes().stream().map(this::numbered).toList();
        Overlaps earlier = new Overlaps(sets);
        List<Match> matches = IntStream.range(0, added.size())
                .boxed()
                .flatMap(set -> earlier.with(added.get(set)).stream().map(entry -> new Match(set, entry)))
                .filter(match -> match.entry.shared() > 1 && match.entry.affinity() >= Overlaps.MATCH)
                .sorted(Comparator.comparingDouble(match -> -match.entry.affinity()))
                .toList();
        BitSet joined = new BitSet();
        BitSet taken = new BitSet();
        for (Match match : matches) {
            int entry = match.entry.index();
            if (!joined.get(match.set) && !taken.get(entry)) {
                joined.set(match.set);
                taken.set(entry);
                titles.set(entry, titles.get(entry) + ", " + prefix + list.titles().get(match.set));
                sets.set(
                        entry,
                        IntStream.concat(Arrays.stream(sets.get(entry)), Arrays.stream(added.get(match.set)))
                                .distinct()
                                .toArray());
            }
        }
        for (int set = joined.nextClearBit(0); set < added.size(); set = joined.nextClearBit(set + 1)) {
            titles.add(prefix + list.titles().get(set));
            sets.add(added.get(set));
        }
    }

    private void addBaits() {
        Map<Integer, Set<String>> preys = new LinkedHashMap<>();
        for (Condition condition : conditions) {
            for (Pulldown pulldown : Pulldown.of(condition.network())) {
                preys.computeIfAbsent(number(pulldown.bait()), bait -> new TreeSet<>(Set.of(pulldown.bait())))
                        .addAll(pulldown.preys(Pulldown.LIKELY));
            }
        }
        preys.forEach((bait, members) -> {
            titles.add(proteins.get(bait) + " and its preys");
            sets.add(numbered(members));
        });
    }
}
