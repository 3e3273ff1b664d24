package org.pcipg.network;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;

/** Collects one organism's pairs, tidies their names, and keeps count of what that merged and dropped. */
final class Pairs {
    private static final Pattern NUMBER = Pattern.compile("[01][.,]\\d+");
    private static final int LONGEST_NAME = 1000;

    private final NetworkOptions.LetterCase letterCase;
    private final Network.Builder builder = Network.builder();

    /** The name to use, by label. */
    private final Map<String, String> names = new HashMap<>();

    /** The name to use for a protein that is not only a bait, by its upper-case name or alias. */
    private final Map<String, String> spellings = new HashMap<>();

    private final Map<String, String> aliases = new HashMap<>();
    private final Set<String> baits = new TreeSet<>();
    private final Map<String, Integer> counts = new LinkedHashMap<>();
    private int kept;
    private int unscored;

    Pairs(NetworkOptions.LetterCase letterCase) {
        this.letterCase = letterCase;
    }

    int size() {
        return kept;
    }

    private void count(String what, int more) {
        if (more > 0) {
            counts.merge(what, more, Integer::sum);
        }
    }

    void add(Layout.Pair pair, double minScore) {
        if (Labels.isArtefact(pair.first()) || Labels.isArtefact(pair.second())) {
            count("contaminants and decoys dropped", 1);
            return;
        }
        if (Labels.isPlaceholder(pair.first()) || Labels.isPlaceholder(pair.second())) {
            count("pairs with a missing name dropped", 1);
            return;
        }
        String first = pair.bait() ? pair.first() : name(pair.first());
        String second = name(pair.second());
        if (pair.bait()) {
            baits.add(first);
            aliases.putIfAbsent(Names.fold(Labels.leading(pair.alias())), second);
        }
        if (first.equals(second)) {
            count("self-pairs dropped", 1);
        } else if ((float) pair.strength() == 0) {
            count("pairs of strength 0 dropped", 1);
        } else if (minScore > 0 && !(pair.strength() >= minScore)) {
            count(
                    Double.isNaN(pair.strength())
                            ? "pairs without a score dropped"
                            : "pairs below the least score dropped",
                    1);
        } else {
            double strength = Double.isNaN(pair.strength()) ? 1 : pair.strength();
            if (pair.directed()) {
                builder.addPulldown(first, second, strength);
            } else {
                builder.add(first, second, strength);
            }
            unscored += Double.isNaN(pair.strength()) ? 1 : 0;
            kept++;
        }
    }

    private String name(String label) {
        String known = names.get(label);
        if (known != null) {
            return known;
        }
        String name = Labels.leading(label);
        if (name.length() > LONGEST_NAME || NUMBER.matcher(name).matches()) {
            throw new InputException(InputException.quote(name) + " is not the name of a protein");
        }
        count("protein groups named after their first protein", name.equals(label) ? 0 : 1);
        String used = letterCase == NetworkOptions.LetterCase.IGNORE ? Names.fold(name) : name;
        String other = spellings.putIfAbsent(Names.fold(name), used);
        if (other != null && !other.equals(used) && letterCase == NetworkOptions.LetterCase.ASK) {
            throw new InputException(InputException.quote(name) + " and " + InputException.quote(other)
                    + " differ only in letter case. Use --letter-case ignore if they are one protein,"
                    + " or --letter-case keep if they are two");
        }
        names.put(label, used);
        return used;
    }

    /** The prey that a bait is, or else its label without tags. */
    private String bait(String label) {
        if (label.length() > LONGEST_NAME || names.containsKey(label)) {
            return names.getOrDefault(label, label);
        }
        String bare = Labels.untagged(Labels.leading(label));
        return Stream.of(Labels.leading(label), bare, bare.replaceFirst("[_.]\\d+$", ""))
                .map(Names::fold)
                .filter(form -> !form.isEmpty())
                .map(form -> spellings.getOrDefault(form, aliases.get(form)))
                .filter(Objects::nonNull)
                .findFirst()
                .orElseGet(() -> bare.isEmpty() ? label : spellings.computeIfAbsent(Names.fold(bare), form -> bare));
    }

    /** How many different proteins were baits; 0 if the table did not say. */
    int baitCount() {
        return (int) baits.stream().map(this::bait).distinct().count();
    }

    Network build(Source source) {
        Set<String> preys = Set.copyOf(names.values());
        Map<String, String> resolved = new HashMap<>();
        baits.forEach(label -> resolved.put(label, bait(label)));
        count("baits", baitCount());
        count("baits never seen as prey", (int) resolved.values().stream()
                .distinct()
                .filter(name -> !preys.contains(name))
                .count());
        Network network = builder.from(source).build();
        count("repeated pairs merged", kept - network.edgeCount());
        Network tidied = baits.isEmpty() ? network : network.renamed(name -> resolved.getOrDefault(name, name));
        count("pairs merged or dropped where a bait is a prey", network.edgeCount() - tidied.edgeCount());
        if (unscored > 0 && tidied.weighted()) {
            count("scores left unused, as other pairs have none", kept - unscored);
            return tidied.withoutStrengths();
        }
        return tidied;
    }

    Map<String, Integer> counts() {
        return counts;
    }
}
