package org.pcipg.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.pcipg.graph.Graph;
import org.pcipg.io.InputException;
import org.pcipg.network.Names;
import org.pcipg.parallel.Workers;
import org.pcipg.protein.Chain;
import org.pcipg.protein.ContactGraph;
import org.pcipg.tensor.Tape;
import org.pcipg.tensor.Tensor;

/**
 * The vector with which each protein enters the network blocks: its encoded chain or, if it has none, fixed noise seeded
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

    private final Model model;

    /** The proteins that have a chain. */
    private final int[] owners;

    private final List<Group> groups = new ArrayList<>();
    private final Tensor noise;

    /** Each chain's latest vector. */
    final Tensor encoded;

    ProteinFeatures(Model model, Names names, List<Chain> chains, int mostGroups, long seed, Workers workers) {
        this.model = model;
        int width = model.architecture().residueWidth();
        owners = IntStream.range(0, chains.size())
                .filter(p -> chains.get(p).length() > 0)
                .toArray();
        encoded = Tensor.constant(owners.length, width);
        List<Graph> contacts =
                workers.map(owners.length, row -> contacts(names.get(owners[row]), chains.get(owners[row])));
        long residues = chains.stream().mapToLong(Chain::length).sum();
        int count = (int) Math.min(owners.length, Math.max(1, Math.min(mostGroups, residues / SMALLEST_GROUP)));
        for (int group = 0; group < count; group++) {
            int[] rows = IntStream.iterate(group, row -> row < owners.length, row -> row + count)
                    .toArray();
            groups.add(new Group(
                    rows,
                    ResidueGraphs.of(
                            Arrays.stream(rows)
                                    .mapToObj(row -> chains.get(owners[row]))
                                    .toList(),
                            Arrays.stream(rows).mapToObj(contacts::get).toList())));
        }
        float[] draws = new float[Math.multiplyExact(names.size(), width)];
        workers.ranges(names.size(), 256, (from, to) -> {
            for (int protein = from; protein < to; protein++) {
                Random random = new Random(Seeds.of(seed, Names.fold(names.get(protein)), 0));
                for (int i = 0; i < width; i++) {
                    draws[protein * width + i] = (float) random.nextGaussian();
                }
            }
        });
        noise = Tensor.constant(names.size(), width).set(draws);
    }

    private static Graph contacts(String name, Chain chain) {
        try {
            return ContactGraph.of(chain);
        } catch (InputException e) {
            throw new InputException("the structure of " + InputException.quote(name) + ": " + e.getMessage(), e);
        }
    }

    /** Gives the groups that wait for their turn something to enter with. */
    void prime(Tape tape) {
        if (groups.size() > 1) {
            encodeAll(tape);
        }
    }

    /** The features for a training step. */
    Tensor at(Tape tape, int step) {
        if (groups.isEmpty()) {
            return noise;
        }
        Group group = groups.get(step % groups.size());
        Tensor fresh = model.residues.encode(tape, group.graphs, false).vectors();
        encoded.setRows(group.rows, fresh);
        return besideNoise(tape, tape.withRows(encoded, group.rows, fresh));
    }

    /** The features as last encoded. */
    Tensor latest(Tape tape) {
        return groups.isEmpty() ? noise : besideNoise(tape, encoded);
    }

    private Tensor besideNoise(Tape tape, Tensor vectors) {
        return owners.length == noise.rows()
                ? vectors
                : tape.withRows(noise, owners, tape.batchNorm(vectors, model.standardiser));
    }

    /** Encodes every chain under the first group's batch statistics, and returns each protein's key residues. */
    List<KeyResidues> encodeAll(Tape tape) {
        List<KeyResidues> keys = new ArrayList<>(Collections.nCopies(noise.rows(), KeyResidues.NONE));
        for (int g = 0; g < groups.size(); g++) {
            Group group = groups.get(g);
            ResidueEncoder.Encoding encoding = model.residues.encode(tape, group.graphs, g > 0);
            encoded.setRows(group.rows, encoding.vectors());
            for (int i = 0; i < group.rows.length; i++) {
                keys.set(owners[group.rows[i]], encoding.keyResidues(i));
            }
            tape.reset();
        }
        return keys;
    }
}
