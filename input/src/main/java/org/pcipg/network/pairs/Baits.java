package org.pcipg.network.pairs;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.network.Names;

/**
 * Splits the labels of a table's baits, such as {@code GFP-ARPC2_HeLa_rep1}, into protein, tags and condition. The
 * protein is the part that the table has as a prey. What other labels showed to be a condition is one in every label.
 */
final class Baits {
    private static final Pattern WORD = Pattern.compile("[^-_. :+/(),|@#~\\[\\]]+");
    private static final Pattern TAG =
            Pattern.compile("(?i)bait|ip|[nc]|human|mouse|yeast|(bio|tech)?r(ep(licate)?)?\\d+|[nc]?t?("
                    + "ter|term|tag|tap|lap|(e|m|sf)?[gyrc]fp|mcherry|venus|mneongreen|(\\dx)?(flag|ha|strep(ii)?|his6?)|\\dxmyc|v5|sbp|gst"
                    + "|bira\\*?|bioid2?|(mini)?turbo(id)?|(ultra|micro|air)id|apex2?|halo|mac)+(tag)?");

    /** Where a common tag or "wt" is written onto a name, as in {@code GFPARPC2} and {@code KRASwt}. */
    private static final Pattern JOINT =
            Pattern.compile("(?i)(?<=^(e?gfp|flag))(?=\\w{3})|(?<=\\w{3})(?=(gfp|flag|bira|turboid|wt)(\\b|_))");

    /** A label of more words is a description. */
    private static final int MOST_WORDS = 12;

    /** A label's protein, and its condition or an empty string. */
    record Bait(String protein, String condition, boolean isPrey) {}

    /** One way to split a label. */
    private record Split(String protein, List<String> rest) {}

    /** A label and its words. */
    private record Label(String text, List<MatchResult> words, int size) {
        static Label of(String text) {
            List<MatchResult> words =
                    WORD.matcher(text).results().limit(MOST_WORDS + 1).toList();
            boolean whole =
                    words.size() > MOST_WORDS || !Accessions.inHeader(text).isEmpty();
            return new Label(text, words, whole ? 0 : words.size());
        }

        String run(int from, int to) {
            return text.substring(words.get(from).start(), words.get(to - 1).end());
        }

        /** The words outside a run, without tags. Beside a protein, a last number counts replicates. */
        List<String> rest(int from, int to) {
            return IntStream.range(0, size)
                    .filter(i -> (i < from || i >= to)
                            && (from == to || i < size - 1 || !run(i, i + 1).matches("\\d")))
                    .mapToObj(i -> run(i, i + 1))
                    .filter(TAG.asMatchPredicate().negate())
                    .toList();
        }
    }

    private final Function<String, Optional<String>> preys;

    /** By upper-case word, the labels that have it, without their tags. */
    private final Map<String, Set<List<String>>> uses = new HashMap<>();

    private final Set<String> conditions = new HashSet<>(Set.of("WT"));

    /** Whether most labels end as {@code GRB2-1} does, in the number of a replicate. */
    private final boolean numbered;

    /** Learns from all the labels. The function finds a prey by any of its names. */
    Baits(Collection<String> labels, Function<String, Optional<String>> preys) {
        this.preys = preys;
        numbered = 2 * labels.stream().filter(label -> label.matches(".*-\\d")).count() > Math.max(4, labels.size());
        for (String label : labels) {
            List<String> words = Label.of(label).rest(0, 0);
            words.forEach(word ->
                    uses.computeIfAbsent(Names.fold(word), w -> new HashSet<>()).add(words));
        }
        labels.forEach(label ->
                split(label).ifPresent(split -> split.rest.forEach(word -> conditions.add(Names.fold(word)))));
    }

    Bait of(String label) {
        return split(label)
                .or(() -> split(JOINT.matcher(label).replaceAll("_")))
                .map(split -> new Bait(preys.apply(split.protein).orElseThrow(), String.join("_", split.rest), true))
                .orElseGet(() -> stranger(label));
    }

    /** Returns every run of a label's words, of which one may be its protein. */
    static Stream<String> parts(String text) {
        Label label = Label.of(text);
        return IntStream.range(0, label.size())
                .boxed()
                .flatMap(from -> IntStream.rangeClosed(from + 1, label.size()).mapToObj(to -> label.run(from, to)));
    }

    /** Of several preys in a label, the protein is no tag, and is the one that fewest other labels have. */
    private Optional<Split> split(String label) {
        if (preys.apply(label).isPresent()) {
            return Optional.of(new Split(label, List.of()));
        }
        Label all = Label.of(label);
        List<Split> splits = new ArrayList<>();
        for (int from = 0; from < all.size; from++) {
            for (int to = all.size; to > from; to--) {
                String protein = all.run(from, to);
                if (preys.apply(protein).isPresent()
                        && !TAG.matcher(protein).matches()
                        && standsApart(all, from - 1, all.words.get(from).start() - 1)
                        && standsApart(all, to, all.words.get(to - 1).end())) {
                    splits.add(new Split(protein, all.rest(from, to)));
                }
            }
        }
        splits.removeIf(
                split -> uses(split.protein) >= 3 && split.rest.stream().anyMatch(word -> isSpare(word, split)));
        return splits.stream()
                .min(Comparator.comparing((Split split) -> split.rest.size())
                        .thenComparing(split -> uses(split.protein)));
    }

    /** A prey that most labels have is their condition, as the treatment is in {@code GRB2_EGF} and {@code SHC1_EGF}. */
    private boolean isSpare(String word, Split split) {
        Predicate<String> another = other ->
                !other.equalsIgnoreCase(split.protein) && preys.apply(other).isPresent();
        Set<List<String>> labels = uses.getOrDefault(Names.fold(split.protein), Set.of());
        Stream<List<String>> withAnother =
                labels.stream().filter(words -> words.stream().anyMatch(another));
        boolean rare = 2 * uses(word) < labels.size() && !word.matches("(?i)wt|[A-Z]\\d+[A-Z*]");
        return rare && 2 * withAnother.count() >= labels.size();
    }

    private int uses(String word) {
        return uses.getOrDefault(Names.fold(word), Set.of()).size();
    }

    /** Hyphens and dots are also parts of names: NKX2-1 is not NKX2, nor INS-IGF2 insulin. */
    private boolean standsApart(Label label, int neighbour, int separator) {
        if (neighbour < 0 || neighbour == label.size || "-.".indexOf(label.text.charAt(separator)) < 0) {
            return true;
        }
        String word = label.run(neighbour, neighbour + 1);
        return TAG.matcher(word).matches()
                || (word.matches("\\d+")
                        ? label.text.charAt(separator) == '.' || (numbered && neighbour == label.size - 1)
                        : word.length() > 1 && (preys.apply(word).isEmpty() || uses(word) > 1));
    }

    /** A bait that is no prey keeps its label, less the tags and known conditions at its ends. */
    private Bait stranger(String text) {
        Label label = Label.of(text);
        int from = 0;
        int to = label.size;
        while (to - from > 1 && isAffix(text, label.words.get(to - 1))) {
            to--;
        }
        while (to - from > 1 && isAffix(text, label.words.get(from))) {
            from++;
        }
        return new Bait(
                to - from == label.size ? text : label.run(from, to), String.join("_", label.rest(from, to)), false);
    }

    private boolean isAffix(String label, MatchResult word) {
        boolean afterUnderscore = word.start() > 0 && label.charAt(word.start() - 1) == '_';
        if (word.group().length() == 1) { // HLA-C has no tag
            return afterUnderscore && word.group().matches("[NC\\d]");
        }
        return TAG.matcher(word.group()).matches() || conditions.contains(Names.fold(word.group()));
    }
}
