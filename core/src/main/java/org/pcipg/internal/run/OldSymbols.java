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
import org.pcipg.internal.base.io.Setting;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Names;
import org.pcipg.run.Prediction;

/** Looks for signs that a run and its known complexes call one gene by an old symbol and a new one. */
public final class OldSymbols {
    private static final int SHOWN = 3;

    /** Of an entry that lacks more, a network has simply not seen all. */
    private static final int MOST_LACKING = 3;

    /** What a gene is called until something is known of it. */
    private static final Pattern PROVISIONAL =
            Pattern.compile("(?i)C[\\dXY]+orf\\d+\\w?|(KIAA|FAM|LOC|FLJ|MGC|DKFZP?)\\d+\\w*");

    /** Symbols are mostly renamed by their ends, as SEPT2 to SEPTIN2 and WARS to WARS1. */
    private static final Pattern STEM = Pattern.compile("([A-Z]{4})[A-Z]*(\\d*)");

    private final Names names;
    private final KnownComplexes known;

    /** Each is two names that look like one gene's, such as "SEPT2 and SEPTIN2". The likeliest come first. */
    private final Set<String> signs = new LinkedHashSet<>();

    OldSymbols(ComplexList list, Names names, List<int[]> sets) {
        this.names = names;
        known = new KnownComplexes(list, names);
        Map<String, String> absent = new HashMap<>();
        for (Set<String> entry : list.complexes()) {
            for (String name : absent(entry)) {
                absent.merge(stem(name), name, (one, other) -> one.compareTo(other) < 0 ? one : other);
            }
        }
        Set<String> weaker = new LinkedHashSet<>();
        for (int[] set : sets) {
            List<String> strays = strays(set);
            List<String> twins = strays.stream()
                    .filter(name -> absent.containsKey(stem(name)))
                    .map(name -> name + " and " + absent.get(stem(name)))
                    .toList();
            signs.addAll(twins.size() > 1 ? twins : List.of());
            List<String> lacking = lacking(set);
            for (String missing : lacking) {
                List<String> alike = strays.stream()
                        .filter(name ->
                                stem(name).equals(stem(missing)) || isProvisional(name) != isProvisional(missing))
                        .toList();
                if (alike.size() == 1) {
                    (lacking.size() == 1 && strays.size() == 1 ? signs : weaker).add(alike.get(0) + " and " + missing);
                }
            }
        }
        signs.addAll(weaker);
    }

    /** Returns a warning if members that no entry has look like curated names that the network lacks. */
    public static Optional<String> warning(Prediction run) {
        ComplexList list = run.known();
        if (list == null) {
            return Optional.empty();
        }
        Set<String> signs = new OldSymbols(list, run.network().names(), run.sets()).signs;
        return signs.isEmpty()
                ? Optional.empty()
                : Optional.of("old symbols may hide matches with the known complexes. Are these one gene each: "
                        + signs.stream().limit(SHOWN).collect(joining("; "))
                        + "? Leads that may be such are marked under perhaps_same_as. A table with synonyms, given with "
                        + Setting.IDENTIFIERS + ", joins them.");
    }

    /** Returns the curated subunits that a member of a set may be under another name, if the run has signs of old symbols. */
    List<String> perhapsSameAs(int protein, int[] set) {
        return signs.isEmpty() || !isStray(protein) ? List.of() : lacking(set);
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

    private List<String> absent(Set<String> entry) {
        return entry.stream().filter(name -> names.find(name) < 0).sorted().toList();
    }

    private static boolean isProvisional(String name) {
        return PROVISIONAL.matcher(name).matches();
    }

    private static String stem(String name) {
        Matcher parts = STEM.matcher(name);
        return parts.matches() ? parts.group(1) + (parts.group(2).isEmpty() ? "1" : parts.group(2)) : name;
    }
}
