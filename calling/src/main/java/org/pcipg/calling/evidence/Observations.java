package org.pcipg.calling.evidence;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.pcipg.calling.study.Background;
import org.pcipg.calling.study.Pool;
import org.pcipg.calling.study.RandomProfiles;
import org.pcipg.calling.study.Study;
import org.pcipg.network.Network;

/**
 * All that calling knows before any coefficient is applied.
 *
 * @param study the pairs to search, of which the pool's were measured
 * @param decoys what it is held against
 */
public record Observations(Study study, Pool pool, List<Evidence> sources, Decoys decoys) {
    /** Observes a measured network. */
    public static Observations of(Network network, List<Evidence> sources) {
        float ceiling = Background.ceiling(network);
        Optional<RandomProfiles> correlations = RandomProfiles.of(network, ceiling);
        Study study = ceiling > 0 ? Background.above(ceiling, network) : Study.of(network, correlations.isPresent());
        return correlations.isEmpty()
                ? of(study, sources)
                : of(
                        Pool.of(study),
                        sources,
                        (seed, workers) -> of(correlations.get().drawn(seed, workers), sources));
    }

    /** Observes a study whose baits drew their preys from a pool. */
    public static Observations of(Study study, List<Evidence> sources) {
        return of(Pool.of(study), sources);
    }

    private static Observations of(Pool pool, List<Evidence> sources) {
        return of(pool, sources, (seed, workers) -> of(pool.redrawn(seed), sources));
    }

    /** Observes a pool's study, with any pairs that the sources add to it. */
    public static Observations of(Pool pool, List<Evidence> sources, Decoys decoys) {
        Study study = pool.study;
        for (Evidence source : sources) {
            study = source instanceof Touching contacts ? contacts.extend(study) : study;
        }
        return new Observations(study, pool, sources, decoys);
    }

    /** Returns the same pairs, with only the sources that made some of them. */
    public Observations withoutTerms() {
        return new Observations(
                study,
                pool,
                sources.stream()
                        .filter(source -> source.madeThePairs() || source instanceof Touching)
                        .toList(),
                decoys);
    }

    /** Returns these observations with only the named sources, and any that made the pairs. */
    public Observations with(Set<String> names) {
        List<Evidence> kept = sources.stream()
                .filter(source -> source.madeThePairs() || names.contains(source.name()))
                .toList();
        return of(pool, kept, (seed, workers) -> decoys.draw(seed, workers).with(names));
    }

    /**
     * Returns the network's own features, and beside them what each source answers. Pairs that a source made are of another kind
     * than measured ones, so that source also weighs the network's features afresh.
     */
    public Features features(Features own, Function<Evidence, Features> question) {
        return sources.stream()
                .filter(source -> !(source instanceof Touching))
                .map(source -> (source.madeThePairs()
                                ? question.apply(source).and(own).and(Features.INTERCEPT)
                                : question.apply(source))
                        .of(source.name()))
                .reduce(own, Features::and);
    }
}
