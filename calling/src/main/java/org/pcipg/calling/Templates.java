package org.pcipg.calling;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.pcipg.calling.templates.Aligner;
import org.pcipg.calling.templates.Catalogue;
import org.pcipg.calling.templates.HitTable;
import org.pcipg.calling.templates.Homology;
import org.pcipg.calling.templates.MatchedTemplates;
import org.pcipg.calling.templates.SharedTemplates;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;
import org.pcipg.io.files.InputFile;
import org.pcipg.io.files.Setting;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Chains;

/** Other species' curated complexes, matched to the proteins of one network. Only pcipg implements it. */
public interface Templates {
    Templates NONE = new MatchedTemplates(null, List.of());

    /**
     * Matches by sequence, with DIAMOND or else BLAST+.
     *
     * @param complexes lists of complexes, in any format that {@link ComplexList} reads
     * @param sequences FASTA files of their subunits
     * @param chains the network's own sequences or structures
     */
    static Templates align(List<Path> complexes, List<Path> sequences, Chains chains, int threads) {
        List<String> own = chains.list().stream().map(Chain::sequence).toList();
        if (own.stream().allMatch(String::isEmpty)) {
            throw new InputException("matching proteins to templates needs their sequences. Give " + Setting.SEQUENCES
                    + " or " + Setting.ORGANISM + ", or a table of hits or orthologues with " + Setting.TEMPLATE_HITS);
        }
        Aligner aligner = Aligner.installed();
        Catalogue catalogue = Catalogue.read(complexes);
        List<Source> sources = new ArrayList<>(catalogue.sources());
        Homology homology = aligner.align(own, catalogue.sequences(sequences, sources::add), threads);
        return new MatchedTemplates(new SharedTemplates(catalogue, homology, searched(chains, homology)), sources);
    }

    /** Matches by a table of hits or orthologues. If there are sequences, a protein without one was not searched. */
    static Templates read(List<Path> complexes, Path hits, Network network, Chains chains) {
        Catalogue catalogue = Catalogue.read(complexes);
        return InputFile.read(hits, file -> {
            Homology homology = HitTable.read(file, network.names(), catalogue);
            return new MatchedTemplates(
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
    String summary();

    List<Source> sources();
}
