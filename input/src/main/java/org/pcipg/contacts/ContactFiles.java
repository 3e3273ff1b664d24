package org.pcipg.contacts;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.contacts.outputs.Bound;
import org.pcipg.graph.Graph;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;
import org.pcipg.io.files.InputFile;
import org.pcipg.io.files.Setting;
import org.pcipg.network.Identifiers;
import org.pcipg.network.Names;
import org.pcipg.network.Network;
import org.pcipg.network.pairs.ContactTable;
import org.pcipg.parallel.Lazy;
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

    private record Pair(
            String first,
            String second,
            double chance,
            boolean paralogues,
            @Nullable PairModel model) {}

    private record Screen(Source source, boolean crossLinks, List<Pair> pairs) {
        Stream<Pair> likely() {
            return pairs.stream().filter(pair -> pair.chance > 0.5);
        }
    }

    private final List<Screen> screens = new ArrayList<>();

    private ContactFiles() {}

    /**
     * Reads tables, structures, and folders or zips of structures with any scores that their predictor left.
     *
     * @param sequences a FASTA file that names the models' chains
     */
    public static ContactFiles read(List<Path> paths, @Nullable Path sequences, Consumer<String> notes) {
        ContactFiles files = new ContactFiles();
        for (Path path : paths) {
            String name = String.valueOf(path.toAbsolutePath().normalize().getFileName());
            boolean models = Files.isDirectory(path) || StructureSet.isStructure(name) || name.matches("(?i).*\\.zip");
            Screen screen = models ? models(path, name, sequences) : InputFile.read(path, file -> table(file, notes));
            screen.pairs.removeIf(pair -> pair.first.equals(pair.second));
            if (screen.pairs.isEmpty()) {
                throw new InputException(
                        path + ": has no " + (models ? "structure" : "pair") + " of two different proteins");
            }
            files.screens.add(screen);
        }
        return files;
    }

    private static Screen table(InputFile file, Consumer<String> notes) throws IOException {
        ContactTable table = ContactTable.read(file);
        notes.accept(
                file.name() + ": " + (table.crossLinks() ? "cross-links" : "contacts") + " in " + table.description());
        ContactScale scale = ContactScale.of(table.score());
        List<Pair> pairs = new ArrayList<>();
        table.pairs()
                .forEach(row -> pairs.add(
                        new Pair(row.first(), row.second(), scale.chance(row.score()), row.paralogues(), null)));
        Source source = file.source(ContactMap.ROLE);
        return new Screen(source, table.crossLinks(), pairs);
    }

    private static Screen models(Path path, String name, @Nullable Path sequences) {
        ChainNames names = new ChainNames(sequences, path);
        List<Pair> pairs = new ArrayList<>();
        StringBuilder checksums = new StringBuilder();
        for (Bound bound :
                Bound.read(List.of(path), structure -> structure.chains().size() > 1)) {
            Structure structure = bound.structure();
            for (PairModel model : PairModel.in(structure, bound::iptm)) {
                pairs.add(new Pair(
                        names.of(model.own(), structure),
                        names.of(model.other(), structure),
                        model.chance(),
                        false,
                        model));
                checksums.append(structure.source().sha256()).append(model.iptm());
            }
        }
        return new Screen(new Source(ContactMap.ROLE, name, Source.hash(checksums.toString())), false, pairs);
    }

    /** Returns the network of the pairs that probably touch, for when there is no other. Paralogues are left unjoined. */
    public Network network(Identifiers identifiers) {
        Network.Builder builder = Network.builder();
        for (Screen screen : screens) {
            screen.likely()
                    .filter(pair -> !pair.paralogues || screen.crossLinks)
                    .forEach(pair -> builder.add(pair.first, pair.second, pair.chance));
            builder.from(new Source(ContactMap.AS_NETWORK, screen.source.name(), screen.source.sha256()));
        }
        if (screens.stream().flatMap(Screen::likely).allMatch(Pair::paralogues)) {
            throw new InputException("none of the contacts is likely, so they make no network alone");
        }
        Network network = builder.build().identifiedBy(identifiers);
        return network.withProteins(
                screens.stream()
                        .flatMap(screen -> screen.pairs.stream())
                        .flatMap(pair -> Stream.of(pair.first, pair.second))
                        .filter(name -> network.names().find(name) < 0)
                        .toList(),
                identifiers);
    }

    /** Adds to a network the proteins that no bait saw, if they probably touch both ends of a measured pair. */
    public Network widen(Network network, Identifiers identifiers) {
        Map<String, Set<Integer>> partners = new HashMap<>();
        screens.stream()
                .filter(screen -> agrees(screen, network))
                .flatMap(Screen::likely)
                .filter(pair -> !pair.paralogues)
                .forEach(pair -> {
                    int u = network.names().find(pair.first);
                    int v = network.names().find(pair.second);
                    if (u < 0 != v < 0) {
                        partners.computeIfAbsent(u < 0 ? pair.first : pair.second, name -> new HashSet<>())
                                .add(Math.max(u, v));
                    }
                });
        partners.values()
                .removeIf(some ->
                        !(network.graph().density(some.stream().mapToInt(p -> p).toArray()) > 0));
        return network.withProteins(partners.keySet(), identifiers);
    }

    /** A file whose names have slipped would only add noise. One that is too small to tell can do little harm. */
    private static boolean agrees(Screen screen, Network network) {
        Graph graph = network.graph();
        double pairs = 0;
        double measured = 0;
        double expected = 0;
        for (Pair pair : screen.likely().toList()) {
            int u = network.names().find(pair.first);
            int v = network.names().find(pair.second);
            if (u >= 0 && v >= 0) {
                pairs++;
                measured += graph.arc(u, v) >= 0 ? 1 : 0;
                expected += Math.min(1, (double) graph.degree(u) * graph.degree(v) / graph.arcCount());
            }
        }
        double needed = expected + LEAST_EXCESS * Math.sqrt(expected + 1);
        return measured > needed || LEAST_MEASURED * pairs < needed;
    }

    /** Returns the contacts among a network's proteins. Their sequences name the models' chains, and show paralogues. */
    public ContactMap among(Network network, Chains chains, Consumer<String> notes) {
        Map<List<Integer>, ContactMap.Contact> contacts = new LinkedHashMap<>();
        Map<List<Integer>, PairModel> models = new LinkedHashMap<>();
        Lazy<ChainNames> known = new Lazy<>(() -> new ChainNames(network.names(), chains));
        for (Screen screen : screens) {
            if (!ContactMap.made(network) && !agrees(screen, network)) {
                notes.accept("Warning: " + screen.source.name()
                        + " is not used. Its pairs were measured no more often than chance");
                continue;
            }
            Map<List<Integer>, ContactMap.Contact> own = new LinkedHashMap<>();
            for (Pair pair : screen.pairs) {
                PairModel model = pair.model;
                int u = network.names()
                        .find(
                                model == null
                                        ? pair.first
                                        : known.get().bySequence(model.own()).orElse(pair.first));
                int v = network.names()
                        .find(
                                model == null
                                        ? pair.second
                                        : known.get().bySequence(model.other()).orElse(pair.second));
                if (u < 0 || v < 0 || u == v) {
                    continue;
                }
                List<Integer> key = List.of(Math.min(u, v), Math.max(u, v));
                boolean paralogues = pair.paralogues
                        || Words.areParalogues(
                                chains.list().get(u).sequence(),
                                chains.list().get(v).sequence());
                List<String> file = List.of(
                        model == null ? screen.source.name() : model.file().name());
                own.merge(
                        key,
                        new ContactMap.Contact(
                                key.get(0), key.get(1), (float) pair.chance, file, screen.crossLinks, paralogues),
                        (one, other) -> other.chance() > one.chance() ? other : one);
                if (model != null && model.face().length > 0) {
                    models.merge(
                            key,
                            new PairModel(u, v, model.own(), model.other(), model.file(), model.iptm()),
                            BinaryOperator.maxBy(Comparator.comparingDouble(PairModel::chance)));
                }
            }
            requireShared(screen, own.size(), network);
            notes.accept(screen.source.name() + ": " + own.size() + " pairs of the network's proteins, of which "
                    + own.values().stream().filter(ContactMap.Contact::isLikely).count() + " probably touch");
            own.forEach((key, contact) -> contacts.merge(key, contact, ContactMap.Contact::and));
        }
        List<Source> sources = screens.stream().map(Screen::source).toList();
        return new ContactMap(network.size(), List.copyOf(contacts.values()), List.copyOf(models.values()), sources);
    }

    private static void requireShared(Screen screen, int shared, Network network) {
        Pair example = screen.pairs.get(0);
        if (shared == 0 && example.model != null) {
            throw new InputException(
                    screen.source.name() + ": no model has two of the network's proteins. Chains are matched by"
                            + " sequence or accession, so give " + Setting.SEQUENCES + " or " + Setting.IDENTIFIERS);
        } else if (Names.shareTooFew(shared, screen.pairs.size(), network.size())
                && screen.pairs.stream()
                                        .filter(pair -> network.names().find(pair.first) >= 0)
                                        .count()
                                * 10
                        < Math.min(screen.pairs.size(), network.size())) {
            throw network.names().mismatch(screen.source.name(), example.first);
        }
    }
}
