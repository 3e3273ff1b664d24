package org.pcipg.model.layers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.graph.Graph;
import org.pcipg.io.InputException;
import org.pcipg.model.Embeddings;
import org.pcipg.model.KeyResidues;
import org.pcipg.model.Variant;
import org.pcipg.network.Names;
import org.pcipg.parallel.Workers;
import org.pcipg.protein.Chain;
import org.pcipg.protein.structure.ContactGraph;
import org.pcipg.statistics.Seeds;
import org.pcipg.tensor.ops.Backend;
import org.pcipg.tensor.ops.Tensor;

/**
 * The vector with which each protein enters the network blocks: its encoded chain, the embedding that it was given or, if it has neither, fixed noise seeded
 * by its name. A constant would make all such proteins alike.
 *
 * <p>The chains may be dealt into groups that take turns. A step then encodes one group, and the others enter as they
 * were last encoded.
 */
final class ProteinFeatures {
    /** Fewer residues than this give poor batch statistics, and cost too little to be worth dividing. */
    private static final int SMALLEST_GROUP = 1 << 15;

    /** Some chains, by their rows in {@link #encoded}. */
    private record Group(int[] rows, ResidueGraphs graphs) {}

    private final Parts model;

    /** The proteins that have a chain or an embedding. */
    private final int[] owners;

    private final List<Group> groups = new ArrayList<>();
    private final Tensor noise;

    /** Each chain's latest vector. */
    final Tensor encoded;

    ProteinFeatures(
            Parts model, Names names, List<Chain> chains, Embeddings embeddings, int mostGroups, Workers workers) {
        this.model = model;
        Variant variant = model.architecture.variant();
        int width = model.architecture.proteinWidth();
        owners = embeddings.sources().isEmpty()
                ? IntStream.range(0, chains.size())
                        .filter(p -> variant.encodesResidues() && chains.get(p).length() > 0)
                        .toArray()
                : embeddings.owners(names, chains);
        if (variant.input().perResidue()) {
            encoded = Tensor.constant(owners.length, width);
            deal(names, chains, embeddings, mostGroups, workers);
        } else {
            encoded = ResidueGraphs.stack(
                    Arrays.stream(owners).mapToObj(embeddings::of).toList(), width);
        }
        float[] draws = new float[Math.multiplyExact(names.size(), width)];
        workers.ranges(names.size(), 256, (from, to) -> {
            for (int protein = from; protein < to; protein++) {
                Random random = new Random(Seeds.of(model.weights.seed, Names.fold(names.get(protein)), 0));
                for (int i = 0; i < width; i++) {
                    draws[protein * width + i] = (float) random.nextGaussian();
                }
            }
        });
        noise = Tensor.constant(names.size(), width).set(draws);
    }

    private void deal(Names names, List<Chain> chains, Embeddings embeddings, int mostGroups, Workers workers) {
        Variant variant = model.architecture.variant();
        List<Graph> contacts =
                workers.map(owners.length, row -> contacts(names.get(owners[row]), chains.get(owners[row])));
        long residues = contacts.stream().mapToLong(Graph::size).sum();
        int count = (int) Math.min(owners.length, Math.max(1, Math.min(mostGroups, residues / SMALLEST_GROUP)));
        for (int group = 0; group < count; group++) {
            int[] rows = IntStream.iterate(group, row -> row < owners.length, row -> row + count)
                    .toArray();
            List<Integer> proteins =
                    Arrays.stream(rows).mapToObj(row -> owners[row]).toList();
            List<Graph> graphs = Arrays.stream(rows).mapToObj(contacts::get).toList();
            Stream<float[]> vectors = proteins.stream().map(embeddings::of);
            groups.add(
                    new Group(rows, ResidueGraphs.of(variant, proteins.stream().map(chains::get), vectors, graphs)));
        }
    }

    private static Graph contacts(String name, Chain chain) {
        try {
            return ContactGraph.of(chain);
        } catch (InputException e) {
            throw new InputException("the structure of " + InputException.quote(name) + ": " + e.getMessage(), e);
        }
    }

    /** Gives the groups that wait for their turn something to enter with. */
    void prime(Backend backend) {
        if (groups.size() > 1) {
            encodeAll(backend);
        }
    }

    /** The features for a training step. */
    Tensor at(Backend backend, int step) {
        if (groups.isEmpty()) {
            return latest(backend);
        }
        Group group = groups.get(step % groups.size());
        Tensor fresh = model.residues.encode(backend, group.graphs, false).vectors();
        backend.setRows(encoded, group.rows, fresh);
        return besideNoise(backend, backend.withRows(encoded, group.rows, fresh));
    }

    /** The features as last encoded. */
    Tensor latest(Backend backend) {
        return owners.length == 0 ? noise : besideNoise(backend, encoded);
    }

    private Tensor besideNoise(Backend backend, Tensor vectors) {
        return owners.length == noise.rows() && !groups.isEmpty()
                ? vectors
                : backend.withRows(noise, owners, backend.batchNorm(vectors, model.standardiser));
    }

    /** Encodes every chain under the first group's batch statistics, and returns each protein's key residues. */
    List<KeyResidues> encodeAll(Backend backend) {
        List<KeyResidues> keys = new ArrayList<>(Collections.nCopies(noise.rows(), KeyResidues.NONE));
        for (int g = 0; g < groups.size(); g++) {
            Group group = groups.get(g);
            ResidueEncoder.Encoding encoding = model.residues.encode(backend, group.graphs, g > 0);
            backend.setRows(encoded, group.rows, encoding.vectors());
            for (int i = 0; i < group.rows.length; i++) {
                keys.set(owners[group.rows[i]], encoding.keyResidues(i));
            }
            backend.reset();
        }
        return keys;
    }
}
