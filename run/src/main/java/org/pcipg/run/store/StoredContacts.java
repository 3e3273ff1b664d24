package org.pcipg.run.store;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.pcipg.contacts.ContactMap;
import org.pcipg.contacts.ContactMap.PairModel;
import org.pcipg.io.Source;
import org.pcipg.io.files.Safetensors;
import org.pcipg.protein.Chain;

/** The contacts and their models, as arrays of {@code data.safetensors}. They are absent if the run had none. */
final class StoredContacts {
    private static final String PAIRS = "contacts.pairs";
    private static final String MODELS = "contacts.models";

    private StoredContacts() {}

    static void put(ContactMap map, Safetensors stored) {
        if (map.sources().isEmpty()) {
            return;
        }
        List<ContactMap.Contact> pairs = map.contacts();
        List<PairModel> models = map.models();
        stored.putRagged(PAIRS, StoredData.map(pairs, c ->
                        new int[] {c.first(), c.second(), c.crossLinked() ? 1 : 0, c.paralogues() ? 1 : 0}))
                .put(PAIRS + ".chances", StoredData.floats(pairs, ContactMap.Contact::chance))
                .putLines(
                        PAIRS + ".files",
                        StoredData.map(
                                pairs,
                                c -> c.files().stream()
                                        .map(StoredContacts::plain)
                                        .collect(joining("\t"))))
                .putRagged(MODELS, StoredData.map(models, m -> new int[] {m.first(), m.second()}))
                .put(MODELS + ".iptm", StoredData.floats(models, m -> (float) m.iptm()))
                .putLines(
                        MODELS + ".files",
                        StoredData.map(models, m -> plain(m.file().name())))
                .putLines(
                        MODELS + ".checksums",
                        StoredData.map(models, m -> m.file().sha256()));
        StoredData.putChains(MODELS + ".first", StoredData.map(models, PairModel::own), stored);
        StoredData.putChains(MODELS + ".second", StoredData.map(models, PairModel::other), stored);
    }

    private static String plain(String file) {
        return file.replace('\t', '?').replace('\n', '?');
    }

    static ContactMap read(Safetensors stored, int proteins, List<Source> sources) {
        if (sources.isEmpty()) {
            return ContactMap.NONE;
        }
        List<int[]> pairs = stored.ragged(PAIRS);
        float[] chances = stored.floats(PAIRS + ".chances");
        List<String> files = stored.lines(PAIRS + ".files");
        List<ContactMap.Contact> contacts = StoredData.list(pairs.size(), c -> {
            int[] pair = pairs.get(c);
            return new ContactMap.Contact(
                    pair[0], pair[1], chances[c], List.of(files.get(c).split("\t", -1)), pair[2] == 1, pair[3] == 1);
        });
        return new ContactMap(proteins, contacts, models(stored), sources);
    }

    private static List<PairModel> models(Safetensors stored) {
        List<int[]> ends = stored.ragged(MODELS);
        float[] iptm = stored.floats(MODELS + ".iptm");
        List<String> files = stored.lines(MODELS + ".files");
        List<String> checksums = stored.lines(MODELS + ".checksums");
        List<Chain> firsts = StoredData.chains(MODELS + ".first", stored);
        List<Chain> seconds = StoredData.chains(MODELS + ".second", stored);
        return StoredData.list(
                ends.size(),
                m -> new PairModel(
                        ends.get(m)[0],
                        ends.get(m)[1],
                        firsts.get(m),
                        seconds.get(m),
                        new Source("structure", files.get(m), checksums.get(m)),
                        iptm[m]));
    }
}
