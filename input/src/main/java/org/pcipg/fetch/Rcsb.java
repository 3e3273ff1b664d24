package org.pcipg.fetch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.io.InputException;
import org.pcipg.io.files.InputFile;
import org.pcipg.protein.Structure;

/** Experimental chains from the Protein Data Bank. Only the one chain is downloaded, never its whole entry. */
final class Rcsb {
    private static final String SEARCH = "https://search.rcsb.org/rcsbsearch/v2/query";
    private static final String MODELS = "https://models.rcsb.org/v1/";
    private static final int MOST_ENTRIES = 5;

    /** An entry, by its short or its long id, and a chain's {@code label_asym_id}. */
    private static final Pattern INSTANCE = Pattern.compile("(\\w{4,12})\\.(\\w{1,8})");

    private record Results(@Nullable List<Hit> result_set) {}

    private record Hit(@Nullable String identifier) {}

    private final Cache cache;

    Rcsb(Cache cache) {
        this.cache = cache;
    }

    /** Returns the best-resolved chain that covers the entry. The PDB is indexed by canonical sequences only. */
    Optional<Finding> find(Entry entry) {
        Set<String> tried = new HashSet<>();
        for (Matcher instance : entry.isIsoform() ? List.<Matcher>of() : search(entry)) {
            String id = instance.group(1);
            if (tried.size() < MOST_ENTRIES && tried.add(id)) {
                Optional<Finding> finding = download(id, instance.group(2))
                        .flatMap(file -> Finding.structure(
                                Choice.Kind.EXPERIMENTAL,
                                entry,
                                file,
                                chain -> "PDB " + id + " chain " + chain.id() + " for " + entry.accession()));
                if (finding.isPresent()) {
                    return finding;
                }
            }
        }
        return Optional.empty();
    }

    private List<Matcher> search(Entry entry) {
        Request request = Request.post(SEARCH, "application/json", query(entry)).absentOn(204);
        Path place = cache.place("rcsb", "searches", entry.accession() + ".json");
        return cache.fetch(place, request, Packing.AS_IT_IS, file -> !hits(file).isEmpty())
                .map(reply -> hits(reply.file()))
                .orElse(List.of());
    }

    /** The sample's length is only an upper bound: which residues were seen is known once the chain is here. */
    private static String query(Entry entry) {
        int shortest = (int) (Coverage.ENOUGH * entry.sequence().length());
        return """
            {"query": {"type": "group", "logical_operator": "and", "nodes": [
              {"type": "group", "logical_operator": "and", "nodes": [
               {"type": "terminal", "service": "text", "parameters": {"operator": "exact_match", "value": "%s",
                "attribute":
                "rcsb_polymer_entity_container_identifiers.reference_sequence_identifiers.database_accession"}},
               {"type": "terminal", "service": "text", "parameters": {"operator": "exact_match", "value": "UniProt",
                "attribute":
                "rcsb_polymer_entity_container_identifiers.reference_sequence_identifiers.database_name"}}]},
              {"type": "terminal", "service": "text", "parameters": {"operator": "greater_or_equal", "value": %s,
                "attribute": "entity_poly.rcsb_sample_sequence_length"}}]},
             "return_type": "polymer_instance",
             "request_options": {"results_content_type": ["experimental"], "paginate": {"start": 0, "rows": 100},
               "sort": [{"sort_by": "rcsb_entry_info.resolution_combined", "direction": "asc"}]}}
            """.formatted(entry.accession(), shortest);
    }

    private static List<Matcher> hits(Path file) {
        List<Hit> results = JsonReply.read(file, Results.class).result_set;
        List<Matcher> hits = Stream.ofNullable(results)
                .flatMap(List::stream)
                .map(hit -> INSTANCE.matcher(JsonReply.text(hit.identifier)))
                .toList();
        if (results == null || !hits.stream().allMatch(Matcher::matches)) {
            throw new InputException(file + ": not a list of PDB chains");
        }
        return hits;
    }

    private Optional<Cached> download(String id, String label) {
        String address =
                MODELS + id.toLowerCase(Locale.ROOT) + "/atoms?label_asym_id=" + label + "&model_nums=1&encoding=cif";
        Path place = cache.place("rcsb", "chains", id + "-" + label + ".cif.gz");
        return cache.fetch(place, Request.get(address).absentOn(404), Packing.GZIPPED, Rcsb::hasTrace);
    }

    /** The server answers 200 both to report an error and when the chain has no α-carbons. */
    private static boolean hasTrace(Path path) {
        String text = InputFile.read(path, file -> new String(file.stream().readAllBytes(), ISO_8859_1));
        if (!text.stripLeading().startsWith("data_") || text.contains("_model_server_error")) {
            throw new InputException(path + ": not a structure, but " + InputException.quote(text));
        }
        return text.contains(" CA ") && !Structure.read(path).chains().isEmpty();
    }
}
