package org.pcipg.experiments;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.pcipg.evaluation.Protocol;
import org.pcipg.io.Source;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;
import org.pcipg.run.Profile;

/** Each profile under each protocol, chance, and the rivals' lists. */
final class AccuracyStudy {
    private AccuracyStudy() {}

    static Stream<Trial> trials(Subject subject) {
        List<Protocol> protocols =
                subject.plan.protocols.isEmpty() ? List.of(Protocol.values()) : subject.plan.protocols;
        return protocols.stream().flatMap(protocol -> under(protocol, subject));
    }

    private static Stream<Trial> under(Protocol protocol, Subject subject) {
        Measures measures = new Measures(subject.data, subject.name, protocol, subject.threads);
        boolean published = protocol == Protocol.PUBLISHED;
        Network seen = published ? measures.trimmed() : subject.network;
        String suffix = published ? ", published protocol" : "";
        Subject.Run run =
                (pcipg, seed) -> measures.of(() -> pcipg.predict(seen, subject.chainsOf(seen)), (found, figures) -> {
                    Map<String, Double> chance = measures.of(found.complexList().shuffled(seen.names(), seed));
                    Stream.of("matched_f1", "f1").forEach(name -> figures.put(name + "_shuffled", chance.get(name)));
                });
        List<Profile> profiles = subject.plan.profiles.isEmpty() ? List.of(Profile.values()) : subject.plan.profiles;
        Stream<Trial> ours = profiles.stream()
                .flatMap(profile -> subject.trials(
                        "pcipg " + PaperStudy.lower(profile) + suffix, profile, measures.sources(), run));
        Stream<Trial> rivals = Stream.ofNullable(subject.plan.rivals)
                .flatMap(folder -> Data.lists(folder, subject.name + (published ? "-trimmed" : "")).entrySet().stream())
                .map(rival -> {
                    ComplexList list = ComplexList.read(rival.getValue(), subject.network);
                    List<Source> inputs = Stream.concat(list.sources().stream(), measures.sources().stream())
                            .toList();
                    return new Trial(rival.getKey() + suffix, 0, "", inputs, () -> measures.of(list));
                });
        return Stream.concat(ours, rivals);
    }
}
