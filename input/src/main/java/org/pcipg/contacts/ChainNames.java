package org.pcipg.contacts;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;
import org.pcipg.io.files.Fasta;
import org.pcipg.io.files.InputFile;
import org.pcipg.network.Names;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Chains;
import org.pcipg.protein.Structure;
import org.pcipg.protein.structure.SameProtein;
import tools.jackson.core.JacksonException;
import tools.jackson.jr.ob.JSON;

/** Says which protein a model's chain is, by its sequence or its accession. Predictors call all their chains A and B. */
final class ChainNames {
    private final List<String> names = new ArrayList<>();
    private final List<String> sequences = new ArrayList<>();
    private final Map<String, Optional<String>> found = new HashMap<>();

    /** Knows the records of a FASTA file, and the subunits of any {@code subunits.json} that CombFold was given. */
    ChainNames(@Nullable Path fasta, Path models) {
        if (fasta != null) {
            InputFile.read(fasta, file -> {
                Fasta.read(file, record -> add(record.name(), record.residues()));
                return names;
            });
        }
        if (Files.exists(models.resolve("subunits.json"))) {
            InputFile.read(models.resolve("subunits.json"), this::subunits)
                    .forEach((name, subunit) ->
                            add(name, subunit instanceof Map<?, ?> fields ? "" + fields.get("sequence") : ""));
        }
    }

    /** Knows a network's proteins. */
    ChainNames(Names proteins, Chains chains) {
        for (int p = 0; p < proteins.size(); p++) {
            add(proteins.get(p), chains.list().get(p).sequence());
        }
    }

    private Map<String, Object> subunits(InputFile file) {
        try {
            return JSON.std.mapFrom(file.stream());
        } catch (JacksonException e) {
            throw new InputException(file.name() + ": not JSON, or cut short", e);
        }
    }

    private void add(String name, String sequence) {
        names.add(name);
        sequences.add(sequence);
        found.putIfAbsent(sequence, Optional.of(name));
    }

    String of(Chain chain, String otherwise) {
        return found.computeIfAbsent(
                        chain.sequence(),
                        sequence -> SameProtein.find(sequence, sequences).map(match -> names.get(match.index())))
                .orElse(otherwise);
    }

    /** A chain that nothing names goes by a digest of its sequence, which is the same in every file. */
    String of(Chain chain, Structure structure) {
        return of(
                chain,
                structure
                        .accession(chain)
                        .orElse("seq-" + Source.hash(chain.sequence()).substring(0, 6)));
    }
}
