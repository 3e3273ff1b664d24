package org.pcipg.fetch;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.io.InputException;
import org.pcipg.protein.Structure;

/** Predicted structures from AlphaFold DB. */
record AlphaFold(Cache cache) {
    private static final String PREDICTIONS = "https://alphafold.ebi.ac.uk/api/prediction/";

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

        int length() {
            return sequenceEnd > 0 ? sequenceEnd - sequenceStart : uniprotEnd - uniprotStart;
        }
    }

    /** Returns the longest model of exactly this accession on its own, if that covers the protein. */
    Optional<Choice> find(String name, Entry entry) {
        Request request = Request.get(PREDICTIONS + entry.canonical()).absentOn(404);
        Path listing = cache.place("alphafold", "listings", entry.canonical() + ".json");
        Optional<Cached> found = cache.fetch(
                listing, request, Packing.AS_IT_IS, file -> models(file).count() > 0);
        return found.stream()
                .flatMap(reply -> models(reply.file()))
                .filter(model -> entry.accession().equals(model.uniprotAccession) && !model.isComplex)
                .max(Comparator.comparingInt(Model::length))
                .flatMap(model -> download(name, entry, model, listing));
    }

    private static Stream<Model> models(Path file) {
        return Stream.of(Reply.json(file, Model[].class)).filter(Objects::nonNull);
    }

    private Optional<Choice> download(String name, Entry entry, Model model, Path listing) {
        String id = Reply.printable(model.modelEntityId == null ? model.entryId : model.modelEntityId);
        String version = Reply.printable(model.latestVersion);
        String origin = "AlphaFold " + id + (version.isEmpty() ? "" : " v" + version);
        Path place = cache.place("alphafold", "models", id + "-v" + version + ".cif.gz");
        Predicate<Path> hasTrace = file -> !Structure.read(file).chains().isEmpty();
        try {
            return cache.fetch(place, Request.get(Reply.printable(model.cifUrl)), Packing.GZIPPED, hasTrace)
                    .map(file -> new Cached(place, file.url(), file.date(), version, file.sha256()))
                    .flatMap(file -> Choice.structure(name, entry, Choice.Kind.PREDICTED, file, chain -> origin));
        } catch (InputException e) {
            cache.forget(listing); // each release withdraws the files of the last, so the listing may be stale
            throw e;
        }
    }
}
