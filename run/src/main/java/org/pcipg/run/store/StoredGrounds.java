package org.pcipg.run.store;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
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
        stored.putLines(USED, grounds.used())
                .put(PLACES, grounds.places().stream().mapToInt(place -> place).toArray())
                .putRagged(
                        "candidates.evidence",
                        backings.stream()
                                .map(backing -> backing.evidence().stream()
                                        .mapToInt(grounds.used()::indexOf)
                                        .toArray())
                                .toList())
                .putLines(
                        "candidates.templates",
                        backings.stream().map(Backing::template).toList())
                .put("candidates.template_affinities", StoredData.floats(backings, Backing::templateAffinity))
                .put(
                        "candidates.paralogues",
                        backings.stream()
                                .mapToInt(b -> Boolean.TRUE.equals(b.paralogues()) ? 1 : 0)
                                .toArray())
                .putRagged(
                        MEMBERS,
                        backings.stream()
                                .map(backing -> backing.members().stream()
                                        .mapToInt(member -> bits(member, grounds.used()))
                                        .toArray())
                                .toList())
                .putLines(
                        "profiles",
                        grounds.traces().stream()
                                .map(Grounds.Traces::experiment)
                                .toList());
        stored.putLines(PARTS, StoredData.map(grounds.parts(), Grounds.Part::file))
                .putRagged(
                        PARTS + ".arcs",
                        StoredData.map(
                                grounds.parts(), part -> part.arcs().stream().toArray()));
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

    private static List<Backing.Member> members(int[] bits, List<String> used, boolean templates) {
        return StoredData.list(
                bits.length,
                m -> new Backing.Member(
                        used.stream()
                                .filter(source -> (bits[m] & (2 << used.indexOf(source))) != 0)
                                .toList(),
                        templates ? (bits[m] & 1) == 1 : null));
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
        List<String> experiments = stored.lines("profiles");
        return new Grounds(
                used,
                StoredData.list(
                        evidence.size(),
                        c -> new Backing(
                                Arrays.stream(evidence.get(c))
                                        .mapToObj(used::get)
                                        .toList(),
                                templates.get(c),
                                affinities[c],
                                Float.isNaN(affinities[c]) ? null : paralogues[c] == 1,
                                members(members.get(c), used, !Float.isNaN(affinities[c])))),
                StoredData.list(
                        experiments.size(),
                        e -> new Grounds.Traces(
                                experiments.get(e),
                                stored.raggedFloats("profiles." + e),
                                stored.has(LABELS + e) ? stored.lines(LABELS + e) : List.of())),
                contacts,
                parts(stored),
                stored.has(PLACES) ? Arrays.stream(stored.ints(PLACES)).boxed().toList() : List.of());
    }

    private static List<Grounds.Part> parts(Safetensors stored) {
        List<String> files = stored.has(PARTS) ? stored.lines(PARTS) : List.of();
        return StoredData.list(
                files.size(),
                f -> new Grounds.Part(
                        files.get(f),
                        Arrays.stream(stored.ragged(PARTS + ".arcs").get(f))
                                .collect(BitSet::new, BitSet::set, BitSet::or)));
    }
}
