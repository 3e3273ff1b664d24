package org.pcipg.internal.run;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.pcipg.internal.base.io.Setting;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Names;
import org.pcipg.run.Prediction;

/** Looks for signs that a run and its known complexes call one gene by an old symbol and a new one. */
public final class OldSymbols {
    private static final int SHOWN = 3;

    /** Of an entry that lacks more, a network has simply not seen all. */
    private static final int MOST_LACKING = 2;

    /** What a gene is called until something is known of it. */
    private static final Pattern PROVISIONAL =
            Pattern.compile("(?i)C[\\dXY]+orf\\d+\\w?|(KIAA|FAM|LOC|FLJ|MGC|DKFZP?)\\d+\\w*");

    /** Symbols are mostly renamed by their ends, as SEPT2 to SEPTIN2 and WARS to WARS1. */
    private static final Pattern STEM = Pattern.compile("([A-Z]{4})[A-Z]*(\\d*)");

    private OldSymbols() {}

    /** Returns a warning if members that no entry has look like curated names that the network lacks. */
    public static Optional<String> warning(Prediction run) {
        ComplexList known = run.known();
        Names names = run.network().names();
        if (known == null) {
            return Optional.empty();
        }
        Set<String> curated = known.complexes().stream().flatMap(Set::stream).collect(Collectors.toSet());
        Map<String, String> absent = new HashMap<>();
        curated.stream()
                .filter(name -> names.find(name) < 0)
                .sorted()
                .forEach(name -> absent.putIfAbsent(stem(name), name));
        KnownComplexes labels = new KnownComplexes(known, names);
        Set<String> suspects = new LinkedHashSet<>();
        for (int[] set : run.sets()) {
            List<String> strays = Arrays.stream(set)
                    .filter(protein -> names.aliases().get(protein).others().isEmpty())
                    .mapToObj(names::get)
                    .filter(name -> !curated.contains(name))
                    .toList();
            List<String> twins = strays.stream()
                    .filter(name -> absent.containsKey(stem(name)))
                    .map(name -> name + " and " + absent.get(stem(name)))
                    .toList();
            suspects.addAll(twins.size() > 1 ? twins : List.of());
            List<String> lacking = labels.namesake(set).stream()
                    .flatMap(entry -> known.complexes().get(entry).stream())
                    .filter(name -> names.find(name) < 0)
                    .toList();
            for (String missing : lacking.size() <= MOST_LACKING ? lacking : List.<String>of()) {
                List<String> alike = strays.stream()
                        .filter(name ->
                                stem(name).equals(stem(missing)) || isProvisional(name) != isProvisional(missing))
                        .toList();
                if (alike.size() == 1) {
                    suspects.add(alike.get(0) + " and " + missing);
                }
            }
        }
        return suspects.isEmpty()
                ? Optional.empty()
                : Optional.of("old symbols may hide matches with the known complexes. Are these one gene each: "
                        + suspects.stream().limit(SHOWN).collect(joining("; "))
                        + (suspects.size() > SHOWN ? "; " + (suspects.size() - SHOWN) + " more" : "")
                        + "? A table with synonyms, given with " + Setting.IDENTIFIERS + ", joins them.");
    }

    private static boolean isProvisional(String name) {
        return PROVISIONAL.matcher(name).matches();
    }

    private static String stem(String name) {
        Matcher parts = STEM.matcher(name);
        return parts.matches() ? parts.group(1) + (parts.group(2).isEmpty() ? "1" : parts.group(2)) : name;
    }
}
