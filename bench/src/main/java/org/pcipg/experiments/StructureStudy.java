package org.pcipg.experiments;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Chains;

/** Each folder of structures, the first one dealt out at random among the proteins that have one, and none. */
final class StructureStudy {
    private StructureStudy() {}

    static Stream<Trial> trials(Subject subject) {
        if (subject.plan.structures.isEmpty()) {
            throw new InputException("this experiment needs --structures, once for each folder to compare");
        }
        List<Trial> trials = new ArrayList<>();
        int count = 0;
        for (Path folder : subject.plan.structures) {
            Chains chains = count++ == 0
                    ? subject.chains
                    : Chains.read(subject.network, folder, subject.plan.sequences, subject.threads);
            trials.addAll(trials(
                    subject, "structures " + count + ": " + folder.getFileName(), chains.sources(), seed -> chains));
        }
        trials.addAll(trials(subject, "shuffled", List.of(), seed -> shuffled(subject.chains, seed)));
        trials.addAll(trials(subject, "none", List.of(), seed -> Chains.none(subject.network)));
        return trials.stream();
    }

    private static List<Trial> trials(
            Subject subject, String condition, List<Source> read, IntFunction<Chains> chains) {
        Subject.Run run =
                (pcipg, seed) -> subject.measures.of(() -> pcipg.predict(subject.network, chains.apply(seed)));
        return subject.trials(condition, read, run).toList();
    }

    private static Chains shuffled(Chains chains, int seed) {
        List<Chain> dealt = new ArrayList<>(
                chains.list().stream().filter(Chain::hasStructure).toList());
        Collections.shuffle(dealt, new Random(seed));
        Iterator<Chain> next = dealt.iterator();
        return Chains.of(chains.list().stream()
                .map(chain -> chain.hasStructure() ? next.next() : chain)
                .toList());
    }
}
