package org.pcipg.internal.calling.profiles;

import java.util.List;
import org.pcipg.internal.base.parallel.Workers;
import org.pcipg.internal.calling.evidence.Features;
import org.pcipg.internal.calling.evidence.Interactions;
import org.pcipg.internal.calling.evidence.Origin;
import org.pcipg.network.Names;
import org.pcipg.network.Network;

/** Eluting together as evidence about the network that was made of it. That has coefficients and decoys of its own. */
final class ProfilesAlone extends Coelution implements Origin {
    private final Names names;

    ProfilesAlone(Similarity similarity, Names names) {
        super(similarity);
        this.names = names;
    }

    @Override
    public String name() {
        return "profiles_alone";
    }

    @Override
    Features judged(Features likeness) {
        return likeness;
    }

    @Override
    public Features ofComplexes(Interactions pairs, List<int[]> complexes, Workers workers) {
        List<double[]> rows = workers.map(complexes.size(), c -> new double[] {sharedDetail(complexes.get(c))});
        return ofSets(pairs, complexes, workers).and(Features.of(List.of("shared_detail"), rows));
    }

    /**
     * Three proteins may share even their steps by chance, and ten do not. But fifty do that are merely part of a crowd, as
     * the membrane proteins in micelles are.
     */
    private double sharedDetail(int[] members) {
        return similarity.isolation(members)
                * Math.sqrt((members.length - 1) * Math.max(0, similarity.detail(pairsIn(members))));
    }

    @Override
    public Origin scrambled(long seed, Workers workers) {
        return new ProfilesAlone(similarity.shifted(seed, workers), names);
    }

    @Override
    public Network network(Workers workers) {
        Network.Builder builder = Neighbours.pairs(similarity, names.list(), workers);
        names.list().forEach(builder::protein);
        return builder.build();
    }
}
