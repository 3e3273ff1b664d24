package org.pcipg.run.answers;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.pcipg.io.files.Setting;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Names;
import org.pcipg.network.pairs.Accessions;
import org.pcipg.run.Prediction;

/** Looks for signs that a run and its known complexes call one gene by an old symbol and a new one. */
public final class OldSymbols {
    private static final int SHOWN = 3;

    /** Of an entry that lacks more, a network has simply not seen all. */
    private static final int MOST_LACKING = 3;

    private static final Pattern SYMBOL = Pattern.compile("[A-Za-z][A-Za-z\\d-]{1,14}");

    /** What a gene is called until something is known of it. */
    private static final Predicate<String> PROVISIONAL = Pattern.compile(
                    "(?i)C[\\dXY]+orf\\d+\\w?|(KIAA|FAM|LOC|FLJ|MGC|DKFZP?)\\d+\\w*")
            .asMatchPredicate();

    /** Symbols are mostly renamed by their ends, as SEPT2 to SEPTIN2 and WARS to WARS1. */
    private static final Pattern STEM = Pattern.compile("([A-Z]{4})[A-Z]*(\\d*)");

    private final Names names;
    private final KnownComplexes known;

    /** By a network's name, the curated one that looks like the same gene's. The likeliest come first. */
    private final Map<String, String> signs = new LinkedHashMap<>();

    OldSymbols(KnownComplexes known, Names names, List<int[]> sets) {
        this.names = names;
        this.known = known;
        Map<String, String> absent = new HashMap<>();
        Set<String> curated = new HashSet<>();
        known.list().complexes().forEach(curated::addAll);
        for (String name : absent(curated)) {
            absent.putIfAbsent(stem(name), name);
        }
        Map<String, String> weaker = new LinkedHashMap<>();
        for (int[] set : sets) {
            List<String> strays = strays(set);
            List<String> twins = strays.stream()
                    .filter(name -> absent.containsKey(stem(name)))
                    .toList();
            if (twins.size() > 1) {
                twins.forEach(name -> signs.put(name, absent.get(stem(name))));
            }
            List<String> lacking = lacking(set);
            for (String missing : lacking) {
                List<String> alike =
                        strays.stream().filter(name -> areAlike(name, missing)).toList();
                if (alike.size() == 1) {
                    (lacking.size() == 1 ? signs : weaker).putIfAbsent(alike.get(0), missing);
                }
            }
        }
        weaker.forEach(signs::putIfAbsent);
    }

    /** Returns a warning if members that no entry has look like curated names that the network lacks. */
    public static Optional<String> warning(Prediction run) {
        ComplexList list = run.known();
        if (list == null) {
            return Optional.empty();
        }
        Names names = run.network().names();
        Map<String, String> signs = new OldSymbols(new KnownComplexes(list, names), names, run.sets()).signs;
        return signs.isEmpty()
                ? Optional.empty()
                : Optional.of("old symbols may hide matches with the known complexes. Are these one gene each: "
                        + signs.entrySet().stream()
                                .limit(SHOWN)
                                .map(sign -> sign.getKey() + " and " + sign.getValue())
                                .collect(joining("; "))
                        + "? Leads that may be such are marked under perhaps_same_as. A table with synonyms, given with "
                        + Setting.IDENTIFIERS + ", joins them.");
    }

    /** Returns the curated subunits that a member of a set may be under another name, if the run has signs of old symbols. */
    List<String> perhapsSameAs(int protein, int[] set) {
        if (signs.isEmpty() || !isStray(protein)) {
            return List.of();
        }
        List<String> lacking = lacking(set);
        boolean room = strays(set).size() <= lacking.size();
        return lacking.stream()
                .filter(name -> room || areAlike(names.get(protein), name))
                .toList();
    }

    /** No entry has it, and no table has given its other names. */
    private boolean isStray(int protein) {
        return !known.isInAny(protein) && names.aliases().get(protein).others().isEmpty();
    }

    private List<String> strays(int[] set) {
        return names.of(Arrays.stream(set).filter(this::isStray).toArray());
    }

    /** The subunits of a set's namesake that are nowhere in the network, if they are few. */
    private List<String> lacking(int[] set) {
        List<String> lacking = absent(known.namesakeMembers(set));
        return lacking.size() <= MOST_LACKING ? lacking : List.of();
    }

    /** An accession among symbols, as for an RNA, is no other name of a protein that was measured. */
    private List<String> absent(Set<String> entry) {
        return entry.stream()
                .filter(name -> names.find(name) < 0 && SYMBOL.matcher(name).matches() && !Accessions.isOne(name))
                .sorted()
                .toList();
    }

    private static boolean areAlike(String name, String other) {
        return stem(name).equals(stem(other)) || PROVISIONAL.test(name) != PROVISIONAL.test(other);
    }

    private static String stem(String name) {
        Matcher parts = STEM.matcher(name);
        return parts.matches() ? parts.group(1) + (parts.group(2).isEmpty() ? "1" : parts.group(2)) : name;
    }
}
