package org.pcipg.fetch;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.io.InputException;
import org.pcipg.protein.Structure;

/** Predicted structures from AlphaFold DB. */
final class AlphaFold {
    private static final String PREDICTIONS = "https://alphafold.ebi.ac.uk/api/prediction/";

    private final Cache cache;

    /** One item of a protein's listing, which also holds its isoforms, segments and complexes. Some fields have an older name. */
    private record Model(
            @Nullable String modelEntityId,
            @Nullable String entryId,
            @Nullable String uniprotAccession,
            @Nullable String latestVersion,
            int sequenceStart,
            int sequenceEnd,
            int uniprotStart,
            int uniprotEnd,
            boolean isComplex,
            @Nullable String cifUrl) {
        String id() {
            return JsonReply.text(modelEntityId == null ? entryId : modelEntityId);
        }

        String version() {
            return JsonReply.text(latestVersion);
        }

        int length() {
            return sequenceEnd > 0 ? sequenceEnd - sequenceStart : uniprotEnd - uniprotStart;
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
                .filter(model -> entry.accession().equals(model.uniprotAccession) && !model.isComplex)
                .max(Comparator.comparingInt(Model::length))
                .flatMap(model -> Finding.structure(
                        Choice.Kind.PREDICTED,
                        entry,
                        download(model, listing),
                        chain ->
                                "AlphaFold " + model.id() + (model.version().isEmpty() ? "" : " v" + model.version())));
    }

    private static List<Model> models(Path file) {
        return Stream.of(JsonReply.read(file, Model[].class))
                .filter(Objects::nonNull)
                .toList();
    }

    private Cached download(Model model, Path listing) {
        Path place = cache.place("alphafold", "models", model.id() + "-v" + model.version() + ".cif.gz");
        try {
            Cached file = cache.fetch(
                            place, Request.get(JsonReply.text(model.cifUrl)), Packing.GZIPPED, AlphaFold::hasTrace)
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
