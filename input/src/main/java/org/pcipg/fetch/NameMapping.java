package org.pcipg.fetch;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.pcipg.network.Names;

/**
 * Finds the UniProt entries that names stand for. Symbols, systematic names and accessions are first looked up among the
 * organism's reviewed entries; the rest go to the mapping service.
 */
final class NameMapping {
    private NameMapping() {}

    /** Returns the best entries for each name: one if it is matched, several if it is ambiguous, or none. */
    static List<List<Entry>> of(List<Identifier> names, Organism organism, UniProt uniprot) {
        Map<String, List<Entry>> found = listed(names, uniprot);

        Map<String, List<String>> left = new TreeMap<>();
        for (Identifier name : names) {
            if (!found.containsKey(name.key()) && name.canBeSubmitted()) {
                name.databases().forEach(database -> add(left, database, name.key()));
            }
        }
        left.forEach((database, keys) -> {
            Map<String, List<Entry>> mapped = uniprot.map(database, keys);
            // An accession is exact, and may be a pathogen's. Any other match in another organism is an accident.
            boolean exact = database.equals(Identifier.ACCESSIONS);
            for (String key : keys) {
                mapped.getOrDefault(key, List.of()).stream()
                        .filter(entry -> exact || entry.belongsTo(organism))
                        .forEach(entry -> add(found, key, entry));
            }
        });
        return names.stream()
                .map(name -> best(found.getOrDefault(name.key(), List.of()), name, organism))
                .toList();
    }

    /** Returns each name's aliases. A synonym counts only if the organism's reviewed entries give it to no other protein. */
    static List<Names.Aliases> aliases(List<Identifier> names, Organism organism, UniProt uniprot) {
        Map<String, List<Entry>> listed = listed(names, uniprot);
        return of(names, organism, uniprot).stream()
                .map(entries -> entries.size() == 1 ? aliases(entries.get(0), listed, organism) : Names.Aliases.NONE)
                .toList();
    }

    private static Names.Aliases aliases(Entry entry, Map<String, List<Entry>> listed, Organism organism) {
        List<String> others = spellings(entry)
                .filter(name -> best(listed.getOrDefault(name, List.of()), Identifier.of(name), organism).stream()
                        .allMatch(owner -> owner.accession().equals(entry.accession())))
                .distinct()
                .sorted()
                .toList();
        return new Names.Aliases(entry.accession(), entry.gene(), others);
    }

    private static Stream<String> spellings(Entry entry) {
        return Stream.of(List.of(entry.accession()), entry.names(), entry.synonyms())
                .flatMap(List::stream);
    }

    private static Map<String, List<Entry>> listed(List<Identifier> names, UniProt uniprot) {
        return byName(names.stream().anyMatch(NameMapping::mayBeListed) ? uniprot.reviewed() : List.of());
    }

    private static boolean mayBeListed(Identifier name) {
        return name.databases().contains(Identifier.GENES) || name.databases().contains(Identifier.ACCESSIONS);
    }

    private static Map<String, List<Entry>> byName(List<Entry> entries) {
        Map<String, List<Entry>> index = new HashMap<>();
        for (Entry entry : entries) {
            spellings(entry).forEach(name -> add(index, name, entry));
        }
        return index;
    }

    /** The organism's own entries beat others, reviewed ones beat unreviewed, and a name beats a synonym. */
    private static List<Entry> best(List<Entry> entries, Identifier name, Organism organism) {
        String key = name.key();
        Map<String, Entry> distinct = new TreeMap<>();
        entries.forEach(entry -> distinct.putIfAbsent(entry.accession(), entry));
        if (!name.isoform().isEmpty()) { // an entry that took over a merged one numbers its isoforms anew
            distinct.keySet().retainAll(List.of(key));
        }
        List<Entry> own = preferring(List.copyOf(distinct.values()), entry -> entry.belongsTo(organism));
        return preferring(
                preferring(own, Entry::reviewed),
                entry -> entry.accession().equals(key) || entry.names().contains(key));
    }

    private static List<Entry> preferring(List<Entry> entries, Predicate<Entry> better) {
        return entries.stream().anyMatch(better)
                ? entries.stream().filter(better).toList()
                : entries;
    }

    private static <T> void add(Map<String, List<T>> lists, String key, T value) {
        lists.computeIfAbsent(key, absent -> new ArrayList<>()).add(value);
    }
}
