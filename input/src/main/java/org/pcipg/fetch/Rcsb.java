package org.pcipg.fetch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.pcipg.io.InputException;
import org.pcipg.io.files.InputFile;
import org.pcipg.protein.Structure;

/** Experimental chains from the Protein Data Bank. Only the one chain is downloaded, never its whole entry. */
record Rcsb(Cache cache) {
    private static final String SEARCH = "https://search.rcsb.org/rcsbsearch/v2/query";
    private static final String MODELS = "https://models.rcsb.org/v1/";
    private static final int MOST_ENTRIES = 5;

    /** An entry, by its short or its long id, and a chain's {@code label_asym_id}. */
    private static final String INSTANCE = "\\w{4,12}\\.\\w{1,8}";

    private record Results(@Nullable List<Hit> result_set) {}

    private record Hit(@Nullable String identifier) {}

    /** Returns the best-resolved chain that covers the entry. The PDB is indexed by canonical sequences only. */
    Optional<Choice> find(String name, Entry entry) {
        if (!entry.accession().equals(entry.canonical())) {
            return Optional.empty();
        }
        Request request = Request.post(SEARCH, "application/json", query(entry)).absentOn(204);
        Path place = cache.place("rcsb", "searches", entry.accession() + ".json");
        Set<String> tried = new HashSet<>();
        return cache.fetch(place, request, Packing.AS_IT_IS, file -> !hits(file).isEmpty()).stream()
                .flatMap(reply -> hits(reply.file()).stream())
                .filter(instance -> tried.add(instance[0]))
                .limit(MOST_ENTRIES)
                .flatMap(instance -> download(name, entry, instance[0], instance[1]).stream())
                .findFirst();
    }

    /** The sample's length is only an upper bound: which residues were seen is known once the chain is here. */
    private static String query(Entry entry) {
        int shortest = (int) (Choice.Coverage.ENOUGH * entry.sequence().length());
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

    private static List<String[]> hits(Path file) {
        List<Hit> results = Reply.json(file, Results.class).result_set;
        if (results == null
                || !results.stream()
                        .allMatch(hit -> Reply.printable(hit.identifier).matches(INSTANCE))) {
            throw new InputException(file + ": not a list of PDB chains");
        }
        return results.stream()
                .map(hit -> Reply.printable(hit.identifier).split("\\.", 2))
                .toList();
    }

    private Optional<Choice> download(String name, Entry entry, String id, String label) {
        String address =
                MODELS + id.toLowerCase(Locale.ROOT) + "/atoms?label_asym_id=" + label + "&model_nums=1&encoding=cif";
        Path place = cache.place("rcsb", "chains", id + "-" + label + ".cif.gz");
        UnaryOperator<String> origin = chain -> "PDB " + id + " chain " + chain + " for " + entry.accession();
        return cache.fetch(place, Request.get(address).absentOn(404), Packing.GZIPPED, Rcsb::hasTrace)
                .flatMap(file -> Choice.structure(name, entry, Choice.Kind.EXPERIMENTAL, file, origin));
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
