package org.pcipg.contacts;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.contacts.ContactMap.Contact;
import org.pcipg.contacts.ContactMap.PairModel;
import org.pcipg.contacts.outputs.Bound;
import org.pcipg.graph.Graph;
import org.pcipg.graph.Ints;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;
import org.pcipg.io.files.InputFile;
import org.pcipg.io.files.Setting;
import org.pcipg.network.Identifiers;
import org.pcipg.network.Names;
import org.pcipg.network.Network;
import org.pcipg.network.pairs.ContactTable;
import org.pcipg.network.pairs.ContactTable.Pair;
import org.pcipg.parallel.Lazy;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Chains;
import org.pcipg.protein.Structure;
import org.pcipg.protein.structure.StructureSet;
import org.pcipg.protein.structure.Words;

/** Screens, tables of scores, cross-links and models as they were read, before they meet a network. */
public final class ContactFiles {
    /** The standard errors by which a file's pairs must be measured more often than chance gives. */
    private static final double LEAST_EXCESS = 4;

    /** A file is judged only if it would pass with this share of its pairs measured, which real screens exceed. */
    private static final double LEAST_MEASURED = 0.1;

    /** One file or folder. A folder of models has one of them for each of its pairs. */
    private record Screen(Source source, String format, boolean crossLinks, List<Pair> pairs, List<PairModel> models) {
        ContactMap among(Network network, Chains chains) {
            Names names = network.names();
            Lazy<ChainNames> known = new Lazy<>(() -> new ChainNames(names, chains));
            List<Contact> contacts = new ArrayList<>();
            List<PairModel> placed = new ArrayList<>();
            for (int i = 0; i < pairs.size(); i++) {
                Pair pair = pairs.get(i);
                PairModel model = models.isEmpty() ? null : models.get(i);
                int u = names.find(model == null ? pair.first() : known.get().of(model.own(), pair.first()));
                int v = names.find(model == null ? pair.second() : known.get().of(model.other(), pair.second()));
                if (u >= 0 && v >= 0 && u != v) {
                    List<Chain> all = chains.list();
                    boolean kin = !crossLinks
                            && pair.chance() < 1
                            && (pair.paralogues()
                                    || Words.areParalogues(
                                            all.get(u).sequence(), all.get(v).sequence()));
                    List<String> file = List.of((model == null ? source : model.file()).name());
                    contacts.add(
                            new Contact(Math.min(u, v), Math.max(u, v), (float) pair.chance(), file, crossLinks, kin));
                    if (model != null && model.face().length > 0) {
                        placed.add(new PairModel(u, v, model.own(), model.other(), model.file(), model.iptm()));
                    }
                }
            }
            if (contacts.isEmpty() && !models.isEmpty()) {
                throw new InputException(source.name()
                        + ": no model has two of the network's proteins. Chains are matched by sequence or accession, so give "
                        + Setting.SEQUENCES + " or " + Setting.IDENTIFIERS);
            }
            long named =
                    pairs.stream().filter(pair -> names.find(pair.first()) >= 0).count();
            if (models.isEmpty() && Names.shareTooFew(named, pairs.size(), names.size())) {
                throw names.mismatch(source.name(), pairs.get(0).first());
            }
            return new ContactMap(names.size(), contacts, placed, List.of(source));
        }
    }

    private final List<Screen> screens = new ArrayList<>();

    private ContactFiles() {}

    /**
     * Reads tables, structures, and folders or zips of structures with any scores that their predictor left.
     *
     * @param sequences a FASTA file that names the models' chains
     */
    public static ContactFiles read(List<Path> paths, @Nullable Path sequences) {
        ContactFiles files = new ContactFiles();
        for (Path path : paths) {
            String name = String.valueOf(path.toAbsolutePath().normalize().getFileName());
            boolean models = Files.isDirectory(path) || StructureSet.isStructure(name) || name.matches("(?i).*\\.zip");
            Screen screen = models ? models(path, name, sequences) : InputFile.read(path, ContactFiles::table);
            if (screen.pairs.stream().allMatch(pair -> pair.first().equals(pair.second()))) {
                throw new InputException(
                        path + ": has no " + (models ? "structure" : "pair") + " of two different proteins");
            }
            files.screens.add(screen);
        }
        return files;
    }

    private static Screen table(InputFile file) throws IOException {
        ContactTable table = ContactTable.read(file);

        return new Screen(
                file.source(ContactMap.ROLE), table.description(), table.crossLinks(), table.pairs(), List.of());
    }

    private static Screen models(Path path, String name, @Nullable Path sequences) {
        ChainNames names = new ChainNames(sequences, path);
        List<Pair> pairs = new ArrayList<>();
        List<PairModel> models = new ArrayList<>();
        for (Bound bound :
                Bound.read(List.of(path), structure -> structure.chains().size() > 1)) {
            Structure file = bound.structure();
            for (PairModel model : PairModel.in(file, bound::iptm)) {
                boolean kin = model.own().plddt().length > 0
                        && Words.areParalogues(
                                model.own().sequence(), model.other().sequence());
                pairs.add(new Pair(names.of(model.own(), file), names.of(model.other(), file), model.chance(), kin));
                models.add(model);
            }
        }
        String checksum = Source.hash(models.stream()
                .map(model -> model.file().sha256() + model.iptm())
                .toList()
                .toString());
        return new Screen(new Source(ContactMap.ROLE, name, checksum), "structures", false, pairs, models);
    }

    /** Returns the network of the pairs that probably touch, for when there is no other. Two that each fold with paralogues are not joined. */
    public Network network(Identifiers identifiers) {
        Network.Builder builder = Network.builder();
        Set<String> all = new HashSet<>();
        Set<String> families = screens.stream()
                .flatMap(screen -> screen.pairs.stream())
                .filter(Pair::paralogues)
                .flatMap(pair -> Stream.of(pair.first(), pair.second()))
                .collect(Collectors.toSet());
        for (Screen screen : screens) {
            builder.from(new Source(ContactMap.AS_NETWORK, screen.source.name(), screen.source.sha256()));
            for (Pair pair : screen.pairs) {
                Collections.addAll(all, pair.first(), pair.second());
                if (pair.chance() > 0.5 && !(families.contains(pair.first()) && families.contains(pair.second()))) {
                    builder.add(pair.first(), pair.second(), pair.chance());
                }
            }
        }
        Network network = builder.build().identifiedBy(identifiers);
        all.removeIf(name -> network.names().find(name) >= 0);
        return network.withProteins(all, identifiers);
    }

    /** Adds to a network the proteins that no bait saw, if they probably touch both ends of a measured pair. */
    public Network widen(Network network, Identifiers identifiers) {
        Map<String, Ints> partners = new HashMap<>();
        for (Pair pair :
                screens.stream().flatMap(screen -> screen.pairs.stream()).toList()) {
            int u = network.names().find(pair.first());
            int v = network.names().find(pair.second());
            if (Math.min(u, v) < 0 && Math.max(u, v) >= 0 && pair.chance() > 0.5 && !pair.paralogues()) {
                partners.computeIfAbsent(u < 0 ? pair.first() : pair.second(), name -> new Ints())
                        .add(Math.max(u, v));
            }
        }
        partners.values().removeIf(some -> !(network.graph().density(some.toArray()) > 0));
        return network.withProteins(partners.keySet(), identifiers);
    }

    /** Returns the contacts among a network's proteins. Their sequences name the models' chains, and show paralogues. */
    public ContactMap among(Network network, Chains chains, Consumer<String> notes) {
        List<Contact> contacts = new ArrayList<>();
        List<PairModel> models = new ArrayList<>();
        for (Screen screen : screens) {
            ContactMap own = screen.among(network, chains);
            if (ContactMap.made(network) || agrees(own, network.graph())) {
                contacts.addAll(own.contacts());
                models.addAll(own.models());
                notes.accept(screen.source.name() + ": " + screen.format + ": "
                        + own.contacts().size() + " pairs of the network's proteins, of which "
                        + own.likely().size() + " probably touch");
            } else {
                notes.accept("Warning: " + screen.source.name()
                        + " is not used. Its pairs were measured no more often than chance");
            }
        }
        return new ContactMap(
                network.size(),
                contacts,
                models,
                screens.stream().map(Screen::source).toList());
    }

    /** A file whose names have slipped would only add noise. One that is too small to tell can do little harm. */
    private static boolean agrees(ContactMap contacts, Graph graph) {
        double measured = 0;
        double expected = 0;
        for (Contact pair : contacts.likely()) {
            measured += graph.arc(pair.first(), pair.second()) >= 0 ? 1 : 0;
            expected +=
                    Math.min(1, (double) graph.degree(pair.first()) * graph.degree(pair.second()) / graph.arcCount());
        }
        double needed = expected + LEAST_EXCESS * Math.sqrt(expected + 1);
        return measured > needed || LEAST_MEASURED * contacts.likely().size() < needed;
    }
}
