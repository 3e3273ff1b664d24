package org.pcipg.network.pairs;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.pcipg.io.files.Decimals;
import org.pcipg.io.files.Heading;
import org.pcipg.io.files.Role;

/**
 * Puts the labels of fractions in order, and parts those of different experiments. In {@code rep2_F07.raw} the fraction's
 * number is the one that varies most, and the other words and numbers that many labels share name the experiment.
 */
public final class Series {
    /** A number is read with decimals only at the start or before a unit, as a volume is. */
    private static final Pattern TOKEN = Pattern.compile("(?i)^\\d+[.,]\\d+|\\d+[.,]\\d+(?= ?(ml|min|%))|\\d+|\\p{L}+");

    private static final String SPECTRONAUTS_COUNT = "^\\[\\d+] *";
    private static final Pattern DIGITS = Pattern.compile("\\d+");
    private static final Pattern CHANNEL = Pattern.compile(".*(?<!\\d)1[23]\\d_?[NC](?![A-Za-z]).*");
    private static final Pattern WELL = Pattern.compile("(?i)(?<![a-z])[a-h]\\d");
    private static final int WELLS_IN_A_ROW = 15;

    /** Fractions are counted from below this. Dates and an instrument's count of injections are not. */
    private static final int LOW = 100;

    /** A word, whose number is NaN; or a number, whose slot is the word before it and a mark for each number since. */
    private record Part(String slot, double number) {}

    /** A slot whose numbers may be those of the fractions. */
    private record Slot(boolean low, int labels, int rank, long numbers) {
        static final Comparator<Slot> LIKELIER = Comparator.comparing(Slot::low)
                .thenComparingInt(Slot::labels)
                .thenComparingInt(slot -> -slot.rank)
                .thenComparingLong(Slot::numbers);

        static Slot of(String name, List<Double> numbers) {
            int rank = Heading.of(name).rank(Role.FRACTION);
            int different = Set.copyOf(numbers).size();
            return new Slot(Collections.min(numbers) < LOW, numbers.size(), rank, different);
        }
    }

    private record Numbered(int label, Part fraction) {}

    private Series() {}

    /** Returns each experiment's labels in order, by their places. Labels that belong to no series are left out. */
    public static List<List<Integer>> of(List<String> labels) {
        List<List<Integer>> numbered = numbered(labels);
        if (!numbered.isEmpty()) {
            return numbered;
        }
        // Wells, channels and names stay in their order, unless a program sorted them as text: A1, A10, A2.
        boolean asText = labels.equals(labels.stream().sorted().toList());
        IntFunction<String> padded = i -> DIGITS.matcher(labels.get(i)).replaceAll(n -> "%20s".formatted(n.group()));
        List<Integer> order =
                new ArrayList<>(IntStream.range(0, labels.size()).boxed().toList());
        order.sort(Comparator.comparing(i -> asText ? padded.apply(i) : ""));
        Map<String, List<Integer>> byName = new TreeMap<>();
        order.forEach(i -> byName.computeIfAbsent(name(labels.get(i)), key -> new ArrayList<>())
                .add(i));
        Collection<List<Integer>> named = byName.values();
        return named.stream().allMatch(one -> one.size() >= Fractions.FEWEST) ? List.copyOf(named) : List.of(order);
    }

    /** What a label says besides its well or channel: its words, and the number of its replicate. */
    private static String name(String label) {
        Predicate<Part> telling = part -> Double.isNaN(part.number)
                ? part.slot.length() > 1
                : Heading.of(part.slot).is(Role.REPLICATE);
        return parts(label).stream().filter(telling).toList().toString();
    }

    static boolean areNumbered(List<String> labels) {
        return !numbered(labels).isEmpty();
    }

    private static List<List<Integer>> numbered(List<String> labels) {
        List<List<Part>> parts = labels.stream().map(Series::parts).toList();
        List<Part> all = parts.stream().flatMap(List::stream).toList();
        Map<Part, Long> uses = all.stream().collect(groupingBy(part -> part, counting()));
        Map<String, Slot> slots = new TreeMap<>();
        all.stream()
                .collect(groupingBy(Part::slot, mapping(Part::number, toList())))
                .forEach((name, numbers) -> slots.put(name, Slot.of(name, numbers)));
        slots.values().removeIf(slot -> slot.numbers < Fractions.FEWEST);
        Map<String, List<Numbered>> experiments = new TreeMap<>();
        for (int i = 0; i < labels.size(); i++) {
            List<Part> rest = new ArrayList<>(parts.get(i));
            List<Part> numbers =
                    rest.stream().filter(part -> slots.containsKey(part.slot)).toList();
            if (!numbers.isEmpty()) {
                Part fraction =
                        Collections.max(numbers, Comparator.comparing(part -> slots.get(part.slot), Slot.LIKELIER));
                rest.removeIf(part -> part.equals(fraction) || uses.getOrDefault(part, 0L) < Fractions.FEWEST);
                experiments
                        .computeIfAbsent(rest.toString(), key -> new ArrayList<>())
                        .add(new Numbered(i, fraction));
            }
        }
        List<List<Numbered>> series = joined(List.copyOf(experiments.values()));
        List<Part> kept =
                series.stream().flatMap(List::stream).map(Numbered::fraction).toList();
        boolean wells = labels.stream().anyMatch(WELL.asPredicate())
                && kept.stream().allMatch(part -> part.slot.matches("[a-h]#") && part.number <= WELLS_IN_A_ROW)
                && kept.stream().map(Part::slot).distinct().count() > 1;
        boolean marked = kept.stream().allMatch(part -> Heading.of(part.slot).is(Role.FRACTION));
        boolean channels = labels.stream().anyMatch(CHANNEL.asMatchPredicate());
        Function<List<Numbered>, List<Integer>> places =
                one -> one.stream().map(Numbered::label).toList();
        boolean few = !marked && 2 * kept.size() <= labels.size();
        return wells || channels || few
                ? List.of()
                : series.stream().map(places).toList();
    }

    /** Labels that differ, say in their date, are still one series if no number comes in both. One may come twice as a rerun. */
    private static List<List<Numbered>> joined(List<List<Numbered>> groups) {
        List<List<Numbered>> series = new ArrayList<>();
        for (List<Numbered> group : groups) {
            series.stream()
                    .filter(earlier -> Collections.disjoint(numbers(earlier), numbers(group)))
                    .findFirst()
                    .ifPresentOrElse(earlier -> earlier.addAll(group), () -> series.add(new ArrayList<>(group)));
        }
        series.removeIf(one -> numbers(one).size() < Math.max(Fractions.FEWEST, 0.75 * one.size()));
        series.forEach(one -> one.sort(Comparator.comparingDouble(label -> label.fraction.number)));
        return series;
    }

    private static List<Double> numbers(List<Numbered> labels) {
        return labels.stream().map(label -> label.fraction.number).distinct().toList();
    }

    private static List<Part> parts(String label) {
        if (Double.isFinite(Decimals.parse(label))) {
            return List.of(new Part("#", Decimals.parse(label)));
        }
        List<Part> parts = new ArrayList<>();
        String slot = "";
        Matcher tokens = TOKEN.matcher(label.replaceFirst(SPECTRONAUTS_COUNT, ""));
        while (tokens.find()) {
            String token = tokens.group();
            double number = Decimals.parse(token);
            slot = Double.isNaN(number) ? token.toLowerCase(Locale.ROOT) : slot + "#";
            parts.add(new Part(slot, number));
        }
        return parts;
    }
}
