package org.pcipg.run.answers;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.pcipg.contacts.ContactMap;
import org.pcipg.contacts.ContactMap.PairModel;
import org.pcipg.network.Names;
import org.pcipg.run.Complex.Wiring;
import org.pcipg.run.Complex.Wiring.Clash;
import org.pcipg.run.Complex.Wiring.Touch;
import org.pcipg.run.Prediction;

/** Works out who touches whom in a run. */
public final class Wirings {
    private Wirings() {}

    /** Returns the wiring of some proteins, as the network numbers them. */
    public static Wiring of(Prediction run, String complex, int[] members) {
        ContactMap contacts = run.grounds().contacts();
        if (contacts.contacts().isEmpty()) {
            return Wiring.NONE;
        }
        List<Touch> touches = pairs(members)
                .filter(pair -> contacts.touch(pair[0], pair[1]))
                .map(pair -> touch(run, complex, pair[0], pair[1]))
                .toList();
        int[] loose = Arrays.stream(members)
                .filter(u -> Arrays.stream(members).noneMatch(v -> contacts.touch(u, v)))
                .toArray();
        return new Wiring(
                touches,
                run.network().names().of(loose),
                clashes(run, members, on -> Arrays.binarySearch(members, on) >= 0));
    }

    /** Returns all of one protein's folded or cross-linked pairs, likely or not, and the partners that compete for it. */
    public static Wiring around(Prediction run, int protein) {
        int[] partners = run.grounds()
                .contacts()
                .of(protein)
                .mapToInt(pair -> pair.first() + pair.second() - protein)
                .toArray();
        return new Wiring(
                Arrays.stream(partners)
                        .mapToObj(partner -> touch(run, "", protein, partner))
                        .toList(),
                List.of(),
                clashes(run, partners, on -> on == protein));
    }

    /** Returns a row for each model, whether its proteins probably touch or not. It names no complex. */
    public static Stream<Touch> ofModels(Prediction run) {
        return run.grounds().contacts().models().stream().map(model -> touch(run, "", model.first(), model.second()));
    }

    private static Stream<int[]> pairs(int[] proteins) {
        return Arrays.stream(proteins)
                .boxed()
                .flatMap(u -> Arrays.stream(proteins).filter(v -> u < v).mapToObj(v -> new int[] {u, v}));
    }

    private static Touch touch(Prediction run, String complex, int u, int v) {
        ContactMap contacts = run.grounds().contacts();
        Names names = run.network().names();
        ContactMap.Contact contact = contacts.between(u, v).orElseThrow();
        return new Touch(
                complex,
                names.get(u),
                names.get(v),
                contact.chance(),
                String.join("; ", contact.isLikely() ? run.support(u, v) : contact.files()),
                contacts.model(u, v).map(PairModel::residues).orElse(List.of()),
                contacts.model(v, u).map(PairModel::residues).orElse(List.of()),
                names.gene(u),
                names.gene(v));
    }

    private static List<Clash> clashes(Prediction run, int[] proteins, IntPredicate hubs) {
        Names names = run.network().names();
        ContactMap contacts = run.grounds().contacts();
        return pairs(Arrays.stream(proteins)
                        .filter(p -> !contacts.modelsOf(p).isEmpty())
                        .toArray())
                .flatMap(pair -> Arrays.stream(contacts.clashes(pair[0], pair[1]))
                        .filter(hubs)
                        .mapToObj(on -> new Clash(names.get(pair[0]), names.get(pair[1]), names.get(on))))
                .toList();
    }
}
