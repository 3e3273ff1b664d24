package org.pcipg.benchmark;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pcipg.evaluation.Protocol;
import org.pcipg.io.InputException;
import org.pcipg.network.Identifiers;
import org.pcipg.run.Profile;

/**
 * What to run an experiment on.
 *
 * @param networks by their files' names without extensions; none for the experiment's own choice
 * @param profiles none for the experiment's own choice
 * @param protocols none for the experiment's own choice
 * @param steps in place of the paper profile's 2,000
 * @param coefficients null to fit them on the other organism's networks, so that no call sees its own reference
 * @param structures folders of structures. The first is used, and {@code structures} compares them all
 * @param rivals a folder with a folder for each rival, which has a list named after each network
 */
public record Plan(
        Path data,
        List<String> networks,
        List<Profile> profiles,
        List<Protocol> protocols,
        int seeds,
        @Nullable Integer steps,
        @Nullable Path coefficients,
        List<Path> structures,
        @Nullable Path sequences,
        @Nullable Path embeddings,
        @Nullable Path rivals,
        Identifiers identifiers) {
    private static final int MOST_SEEDS = 1000;

    public Plan {
        if (seeds < 1 || seeds > MOST_SEEDS) {
            throw new InputException("the number of seeds must be from 1 to " + MOST_SEEDS + ", not " + seeds);
        }
    }
}
