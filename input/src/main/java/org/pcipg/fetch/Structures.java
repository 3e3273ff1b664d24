package org.pcipg.fetch;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.pcipg.io.InputException;
import org.pcipg.io.Progress;
import org.pcipg.io.files.Examples;
import org.pcipg.io.files.Setting;
import org.pcipg.network.Names;
import org.pcipg.network.Network;
import org.pcipg.parallel.Workers;

/** Chooses a structure, or failing that a sequence, for each protein of a network: section 4.3 of the paper. */
public final class Structures {
    /** Which kind of structure is tried first. */
    public enum Preference {
        EXPERIMENTAL,
        PREDICTED
    }

    private static final int CONNECTIONS = 4;
    private static final double FEWEST_KNOWN = 0.05;

    private final Cache cache;
    private final Organism organism;
    private final Preference preference;
    private final Rcsb rcsb;
    private final AlphaFold alphaFold;

    /** Names of one protein take turns, so that the second finds the first's files. */
    private final Map<String, Object> turns = new ConcurrentHashMap<>();

    public Structures(Cache cache, Organism organism, Preference preference) {
        this.cache = cache;
        this.organism = organism;
        this.preference = preference;
        rcsb = new Rcsb(cache);
        alphaFold = new AlphaFold(cache);
    }

    /** Returns a choice for each name, in order. If any service fails so does this, rather than settle for less. */
    public List<Choice> choose(List<String> names, Progress progress, Consumer<String> notes) {
        UniProt uniprot = new UniProt(cache, organism, progress);
        List<Identifier> identifiers = names.stream().map(Identifier::of).toList();
        List<List<Entry>> entries;
        try {
            entries = NameMapping.of(identifiers, organism, uniprot);
        } catch (InputException e) {
            throw stopped("could not map the names", e);
        }
        if (entries.stream().filter(found -> !found.isEmpty()).count() < FEWEST_KNOWN * names.size()) {
            throw new InputException("UniProt knows almost none of the network's names, such as "
                    + InputException.quote(names.get(entries.indexOf(List.of()))) + ", in taxon " + organism.taxon()
                    + ". Check " + Setting.ORGANISM
                    + "; names may be like TP53, YAL001C, P04637, ENSG00000141510 or 7157");
        }
        List<Choice> choices = inParallel(
                names.size(), progress, i -> choice(names.get(i), identifiers.get(i), entries.get(i), uniprot));
        report(choices, notes);
        return choices;
    }

    /** Returns the network with UniProt's names for its proteins, after any that it has. */
    public Network named(Network network, Progress progress, Consumer<String> notes) {
        Names names = network.names();
        List<Identifier> identifiers = names.list().stream().map(Identifier::of).toList();
        List<Names.Aliases> found;
        try {
            found = NameMapping.aliases(identifiers, organism, new UniProt(cache, organism, progress));
        } catch (InputException e) {
            if (cache.isOnline()) {
                throw stopped("could not map the names", e);
            }
            notes.accept("The cache does not have every protein's names, so UniProt's are left out.");
            return network;
        }
        return network.withAliases(IntStream.range(0, names.size())
                .mapToObj(p -> names.aliases().get(p).and(found.get(p)))
                .toList());
    }

    private Choice choice(String name, Identifier identifier, List<Entry> entries, UniProt uniprot) {
        if (entries.size() != 1) {
            return new Choice(name, entries.stream().map(Entry::accession).toList(), null);
        }
        Entry canonical = entries.get(0);
        synchronized (turns.computeIfAbsent(canonical.accession(), accession -> new Object())) {
            try {
                Optional<Entry> entry = identifier.isoform().isEmpty()
                        ? Optional.of(canonical)
                        : uniprot.isoform(canonical, identifier.isoform());
                return entry.map(found -> new Choice(name, find(found)))
                        .orElseGet(() -> new Choice(name, List.of(), null));
            } catch (InputException e) {
                throw stopped("could not fetch " + InputException.quote(name), e);
            }
        }
    }

    private Finding find(Entry entry) {
        Optional<Finding> structure =
                switch (preference) {
                    case EXPERIMENTAL -> rcsb.find(entry).or(() -> alphaFold.find(entry));
                    case PREDICTED -> alphaFold.find(entry).or(() -> rcsb.find(entry));
                };
        return structure.orElseGet(() -> Finding.sequence(entry));
    }

    private static List<Choice> inParallel(int count, Progress progress, IntFunction<Choice> task) {
        String stage = "Fetching structures";
        Thread caller = Thread.currentThread();
        AtomicInteger finished = new AtomicInteger();
        progress.step(stage, 0, count);
        try (Workers workers = new Workers(CONNECTIONS)) {
            List<Choice> choices = workers.map(count, i -> {
                Choice choice = task.apply(i);
                int done = finished.incrementAndGet();
                if (done < count && Thread.currentThread().equals(caller)) {
                    progress.step(stage, done, count);
                }
                return choice;
            });
            progress.step(stage, count, count);
            return choices;
        }
    }

    private InputException stopped(String what, InputException cause) {
        String advice = cache.isOnline() ? ". Run the command again to go on from here" : "";
        return new InputException(what + ": " + cause.getMessage() + advice, cause);
    }

    private static void report(List<Choice> choices, Consumer<String> notes) {
        List<String> ambiguous = names(choices, Choice.Kind.AMBIGUOUS);
        List<String> unmatched = names(choices, Choice.Kind.UNMATCHED);
        notes.accept("Of " + choices.size() + " proteins: "
                + names(choices, Choice.Kind.EXPERIMENTAL).size() + " experimental, "
                + names(choices, Choice.Kind.PREDICTED).size() + " predicted, "
                + names(choices, Choice.Kind.SEQUENCE).size() + " sequence only, "
                + ambiguous.size() + " ambiguous, " + unmatched.size() + " unmatched");
        if (!ambiguous.isEmpty()) {
            notes.accept("Ambiguous in UniProt: " + Examples.of(ambiguous));
        }
        if (!unmatched.isEmpty()) {
            notes.accept("Not in UniProt: " + Examples.of(unmatched));
        }
    }

    private static List<String> names(List<Choice> choices, Choice.Kind kind) {
        return choices.stream()
                .filter(choice -> choice.kind() == kind)
                .map(Choice::name)
                .toList();
    }
}
