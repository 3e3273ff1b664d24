package org.pcipg.model;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;
import org.pcipg.io.files.InputFile;
import org.pcipg.io.files.Setting;
import org.pcipg.network.Names;
import org.pcipg.network.Network;
import org.pcipg.protein.Chain;

/** A language model's vectors for a network's proteins, one for each protein or one for each residue. Immutable. */
public final class Embeddings {
    /** Descriptors serve instead. */
    public static final Embeddings NONE = new Embeddings(List.of(), List.of(), 0, List.of());

    private final List<String> names;
    private final List<float[]> values;
    private final Variant.Input input;
    private final List<Source> sources;

    Embeddings(List<String> names, List<float[]> values, int width, List<Source> sources) {
        this.names = names;
        this.values = values;
        this.sources = sources;
        input = new Variant.Input(width == 0 || values.stream().anyMatch(rows -> rows.length > width), width);
    }

    /**
     * Reads safetensors with a tensor named after each protein, or a table whose rows hold a name and a vector. Several
     * rows for one protein are its residues, in order.
     */
    public static Embeddings read(Path path, Network network) {
        return InputFile.read(path, file -> new EmbeddingReader(file, network.names()).read());
    }

    public Variant.Input input() {
        return input;
    }

    public List<Source> sources() {
        return sources;
    }

    /** Says how many proteins have embeddings, and of what kind. */
    public String summary() {
        return values.stream().filter(rows -> rows.length > 0).count() + " of " + names.size() + " proteins with "
                + input.embeddingWidth() + " embedding values per " + (input.perResidue() ? "residue" : "protein");
    }

    /** A protein's rows, end to end. */
    public float[] of(int protein) {
        return values.get(protein);
    }

    /** Returns the proteins that have embeddings and, if those are per residue, the chain to go with them. */
    public int[] owners(Names proteins, List<Chain> chains) {
        if (!names.equals(proteins.list())) {
            throw new IllegalArgumentException("the embeddings were read for another network");
        }
        int[] owners = IntStream.range(0, names.size())
                .filter(p -> of(p).length > 0
                        && (!input.perResidue() || chains.get(p).length() > 0))
                .toArray();
        String file = sources.get(0).name();
        if (owners.length == 0) {
            throw new InputException(file + ": has several rows for a protein, which are taken as its residues."
                    + " Those need the proteins' " + Setting.STRUCTURES + " or " + Setting.SEQUENCES);
        }
        for (int p : owners) {
            int rows = of(p).length / input.embeddingWidth();
            if (input.perResidue() && rows != chains.get(p).length()) {
                throw new InputException(file + ": " + InputException.quote(names.get(p)) + " has " + rows
                        + " rows, and its chain has " + chains.get(p).length()
                        + " residues. Give a row for each, without start and end tokens, or one row per protein");
            }
        }
        return owners;
    }
}
