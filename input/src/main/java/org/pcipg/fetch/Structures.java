package org.pcipg.fetch;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.io.InputException;
import org.pcipg.io.Progress;
import org.pcipg.io.files.Examples;
import org.pcipg.io.files.Setting;
import org.pcipg.network.Names;
import org.pcipg.network.Network;
import org.pcipg.parallel.Workers;

/** Chooses a structure, or failing that a sequence, for each protein of a network: section 4.3 of the paper. */
public record Structures(Cache cache, Organism organism, Preference preference) {
    /** Which kind of structure is tried first. */
    public enum Preference {
        EXPERIMENTAL,
        PREDICTED
    }

    private static final int CONNECTIONS = 4;
    private static final double FEWEST_KNOWN = 0.05;

    /** Returns a choice for each name, in order. If any service fails so does this, rather than settle for less. */
    public List<Choice> choose(List<String> names, Progress progress, Consumer<String> notes) {
        UniProt uniprot = new UniProt(cache, organism, progress);
        List<List<Entry>> entries =
                step("map the names", () -> new NameMapping(names, uniprot)).entries();
        if (entries.stream().filter(found -> !found.isEmpty()).count() < FEWEST_KNOWN * names.size()) {
            throw new InputException("UniProt knows almost none of the network's names, such as "
                    + InputException.quote(names.get(entries.indexOf(List.of()))) + ", in taxon " + organism.taxon()
                    + ". Check " + Setting.ORGANISM
                    + "; names may be like TP53, YAL001C, P04637, ENSG00000141510 or 7157");
        }
        // Names of one protein take turns, so that the second finds the first's files.
        Map<List<String>, Object> turns = new ConcurrentHashMap<>();
        List<Choice> choices = inParallel(names.size(), progress, i -> {
            String name = names.get(i);
            List<String> protein = entries.get(i).stream().map(Entry::accession).toList();
            synchronized (turns.computeIfAbsent(protein, key -> new Object())) {
                return step("fetch " + InputException.quote(name), () -> choice(name, entries.get(i), uniprot));
            }
        });
        report(choices, notes);
        return choices;
    }

    /** Returns the network with UniProt's names for its proteins, after any that it has. */
    public Network named(Network network, Progress progress, Consumer<String> notes) {
        UniProt uniprot = new UniProt(cache, organism, progress);
        Names names = network.names();
        try {
            List<Names.Aliases> found = step("map the names", () -> new NameMapping(names.list(), uniprot))
                    .aliases();
            IntFunction<Names.Aliases> both = p -> names.aliases().get(p).and(found.get(p));
            return network.withAliases(
                    IntStream.range(0, names.size()).mapToObj(both).toList());
        } catch (InputException e) {
            if (cache.isOnline()) {
                throw e;
            }
            notes.accept("The cache does not have every protein's names, so UniProt's are left out.");
            return network;
        }
    }

    private Choice choice(String name, List<Entry> entries, UniProt uniprot) {
        if (entries.size() != 1) {
            return Choice.unsettled(name, entries.stream().map(Entry::accession).toList());
        }
        String suffix = Identifier.of(name).isoform();
        return (suffix.isEmpty() ? Optional.of(entries.get(0)) : uniprot.isoform(entries.get(0), suffix))
                .map(entry -> structure(name, entry).orElseGet(() -> Choice.sequence(name, entry)))
                .orElseGet(() -> Choice.unsettled(name, List.of()));
    }

    private Optional<Choice> structure(String name, Entry entry) {
        Supplier<Optional<Choice>> measured = () -> new Rcsb(cache).find(name, entry);
        Supplier<Optional<Choice>> predicted = () -> new AlphaFold(cache).find(name, entry);
        return preference == Preference.EXPERIMENTAL
                ? measured.get().or(predicted)
                : predicted.get().or(measured);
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

    private <T> T step(String what, Supplier<T> work) {
        try {
            return work.get();
        } catch (InputException e) {
            String advice = cache.isOnline() ? ". Run the command again to go on from here" : "";
            throw new InputException("could not " + what + ": " + e.getMessage() + advice, e);
        }
    }

    private static void report(List<Choice> choices, Consumer<String> notes) {
        Function<Choice.Kind, List<String>> names = kind -> choices.stream()
                .filter(choice -> choice.kind() == kind)
                .map(Choice::name)
                .toList();
        Object[] counts =
                Stream.of(Choice.Kind.values()).map(names).map(List::size).toArray();
        notes.accept("Of " + choices.size() + " proteins: "
                + "%s experimental, %s predicted, %s sequence only, %s ambiguous, %s unmatched".formatted(counts));
        for (Choice.Kind kind : List.of(Choice.Kind.AMBIGUOUS, Choice.Kind.UNMATCHED)) {
            if (!names.apply(kind).isEmpty()) {
                notes.accept((kind == Choice.Kind.AMBIGUOUS ? "Ambiguous" : "Not") + " in UniProt: "
                        + Examples.of(names.apply(kind)));
            }
        }
    }
}
