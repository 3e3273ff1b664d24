package org.pcipg.benchmark;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.pcipg.evaluation.Protocol;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Chains;

/** Each folder of structures, the first one dealt out at random among the proteins that have one, and none. */
final class StructureStudy {
    private StructureStudy() {}

    static Stream<Trial> trials(Subject subject) {
        if (subject.plan.structures().isEmpty()) {
            throw new InputException("this experiment needs --structures, once for each folder to compare");
        }
        Map<String, IntFunction<Chains>> conditions = new LinkedHashMap<>();
        Measures measures = new Measures(subject, Protocol.DEFAULT);
        List<Source> inputs = new ArrayList<>(measures.sources());
        for (Path folder : subject.plan.structures()) {
            Chains chains = conditions.isEmpty() ? subject.chains : subject.chains(folder);
            inputs.addAll(chains.sources());
            conditions.put("structures " + (conditions.size() + 1) + ": " + folder.getFileName(), seed -> chains);
        }
        conditions.put("shuffled", seed -> shuffled(subject.chains, seed));
        conditions.put("none", seed -> Chains.none(subject.network));
        return conditions.entrySet().stream()
                .flatMap(condition -> subject.trials(
                        condition.getKey(),
                        subject.profile(),
                        inputs,
                        (pcipg, seed) -> measures.of(() -> pcipg.predict(
                                subject.network, condition.getValue().apply(seed)))));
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
