package org.pcipg.model;

import static java.nio.charset.StandardCharsets.UTF_8;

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

    /** The widest model in common use has 5,120. */
    static final int MAX_WIDTH = 1 << 14;

    /** 4 GB of floats. */
    static final int MAX_VALUES = 1 << 30;

    private final List<String> names;
    private final List<float[]> values;
    private final Variant.Input input;
    private final List<Source> sources;

    private Embeddings(List<String> names, List<float[]> values, int width, List<Source> sources) {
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
        return InputFile.read(path, file -> {
            byte[] start = file.peek(9);
            if (new String(start, UTF_8).matches("(?s).(HDF|NUMPY).*") || file.hasExtension("(pt|pth|pkl|npz)")) {
                throw file.error("this format is not read. Save the embeddings as safetensors, or as a table");
            }
            Found found = new Found(file, network.names());
            if (start.length == 9 && start[6] == 0 && start[7] == 0 && start[8] == '{') {
                EmbeddingTensors.read(file, found);
            } else {
                EmbeddingTable.read(file, found);
            }
            if (Names.shareTooFew(
                    IntStream.range(0, network.size()).filter(found::has).count(),
                    network.size(),
                    Math.max(1, found.others))) {
                throw network.names().mismatch(file.name(), found.example);
            }
            return new Embeddings(
                    network.names().list(), List.of(found.values), found.width, List.of(file.source("embeddings")));
        });
    }

    /** What a reader has found so far. */
    static final class Found {
        private final InputFile file;
        private final Names names;
        private final float[][] values;
        private int width;
        private long total;
        private int others;
        private String example = "";

        Found(InputFile file, Names names) {
            this.file = file;
            this.names = names;
            values = new float[names.size()][0];
        }

        /** Returns the protein of that name, or -1. */
        int protein(String name) {
            int protein = names.find(name);
            if (protein < 0 && !name.equals(example)) {
                others++;
                example = name;
            }
            return protein;
        }

        boolean has(int protein) {
            return values[protein].length > 0;
        }

        /** Makes room for a protein's rows. */
        float[] add(int protein, long rows, long columns) {
            String name = InputException.quote(names.get(protein));
            if (has(protein)) {
                throw file.error(name + " stands twice. Give each protein once, with its residues together");
            }
            if (columns < 1 || columns > MAX_WIDTH) {
                throw file.error(name + " has " + columns + " values in a row; there must be from 1 to " + MAX_WIDTH);
            }
            if (width != 0 && columns != width) {
                throw file.error(name + " has " + columns + " values in a row, and the proteins before it " + width);
            }
            if (rows > Chain.MAX_RESIDUES || (total += rows * columns) > MAX_VALUES) {
                throw file.error("has over " + MAX_VALUES + " values for this network, or " + Chain.MAX_RESIDUES
                        + " rows for a protein. Give one vector per protein");
            }
            width = (int) columns;
            values[protein] = new float[(int) (rows * columns)];
            return values[protein];
        }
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
