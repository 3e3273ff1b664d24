package org.pcipg.comparison;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.pcipg.network.Names;

/** The proteins of two conditions in one numbering: the baseline's, and then those that only the other has. */
record Roll(Condition baseline, Condition other, List<String> names, Map<Integer, Integer> numbersOfOther) {
    static Roll of(Condition baseline, Condition other) {
        List<String> names = new ArrayList<>(baseline.network().names().list());
        Map<Integer, Integer> numbers = new HashMap<>();
        for (int u = 0; u < names.size(); u++) {
            numbers.putIfAbsent(other.find(names.get(u)), u);
        }
        numbers.remove(-1);
        for (int v = 0; v < other.network().size(); v++) {
            if (numbers.putIfAbsent(v, names.size()) == null) {
                names.add(other.network().names().get(v));
            }
        }
        return new Roll(baseline, other, names, numbers);
    }

    boolean isUnreplicated() {
        int runs = baseline.profiles().size() + other.profiles().size();
        return runs == 2 && (baseline.isFromProfiles() || other.isFromProfiles());
    }

    /** Returns, for each protein here, its number in one of the two conditions or -1. */
    int[] in(Condition side) {
        return names.stream().mapToInt(side::find).toArray();
    }

    String gene(String protein) {
        return Condition.ask(List.of(baseline, other), protein, Names::gene, "");
    }

    int find(String name) {
        return baseline.find(name) >= 0 ? baseline.find(name) : numbersOfOther.getOrDefault(other.find(name), -1);
    }
}
