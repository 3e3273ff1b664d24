package org.pcipg.run.store;

import static org.pcipg.run.store.StoredData.floats;
import static org.pcipg.run.store.StoredData.ints;
import static org.pcipg.run.store.StoredData.list;
import static org.pcipg.run.store.StoredData.map;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.pcipg.calling.results.Backing;
import org.pcipg.calling.results.Grounds;
import org.pcipg.contacts.ContactMap;
import org.pcipg.io.files.Safetensors;

/** What a run keeps of other evidence, as arrays of {@code data.safetensors}. They are absent if it had none. */
final class StoredGrounds {
    private static final String USED = "evidence.used";
    private static final String MEMBERS = "candidates.members.evidence";
    private static final String PARTS = "edges.files";
    private static final String PLACES = "templates.places";
    private static final String LABELS = "profiles.fraction_labels.";

    private StoredGrounds() {}

    static void put(Grounds grounds, Safetensors stored) {
        if (grounds.equals(Grounds.NONE)) {
            return;
        }
        List<Backing> backings = grounds.backings();
        List<String> used = grounds.used();
        stored.putLines(USED, used)
                .put(PLACES, ints(grounds.places(), place -> place))
                .putRagged("candidates.evidence", map(backings, b -> ints(b.evidence(), used::indexOf)))
                .putLines("candidates.templates", map(backings, Backing::template))
                .put("candidates.template_affinities", floats(backings, Backing::templateAffinity))
                .put("candidates.paralogues", ints(backings, b -> Boolean.TRUE.equals(b.paralogues()) ? 1 : 0))
                .putRagged(MEMBERS, map(backings, b -> ints(b.members(), member -> bits(member, used))))
                .putLines("profiles", map(grounds.traces(), Grounds.Traces::experiment))
                .putLines(PARTS, map(grounds.parts(), Grounds.Part::file))
                .putRagged(
                        PARTS + ".arcs",
                        map(grounds.parts(), part -> part.arcs().stream().toArray()));
        for (int e = 0; e < grounds.traces().size(); e++) {
            stored.putRaggedFloats("profiles." + e, grounds.traces().get(e).amounts());
            stored.putLines(LABELS + e, grounds.traces().get(e).fractionLabels());
        }
    }

    /** The lowest bit is for a paralogue, and the next ones are for the sources. */
    private static int bits(Backing.Member member, List<String> used) {
        int bits = Boolean.TRUE.equals(member.paralogue()) ? 1 : 0;
        for (String source : member.evidence()) {
            bits |= 2 << used.indexOf(source);
        }
        return bits;
    }

    private static Backing.Member member(int bits, List<String> used, boolean templates) {
        Stream<String> evidence = used.stream().filter(source -> (bits & (2 << used.indexOf(source))) != 0);
        return new Backing.Member(evidence.toList(), templates ? (bits & 1) == 1 : null);
    }

    static Grounds read(Safetensors stored, ContactMap contacts) {
        if (!stored.has(USED)) {
            return Grounds.NONE;
        }
        List<String> used = stored.lines(USED);
        List<int[]> evidence = stored.ragged("candidates.evidence");
        List<String> templates = stored.lines("candidates.templates");
        float[] affinities = stored.floats("candidates.template_affinities");
        int[] paralogues = stored.ints("candidates.paralogues");
        List<int[]> members = stored.ragged(MEMBERS);
        List<Backing> backings = list(evidence.size(), c -> {
            boolean searched = !Float.isNaN(affinities[c]);
            return new Backing(
                    list(evidence.get(c).length, e -> used.get(evidence.get(c)[e])),
                    templates.get(c),
                    affinities[c],
                    searched ? paralogues[c] == 1 : null,
                    list(members.get(c).length, m -> member(members.get(c)[m], used, searched)));
        });
        List<String> experiments = stored.lines("profiles");
        List<Grounds.Traces> traces = list(experiments.size(), e -> traces(experiments.get(e), e, stored));
        List<String> files = stored.has(PARTS) ? stored.lines(PARTS) : List.of();
        List<int[]> arcs = files.isEmpty() ? List.of() : stored.ragged(PARTS + ".arcs");
        List<Grounds.Part> parts = list(files.size(), f -> part(files.get(f), arcs.get(f)));
        List<Integer> places =
                stored.has(PLACES) ? Arrays.stream(stored.ints(PLACES)).boxed().toList() : List.of();
        return new Grounds(used, backings, traces, contacts, parts, places);
    }

    private static Grounds.Traces traces(String experiment, int number, Safetensors stored) {
        List<String> labels = stored.has(LABELS + number) ? stored.lines(LABELS + number) : List.of();
        return new Grounds.Traces(experiment, stored.raggedFloats("profiles." + number), labels);
    }

    private static Grounds.Part part(String file, int[] arcs) {
        return new Grounds.Part(file, Arrays.stream(arcs).collect(BitSet::new, BitSet::set, BitSet::or));
    }
}
