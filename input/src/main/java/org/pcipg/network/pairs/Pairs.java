package org.pcipg.network.pairs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.pcipg.graph.Ints;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;
import org.pcipg.io.files.Row;
import org.pcipg.io.files.Setting;
import org.pcipg.network.Identifiers;
import org.pcipg.network.Names;
import org.pcipg.network.Network;
import org.pcipg.network.NetworkOptions;
import org.pcipg.parallel.Lazy;

/** Collects one organism's pairs, tidies their names, and keeps count of what that merged and dropped. */
final class Pairs {
    private static final Pattern NUMBER = Pattern.compile("[01][.,]\\d+");
    private static final Pattern ENTRY_NAME = Pattern.compile("[A-Z\\d]{2,5}_[A-Z\\d]{3,5}");
    private static final int LONGEST_NAME = 1000;

    /** Stand-ins for the names of labels that name no protein. No name has a control character. */
    private static final String ARTEFACT = "\0artefact";

    private static final String MISSING = "\0missing";

    private final NetworkOptions.LetterCase letterCase;
    private final double minScore;

    /** Each name to use is a node. These come first. */
    private static final int ARTEFACT_NODE = 0;

    private static final int MISSING_NODE = 1;

    private final List<String> names = new ArrayList<>(List.of(ARTEFACT, MISSING));
    private final Map<String, Integer> nodes = new HashMap<>(Map.of(ARTEFACT, ARTEFACT_NODE, MISSING, MISSING_NODE));

    /** The node to use, by label. */
    private final LabelIndex labelled = new LabelIndex();

    /** By node, its number in the builder plus 1, once it has a pair. */
    private int[] numbers = new int[1024];

    /** The name to use for a protein that is not only a bait, by its upper-case name. */
    private final Map<String, String> spellings = new HashMap<>();

    /** The same by upper-case alias, or empty where preys share one. */
    private final Map<String, String> aliases = new HashMap<>();

    private final Set<String> aliased = new HashSet<>();

    /** Each bait's label and any condition from a column, by the name that it has until all the preys are known. */
    private final Map<String, Baits.Bait> labels = new HashMap<>();

    private final Map<String, Baits.Bait> baits = new HashMap<>();
    private final Map<String, Integer> counts = new LinkedHashMap<>();
    private Network.Builder builder = Network.builder();

    /** The nodes of the pull-downs that scored 0, if those are wanted. They are of use only where every pair has a score. */
    private final Ints zeros = new Ints();

    private int kept;
    private int unscored;
    private boolean scored;

    Pairs(NetworkOptions.LetterCase letterCase, double minScore) {
        this.letterCase = letterCase;
        this.minScore = minScore;
    }

    int size() {
        return kept;
    }

    /** Whether any pair had a score. */
    boolean scored() {
        return scored;
    }

    private void count(String what, int more) {
        if (more > 0) {
            counts.merge(what, more, Integer::sum);
        }
    }

    void add(Layout.Pair pair) {
        int first = pair.pulldown().isPresent()
                ? node(bait(pair.first(), pair.pulldown().get()))
                : named(pair.first());
        int second = named(pair.second());
        if (first == ARTEFACT_NODE || second == ARTEFACT_NODE) {
            count("contaminants and decoys dropped", 1);
        } else if (first == MISSING_NODE || second == MISSING_NODE) {
            count("pairs with a missing name dropped", 1);
        } else {
            if (pair.pulldown().isPresent() && aliased.add(names.get(second))) {
                noteAliases(names.get(second), pair.pulldown().get());
            }
            add(first, second, pair.strength(), pair.directed());
        }
    }

    /** A least score applies only to a file that has scores, which may show late. */
    private void add(int first, int second, double strength, boolean directed) {
        boolean hasScore = !Double.isNaN(strength);
        if (hasScore && !scored && minScore > 0) {
            count("pairs without a score dropped", kept);
            builder = Network.builder();
            Arrays.fill(numbers, 0);
            kept = 0;
            unscored = 0;
        }
        scored |= hasScore;
        if (first == second) {
            count("self-pairs dropped", 1);
        } else if ((float) strength == 0 && minScore < 0) {
            zeros.add(first).add(second);
        } else if ((float) strength == 0) {
            count("pairs of strength 0 dropped", 1);
        } else if (scored && minScore > 0 && !(strength >= minScore)) {
            count(hasScore ? "pairs below the least score dropped" : "pairs without a score dropped", 1);
        } else {
            builder.add(number(first), number(second), hasScore ? strength : 1, directed);
            unscored += hasScore ? 0 : 1;
            kept++;
        }
    }

    private static Optional<String> standIn(String name) {
        if (name.length() > LONGEST_NAME
                || (name.compareTo("2") < 0 && NUMBER.matcher(name).matches())) {
            throw new InputException(InputException.quote(name) + " is not the name of a protein");
        }
        if (Labels.isArtefact(name)) {
            return Optional.of(ARTEFACT);
        }
        return Row.isMissing(name) ? Optional.of(MISSING) : Optional.empty();
    }

    private int number(int node) {
        if (node >= numbers.length) {
            numbers = Arrays.copyOf(numbers, 2 * node);
        }
        if (numbers[node] == 0) {
            numbers[node] = 1 + builder.number(names.get(node));
        }
        return numbers[node] - 1;
    }

    private int node(String name) {
        return nodes.computeIfAbsent(name, fresh -> {
            names.add(fresh);
            return names.size() - 1;
        });
    }

    private int named(String label) {
        int node = labelled.get(label);
        if (node < 0) {
            node = node(newName(label));
            labelled.put(label, node);
        }
        return node;
    }

    private String newName(String label) {
        String name = Labels.leading(label);
        return standIn(name).orElseGet(() -> {
            count("protein groups named after their first protein", label.contains(";") ? 1 : 0);
            String used = letterCase == NetworkOptions.LetterCase.IGNORE ? Names.fold(name) : name;
            String other = spellings.putIfAbsent(Names.fold(name), used);
            if (other != null && !other.equals(used) && letterCase == NetworkOptions.LetterCase.ASK) {
                throw new InputException(InputException.quote(name) + " and " + InputException.quote(other)
                        + " differ only in letter case. Use " + Setting.LETTER_CASE + " ignore if they are one protein,"
                        + " or " + Setting.LETTER_CASE + " keep if they are two");
            }
            return used;
        });
    }

    private String bait(String label, Layout.Pulldown pulldown) {
        if (pulldown.condition().isEmpty() && labels.containsKey(label)) {
            return label;
        }
        String name = Labels.leading(label);
        String node = pulldown.condition().isEmpty() ? name : name + " in " + pulldown.condition();
        return labels.containsKey(node)
                ? node
                : standIn(name).orElseGet(() -> {
                    labels.put(node, new Baits.Bait(name, pulldown.condition(), false));
                    return node;
                });
    }

    private void noteAliases(String prey, Layout.Pulldown pulldown) {
        Stream.concat(
                        Stream.of(prey),
                        pulldown.aliases().stream().map(pulldown.row()::cell).map(Labels::leading))
                .flatMap(name -> Stream.concat(Stream.of(name), Accessions.inHeader(name).stream()))
                .flatMap(name -> ENTRY_NAME.matcher(name).matches()
                        ? Stream.of(name, name.substring(0, name.indexOf('_')))
                        : Stream.of(name))
                .forEach(alias -> aliases.merge(Names.fold(alias), prey, (one, other) -> one.equals(other) ? one : ""));
    }

    private Optional<String> prey(String name) {
        return Stream.concat(Stream.of(name), Accessions.inHeader(name).stream())
                .flatMap(form -> Stream.of(
                        labelled.get(form) < 0 ? null : names.get(labelled.get(form)),
                        spellings.get(Names.fold(form)),
                        aliases.get(Names.fold(form))))
                .filter(prey -> prey != null && !prey.isEmpty() && !prey.equals(ARTEFACT) && !prey.equals(MISSING))
                .findFirst();
    }

    /** Where the preys go by another kind of name, the identifiers say which part of a label is the protein. */
    private Baits byIdentifiers(List<String> all, Identifiers identifiers) {
        Identifiers known = identifiers.about(all.stream().flatMap(Baits::parts).toList());
        return new Baits(all, name -> Optional.of(name).filter(part -> Identifiers.isOne(known.identity(part))));
    }

    private void resolveBaits(Identifiers identifiers) {
        List<String> all = labels.values().stream().map(Baits.Bait::protein).toList();
        Baits splitter = new Baits(all, this::prey);
        Lazy<Baits> second = new Lazy<>(() -> byIdentifiers(all, identifiers));
        Map<String, String> strangers = new HashMap<>();
        new TreeMap<>(labels).forEach((node, label) -> {
            Baits.Bait first = splitter.of(label.protein());
            boolean settled = first.isPrey() || Baits.parts(first.protein()).count() < 2;
            Baits.Bait bait =
                    settled || identifiers.isEmpty() ? first : second.get().of(label.protein());
            baits.put(
                    node,
                    new Baits.Bait(
                            first.isPrey()
                                    ? bait.protein()
                                    : strangers.computeIfAbsent(Names.fold(bait.protein()), form -> bait.protein()),
                            label.condition().isEmpty() ? bait.condition() : label.condition(),
                            first.isPrey()));
        });
    }

    /** How many different proteins were baits; 0 if the table did not say. */
    int baitCount() {
        return (int) baits.values().stream().map(Baits.Bait::protein).distinct().count();
    }

    /** The baits that no pull-down has as a prey. */
    List<String> lonelyBaits() {
        return baits.values().stream()
                .filter(bait -> !bait.isPrey())
                .map(Baits.Bait::protein)
                .distinct()
                .sorted()
                .toList();
    }

    /** The baits whose labels do not spell the prey that they are, each as {@code LABEL = PREY}. */
    List<String> aliasedBaits() {
        Set<String> found = new TreeSet<>();
        baits.forEach((node, bait) -> {
            if (!Names.fold(node).contains(Names.fold(bait.protein()))
                    && !bait.protein().contains(node)) {
                found.add(node + " = " + bait.protein());
            }
        });
        return new ArrayList<>(found);
    }

    Network build(Source source, Identifiers identifiers) {
        resolveBaits(identifiers);
        count("baits", baitCount());
        count("baits never seen as prey", lonelyBaits().size());
        int[] ends = unscored == 0 ? zeros.toArray() : new int[0];
        for (int i = 0; i < ends.length; i += 2, kept++) {
            builder.add(number(ends[i]), number(ends[i + 1]), Pulldown.ZERO, true);
        }
        count("pairs that scored 0 or were not enriched", zeros.size() / 2);
        Network network = builder.from(source).build();
        count("repeated pairs merged", kept - network.edgeCount());
        Network tidied = baits.isEmpty() ? network.renamed(this::withoutHeader) : byProtein(network);
        count(
                baits.isEmpty() ? "repeated pairs merged" : "pairs merged or dropped where a bait is a prey",
                network.edgeCount() - tidied.edgeCount());
        if (unscored > 0 && tidied.weighted()) {
            count("scores left unused, as other pairs have none", kept - unscored);
            return tidied.withoutStrengths();
        }
        return tidied;
    }

    /** A UniProt header is the protein that the table also has under a part of it. */
    private String withoutHeader(String name) {
        for (String part : Accessions.inHeader(name)) {
            String known = spellings.get(Names.fold(part));
            if (known != null) {
                return known;
            }
        }
        return name;
    }

    /** Puts each bait's protein in place of its label, and each pull-down under its condition. */
    private Network byProtein(Network byLabel) {
        boolean conditions =
                baits.values().stream().anyMatch(bait -> !bait.condition().isEmpty());
        if (!conditions
                && baits.entrySet().stream()
                        .allMatch(bait -> bait.getKey().equals(bait.getValue().protein()))) {
            return byLabel;
        }
        List<Baits.Bait> nodes = byLabel.names().list().stream()
                .map(name -> baits.getOrDefault(name, new Baits.Bait(name, "", true)))
                .toList();
        Network.Builder merged = Network.builder();
        for (int u = 0; u < byLabel.size(); u++) {
            Baits.Bait bait = nodes.get(u);
            for (int arc = byLabel.graph().start(u); arc < byLabel.graph().end(u); arc++) {
                if (byLabel.pulledDown(arc)) {
                    String prey = nodes.get(byLabel.graph().target(arc)).protein();
                    merged.addPulldown(bait.protein(), prey, byLabel.pulldownScore(arc));
                    if (conditions) {
                        merged.condition(bait.condition())
                                .addPulldown(bait.protein(), prey, byLabel.pulldownScore(arc));
                    }
                }
            }
        }
        byLabel.sources().forEach(merged::from);
        return merged.build();
    }

    Map<String, Integer> counts() {
        return counts;
    }
}
