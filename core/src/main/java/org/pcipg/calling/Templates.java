package org.pcipg.calling;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.internal.base.io.InputFile;
import org.pcipg.internal.base.io.Setting;
import org.pcipg.internal.calling.templates.Aligner;
import org.pcipg.internal.calling.templates.Catalogue;
import org.pcipg.internal.calling.templates.HitTable;
import org.pcipg.internal.calling.templates.Homology;
import org.pcipg.internal.calling.templates.SharedTemplates;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Chains;

/** Other species' curated complexes, matched to the proteins of one network. */
public final class Templates {
    public static final Templates NONE = new Templates(null, List.of());

    private final @Nullable SharedTemplates evidence;
    private final List<Source> sources;

    private Templates(@Nullable SharedTemplates evidence, List<Source> sources) {
        this.evidence = evidence;
        this.sources = List.copyOf(sources);
    }

    /**
     * Matches by sequence, with DIAMOND or else BLAST+.
     *
     * @param complexes lists of complexes, in any format that {@link ComplexList} reads
     * @param sequences FASTA files of their subunits
     * @param chains the network's own sequences or structures
     */
    public static Templates align(List<Path> complexes, List<Path> sequences, Chains chains, int threads) {
        List<String> own = chains.list().stream().map(Chain::sequence).toList();
        if (own.stream().allMatch(String::isEmpty)) {
            throw new InputException("matching proteins to templates needs their sequences. Give " + Setting.SEQUENCES
                    + " or " + Setting.ORGANISM + ", or a table of hits or orthologues with " + Setting.TEMPLATE_HITS);
        }
        Aligner aligner = Aligner.installed();
        Catalogue catalogue = Catalogue.read(complexes);
        List<Source> sources = new ArrayList<>(catalogue.sources());
        Homology homology = aligner.align(own, catalogue.sequences(sequences, sources::add), threads);
        return new Templates(new SharedTemplates(catalogue, homology, searched(chains, homology)), sources);
    }

    /** Matches by a table of hits or orthologues. If there are sequences, a protein without one was not searched. */
    public static Templates read(List<Path> complexes, Path hits, Network network, Chains chains) {
        Catalogue catalogue = Catalogue.read(complexes);
        return InputFile.read(hits, file -> {
            Homology homology = HitTable.read(file, network.names(), catalogue);
            return new Templates(
                    new SharedTemplates(catalogue, homology, searched(chains, homology)),
                    Stream.concat(catalogue.sources().stream(), Stream.of(file.source("template hits")))
                            .toList());
        });
    }

    /** By protein, whether its having no hit would mean anything. */
    private static boolean[] searched(Chains chains, Homology homology) {
        boolean none = chains.list().stream().allMatch(chain -> chain.length() == 0);
        boolean[] searched = new boolean[chains.list().size()];
        for (int protein = 0; protein < searched.length; protein++) {
            searched[protein] = none || chains.list().get(protein).length() > 0;
        }
        homology.onSubunits().forEach(hit -> searched[hit.protein()] = true);
        return searched;
    }

    /** Says how many templates there are, and how many proteins have a homologue in one. */
    public String summary() {
        return evidence().map(SharedTemplates::summary).orElse("No templates");
    }

    public List<Source> sources() {
        return sources;
    }

    /** For pcipg's own use. */
    public Optional<SharedTemplates> evidence() {
        return Optional.ofNullable(evidence);
    }
}
