package org.pcipg.source;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.pcipg.io.InputException;
import org.pcipg.protein.Structure;

/** Predicted structures from AlphaFold DB. */
final class AlphaFold {
    private static final String PREDICTIONS = "https://alphafold.ebi.ac.uk/api/prediction/";

    private final Cache cache;

    /** One item of a protein's listing, which also holds its isoforms, segments and complexes. */
    private record Model(String id, String accession, String version, int length, boolean complex, String url) {
        static Model of(Json json) {
            int start = json.get("sequenceStart").or(json.get("uniprotStart")).integer();
            int end = json.get("sequenceEnd").or(json.get("uniprotEnd")).integer();
            return new Model(
                    json.get("modelEntityId").or(json.get("entryId")).text(),
                    json.get("uniprotAccession").text(),
                    json.get("latestVersion").text(),
                    end - start + 1,
                    json.get("isComplex").text().equals("true"),
                    json.get("cifUrl").text());
        }
    }

    AlphaFold(Cache cache) {
        this.cache = cache;
    }

    /** Returns the longest model of exactly this accession on its own, if that covers the protein. */
    Optional<Finding> find(Entry entry) {
        Request request = Request.get(PREDICTIONS + entry.canonical()).absentOn(404);
        Path listing = cache.place("alphafold", "listings", entry.canonical() + ".json");
        return cache
                .fetch(listing, request, Packing.AS_IT_IS, file -> !models(file).isEmpty())
                .stream()
                .flatMap(reply -> models(reply.file()).stream())
                .filter(model -> model.accession().equals(entry.accession()) && !model.complex())
                .max(Comparator.comparingInt(Model::length))
                .flatMap(model -> Finding.structure(
                        Choice.Kind.PREDICTED,
                        entry,
                        download(model, listing),
                        chain ->
                                "AlphaFold " + model.id() + (model.version().isEmpty() ? "" : " v" + model.version())));
    }

    private static List<Model> models(Path file) {
        Json listing = Json.read(file);
        if (!listing.isList()) {
            throw new InputException(file + ": not a list of models");
        }
        return listing.list().stream().map(Model::of).toList();
    }

    private Cached download(Model model, Path listing) {
        Path place = cache.place("alphafold", "models", model.id() + "-v" + model.version() + ".cif.gz");
        try {
            Cached file = cache.fetch(place, Request.get(model.url()), Packing.GZIPPED, AlphaFold::hasTrace)
                    .orElseThrow();
            return new Cached(file.file(), file.url(), file.date(), model.version(), file.sha256());
        } catch (InputException e) {
            if (cache.isOnline()) {
                cache.forget(listing); // each release withdraws the files of the last, so the listing may be stale
            }
            throw e;
        }
    }

    private static boolean hasTrace(Path file) {
        return !Structure.read(file).chains().isEmpty();
    }
}
