package org.pcipg.benchmark;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.pcipg.evaluation.Protocol;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;
import org.pcipg.run.Profile;

/** Each profile under each protocol, chance, and the rivals' lists. */
final class AccuracyStudy {
    private AccuracyStudy() {}

    static Stream<Trial> trials(Subject subject) {
        List<Protocol> protocols =
                subject.plan.protocols().isEmpty() ? List.of(Protocol.values()) : subject.plan.protocols();
        return protocols.stream().flatMap(protocol -> under(protocol, subject));
    }

    private static Stream<Trial> under(Protocol protocol, Subject subject) {
        Measures measures = new Measures(subject, protocol);
        boolean published = protocol == Protocol.PUBLISHED;
        Network seen = published ? measures.trimmed() : subject.network;
        String suffix = published ? ", published protocol" : "";
        List<Profile> profiles =
                subject.plan.profiles().isEmpty() ? List.of(Profile.values()) : subject.plan.profiles();
        Stream<Trial> ours = profiles.stream()
                .flatMap(profile -> subject.trials(
                        "pcipg " + Experiment.lower(profile) + suffix,
                        profile,
                        measures.sources(),
                        (pcipg, seed) -> measures.of(
                                () -> pcipg.predict(seen, subject.chainsOf(seen)), (prediction, figures) -> {
                                    Map<String, Double> chance =
                                            measures.of(prediction.complexList().shuffled(seen.names(), seed));
                                    Stream.of("matched_f1", "f1")
                                            .forEach(name -> figures.put(name + "_shuffled", chance.get(name)));
                                })));
        Path rivals = subject.plan.rivals();
        return Stream.concat(
                ours,
                (rivals == null ? List.<Path>of() : Corpus.filesIn(rivals))
                        .stream()
                                .filter(file -> Corpus.stem(file).equals(subject.name + (published ? "-trimmed" : "")))
                                .map(file -> {
                                    ComplexList list = ComplexList.read(file, subject.network);
                                    return new Trial(
                                            subject.name,
                                            file.toAbsolutePath()
                                                            .resolveSibling("")
                                                            .normalize()
                                                            .getFileName()
                                                    + suffix,
                                            0,
                                            List.of(list.sources(), subject.network.sources(), measures.sources()),
                                            () -> measures.of(list));
                                }));
    }
}
