package org.pcipg.fetch;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.pcipg.network.Names;

/**
 * Finds the UniProt entries that names stand for. Symbols, systematic names and accessions are first looked up among the
 * organism's reviewed entries; the rest go to the mapping service.
 */
final class NameMapping {
    private final List<Identifier> names;
    private final Organism organism;
    /** By each of their names, the organism's reviewed entries. */
    private final Map<String, List<Entry>> listed = new HashMap<>();

    private final Map<String, List<Entry>> mapped = new HashMap<>();

    NameMapping(List<String> written, UniProt uniprot) {
        organism = uniprot.organism();
        names = written.stream().map(Identifier::of).toList();
        if (names.stream().anyMatch(Identifier::mayBeListed)) {
            uniprot.reviewed().forEach(entry -> entry.spellings().forEach(name -> add(listed, name, entry)));
        }
        Map<String, List<String>> left = new TreeMap<>();
        names.stream()
                .filter(name -> !listed.containsKey(name.key()) && name.canBeSubmitted())
                .forEach(name -> name.databases().forEach(database -> add(left, database, name.key())));
        left.forEach((database, keys) -> {
            Map<String, List<Entry>> found = uniprot.map(database, keys);
            // An accession is exact, and may be a pathogen's. Any other match in another organism is an accident.
            keys.forEach(key -> found.getOrDefault(key, List.of()).stream()
                    .filter(entry -> database.equals(Identifier.ACCESSIONS) || entry.belongsTo(organism))
                    .forEach(entry -> add(mapped, key, entry)));
        });
    }

    /** Returns the best entries for each name: one if it is matched, several if it is ambiguous, or none. */
    List<List<Entry>> entries() {
        return names.stream()
                .map(name -> best(listed.containsKey(name.key()) ? listed : mapped, name.key(), name))
                .toList();
    }

    /** Returns each name's aliases. A synonym counts only if the organism's reviewed entries give it to no other protein. */
    List<Names.Aliases> aliases() {
        return entries().stream()
                .map(entries -> entries.size() == 1 ? aliases(entries.get(0)) : Names.Aliases.NONE)
                .toList();
    }

    private Names.Aliases aliases(Entry entry) {
        Set<String> others = new TreeSet<>(entry.spellings().toList());
        others.removeIf(name -> best(listed, name, Identifier.of(name)).stream()
                .anyMatch(owner -> !owner.accession().equals(entry.accession())));
        return new Names.Aliases(entry.accession(), entry.gene(), List.copyOf(others), List.of());
    }

    /** The organism's own entries beat others, reviewed ones beat unreviewed, and a name beats a synonym. */
    private List<Entry> best(Map<String, List<Entry>> index, String spelling, Identifier name) {
        String key = name.key();
        Map<String, Entry> distinct = new TreeMap<>();
        index.getOrDefault(spelling, List.of()).forEach(entry -> distinct.putIfAbsent(entry.accession(), entry));
        if (!name.isoform().isEmpty()) { // an entry that took over a merged one numbers its isoforms anew
            distinct.keySet().retainAll(List.of(key));
        }
        List<Entry> own = preferring(List.copyOf(distinct.values()), entry -> entry.belongsTo(organism));
        return preferring(
                preferring(own, Entry::reviewed),
                entry -> entry.accession().equals(key) || entry.names().contains(key));
    }

    private static List<Entry> preferring(List<Entry> entries, Predicate<Entry> better) {
        List<Entry> preferred = entries.stream().filter(better).toList();
        return preferred.isEmpty() ? entries : preferred;
    }

    private static <T> void add(Map<String, List<T>> lists, String key, T value) {
        lists.computeIfAbsent(key, absent -> new ArrayList<>()).add(value);
    }
}
