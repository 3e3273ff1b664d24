package org.pcipg.network.pairs;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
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

    // Each name to use is a node. These stand for the labels that name no protein.
    private static final int ARTEFACT = -2;
    private static final int MISSING = -3;

    private final NetworkOptions.LetterCase letterCase;
    private final double minScore;
    private final List<String> names = new ArrayList<>();
    private final Map<String, Integer> nodes = new HashMap<>();

    /** The node to use, by label. */
    private final LabelIndex labelled = new LabelIndex();

    /** By node, its number in the builder plus 1, once it has a pair. */
    private int[] numbers = new int[1024];

    /** The name to use for a protein that is not only a bait, by its upper-case name. */
    private final Map<String, String> spellings = new HashMap<>();

    /** The same by upper-case alias, or empty where preys share one. */
    private final Map<String, String> aliases = new HashMap<>();

    private final Set<Integer> aliased = new HashSet<>();

    /** Each bait's label and any condition from a column, by the name that it has until all the preys are known. */
    private final Map<String, Baits.Bait> labels = new HashMap<>();

    private final Map<String, Baits.Bait> baits = new HashMap<>();
    final Map<String, Integer> counts = new LinkedHashMap<>();
    private Network.Builder builder = Network.builder();

    /** The nodes of the pull-downs that scored 0, if those are wanted. They are of use only where every pair has a score. */
    private final Ints zeros = new Ints();

    int kept;
    private int unscored;

    /** Whether any pair had a score. */
    boolean scored;

    Pairs(NetworkOptions.LetterCase letterCase, double minScore) {
        this.letterCase = letterCase;
        this.minScore = minScore;
    }

    private void count(String what, int more) {
        if (more > 0) {
            counts.merge(what, more, Integer::sum);
        }
    }

    void add(Layout.Pair pair) {
        add(named(pair.first()), named(pair.second()), pair);
    }

    void add(Layout.Pulldown pulldown) {
        int bait = bait(pulldown.pair().first(), pulldown.condition());
        int prey = named(pulldown.pair().second());
        if (bait >= 0 && prey >= 0 && aliased.add(prey)) {
            noteAliases(names.get(prey), pulldown);
        }
        add(bait, prey, pulldown.pair());
    }

    /** A least score applies only to a file that has scores, which may show late. */
    private void add(int first, int second, Layout.Pair pair) {
        if (first < 0 || second < 0) {
            boolean artefact = first == ARTEFACT || second == ARTEFACT;
            count(artefact ? Layout.Dropped.ARTEFACT.count() : "pairs with a missing name dropped", 1);
            return;
        }
        double strength = pair.strength();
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
            builder.add(number(first), number(second), hasScore ? strength : 1, pair.directed());
            unscored += hasScore ? 0 : 1;
            kept++;
        }
    }

    /** Returns what stands for a name of no protein, or else 0. */
    private static int standIn(String name) {
        boolean number = name.compareTo("2") < 0 && NUMBER.matcher(name).matches();
        if (number || name.length() > LONGEST_NAME) {
            throw new InputException(InputException.quote(name) + " is not the name of a protein");
        }
        return Labels.isArtefact(name) ? ARTEFACT : Row.isMissing(name) ? MISSING : 0;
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
        if (node == -1) {
            String name = Labels.leading(label);
            node = standIn(name) < 0 ? standIn(name) : node(spelt(name));
            count("protein groups named after their first protein", node >= 0 && label.contains(";") ? 1 : 0);
            labelled.put(label, node);
        }
        return node;
    }

    private String spelt(String name) {
        String used = letterCase == NetworkOptions.LetterCase.IGNORE ? Names.fold(name) : name;
        String other = spellings.putIfAbsent(Names.fold(name), used);
        if (other != null && !other.equals(used) && letterCase == NetworkOptions.LetterCase.ASK) {
            throw new InputException(InputException.quote(name) + " and " + InputException.quote(other)
                    + " differ only in letter case. Use " + Setting.LETTER_CASE + " ignore if they are one protein,"
                    + " or " + Setting.LETTER_CASE + " keep if they are two");
        }
        return used;
    }

    private int bait(String label, String condition) {
        String name = labels.containsKey(label) && condition.isEmpty() ? label : Labels.leading(label);
        String node = condition.isEmpty() ? name : name + " in " + condition;
        if (!labels.containsKey(node) && standIn(name) == 0) {
            labels.put(node, new Baits.Bait(name, condition, false));
            return node(node);
        }
        return labels.containsKey(node) ? requireNonNull(nodes.get(node)) : standIn(name);
    }

    private void noteAliases(String prey, Layout.Pulldown pulldown) {
        Stream<String> cells = pulldown.aliases().stream().map(pulldown.row()::cell);
        Stream.concat(Stream.of(prey), cells.map(Labels::leading))
                .flatMap(Accessions::withParts)
                .flatMap(name -> ENTRY_NAME.matcher(name).matches()
                        ? Stream.of(name, name.substring(0, name.indexOf('_')))
                        : Stream.of(name))
                .forEach(alias -> aliases.merge(Names.fold(alias), prey, (one, other) -> one.equals(other) ? one : ""));
    }

    private Optional<String> prey(String name) {
        return Accessions.withParts(name)
                .flatMap(form -> Stream.of(
                        labelled.get(form) < 0 ? null : names.get(labelled.get(form)),
                        spellings.get(Names.fold(form)),
                        aliases.get(Names.fold(form))))
                .filter(prey -> prey != null && !prey.isEmpty())
                .findFirst();
    }

    private void resolveBaits(Identifiers identifiers) {
        List<String> all = labels.values().stream().map(Baits.Bait::protein).toList();
        Baits splitter = new Baits(all, this::prey);
        // Where the preys go by another kind of name, the identifiers say which part of a label is the protein.
        Lazy<Baits> second = new Lazy<>(() -> {
            Identifiers known =
                    identifiers.about(all.stream().flatMap(Baits::parts).toList());
            return new Baits(all, name -> Optional.of(name).filter(part -> Identifiers.isOne(known.identity(part))));
        });
        Map<String, String> strangers = new HashMap<>();
        new TreeMap<>(labels).forEach((node, label) -> {
            Baits.Bait first = splitter.of(label.protein());
            boolean settled = first.isPrey() || Baits.parts(first.protein()).count() < 2;
            Baits.Bait bait =
                    settled || identifiers.isEmpty() ? first : second.get().of(label.protein());
            String protein = first.isPrey()
                    ? bait.protein()
                    : strangers.computeIfAbsent(Names.fold(bait.protein()), form -> bait.protein());
            String condition = label.condition().isEmpty() ? bait.condition() : label.condition();
            baits.put(node, new Baits.Bait(protein, condition, first.isPrey()));
        });
    }

    /** How many different proteins were baits; 0 if the table did not say. */
    int baitCount() {
        return (int) baits.values().stream().map(Baits.Bait::protein).distinct().count();
    }

    /** The baits that no pull-down has as a prey. */
    SortedSet<String> lonelyBaits() {
        Stream<Baits.Bait> lonely = baits.values().stream().filter(bait -> !bait.isPrey());
        return new TreeSet<>(lonely.map(Baits.Bait::protein).toList());
    }

    /** The baits whose labels do not spell the prey that they are, each as {@code LABEL = PREY}. */
    Set<String> aliasedBaits() {
        Set<String> found = new TreeSet<>();
        baits.forEach((node, bait) -> {
            if (!Names.fold(node).contains(Names.fold(bait.protein()))
                    && !bait.protein().contains(node)) {
                found.add(node + " = " + bait.protein());
            }
        });
        return found;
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
        Network tidied = byProtein(network);
        String merged = baits.isEmpty() ? "repeated pairs merged" : "pairs merged or dropped where a bait is a prey";
        count(merged, network.edgeCount() - tidied.edgeCount());
        if (unscored > 0 && tidied.weighted()) {
            count("scores left unused, as other pairs have none", kept - unscored);
            return tidied.withoutStrengths();
        }
        return tidied;
    }

    /** A bait's label stands for its protein. Elsewhere, a UniProt header is the protein that the table has under a part of it. */
    private String protein(String name) {
        for (String part : baits.isEmpty() ? Accessions.inHeader(name) : List.<String>of()) {
            String known = spellings.get(Names.fold(part));
            if (known != null) {
                return known;
            }
        }
        return baits.containsKey(name) ? baits.get(name).protein() : name;
    }

    /** Puts each bait's protein in place of its label, and each pull-down under its condition. */
    private Network byProtein(Network byLabel) {
        if (baits.values().stream().map(Baits.Bait::condition).allMatch(String::isEmpty)) {
            return byLabel.renamed(this::protein);
        }
        Network.Builder merged = Network.builder().from(byLabel.sources().get(0));
        for (Pulldown one : Pulldown.of(byLabel)) {
            Baits.Bait bait = baits.getOrDefault(one.bait(), new Baits.Bait(one.bait(), "", true));
            for (Network.Builder part : List.of(merged, merged.condition(bait.condition()))) {
                one.scores().forEach((prey, score) -> part.addPulldown(bait.protein(), protein(prey), score));
            }
        }
        return merged.build();
    }
}
