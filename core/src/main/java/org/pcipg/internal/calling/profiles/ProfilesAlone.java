package org.pcipg.internal.calling.profiles;

import org.pcipg.internal.base.parallel.Workers;
import org.pcipg.internal.calling.evidence.Features;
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
