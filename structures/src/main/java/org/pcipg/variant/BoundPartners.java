package org.pcipg.variant;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BinaryOperator;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.contacts.ContactMap.PairModel;
import org.pcipg.contacts.outputs.Bound;
import org.pcipg.contacts.outputs.Confidence;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;
import org.pcipg.model.sites.BindingLoss;
import org.pcipg.model.sites.Contacts;
import org.pcipg.model.sites.Substitution;
import org.pcipg.network.Names;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Structure;
import org.pcipg.protein.structure.AminoAcids;
import org.pcipg.protein.structure.SameProtein;
import org.pcipg.run.Prediction;
import org.pcipg.variant.Impact.Binding;
import org.pcipg.variant.Impact.Verdict;

/** What a mutation does to each interface that bound structures show of its protein. */
final class BoundPartners {

    /** In kcal/mol, which is a fivefold weaker binding. */
    private static final double WEAKER = 1;

    private static final Comparator<Binding> WORST_FIRST = Comparator.comparing(Binding::verdict)
            .thenComparingDouble(one -> -one.loss())
            .thenComparingInt(one -> -requireNonNull(one.interfaceResidues()));

    private final String protein;
    private final Alleles alleles;
    private final @Nullable Prediction run;
    private final BindingLoss model = BindingLoss.shipped();
    private final List<Binding> bindings = new ArrayList<>();
    private final Map<Integer, Set<String>> touching = new HashMap<>();
    private final Set<String> doubtful = new TreeSet<>();
    private final List<Source> sources = new ArrayList<>();

    BoundPartners(String protein, Alleles alleles, List<Path> paths, @Nullable Prediction run) {
        this.protein = protein;
        this.alleles = alleles;
        this.run = run;
        List<Bound> given = Bound.read(
                paths,
                structure -> structure.chains().size() > 1
                        && structure.chains().stream()
                                .anyMatch(chain -> places(chain).isPresent()));
        if (given.isEmpty() && !paths.isEmpty()) {
            throw new InputException(paths.get(0) + ": has no structure with the sequence of "
                    + InputException.quote(protein) + " beside another chain");
        }
        given.forEach(this::add);
        if (run != null) {
            run.grounds().contacts().modelsOf(run.find(protein)).stream()
                    .filter(model -> places(model.own()).isPresent() && !sources.contains(model.file()))
                    .toList()
                    .forEach(model -> add(
                            model.structure(),
                            List.of(protein, run.network().names().get(model.second())),
                            (a, b) -> model.iptm()));
        }
        Structure own = alleles.file();
        if (own != null
                && sources.stream()
                        .noneMatch(source -> source.sha256().equals(own.source().sha256()))) {
            add(new Bound(own, null));
        }
    }

    /** Returns each wild-type residue's place in a chain, or -1, if the chain is the same protein. */
    private Optional<int[]> places(Chain chain) {
        String sequence = alleles.whole().sequence();
        return chain.sequence().equals(sequence)
                ? Optional.of(IntStream.range(0, sequence.length()).toArray())
                : SameProtein.find(sequence, List.of(chain.sequence())).map(SameProtein.Match::map);
    }

    private void add(Bound bound) {
        add(bound.structure(), names(bound.structure()), bound::iptm);
    }

    /** Each copy of the protein is set against all copies of a partner, and the worst case stands. */
    private void add(Structure structure, List<String> names, ToDoubleBiFunction<Integer, Integer> scores) {
        sources.add(structure.source());
        List<Chain> chains = structure.chains();
        List<Optional<int[]>> maps = chains.stream().map(this::places).toList();

        Map<String, Binding> worst = new LinkedHashMap<>();
        for (int c = 0; c < chains.size(); c++) {
            int own = c;
            maps.get(c)
                    .ifPresent(map -> IntStream.range(0, chains.size())
                            .filter(other -> other != own)
                            .boxed()
                            .collect(Collectors.groupingBy(names::get, LinkedHashMap::new, Collectors.toList()))
                            .forEach((name, copies) -> judge(structure, scores, own, map, name, copies)
                                    .ifPresent(
                                            binding -> worst.merge(name, binding, BinaryOperator.minBy(WORST_FIRST)))));
        }
        bindings.addAll(worst.values());
    }

    /** A chain goes by the run's name for it, or else its file's, or else the id of its first copy. */
    private List<String> names(Structure structure) {
        List<Chain> chains = structure.chains();
        List<String> names = new ArrayList<>();
        for (int c = 0; c < chains.size(); c++) {
            Chain chain = chains.get(c);
            List<String> references = references(structure, chain);
            List<String> earlier =
                    chains.subList(0, c).stream().map(Chain::sequence).toList();
            names.add(places(chain)
                    .map(map -> protein)
                    .or(() -> inRun(chain, references))
                    .or(() -> references.stream().max(Comparator.comparing(name -> name.contains("_"))))
                    .or(() -> SameProtein.find(chain.sequence(), earlier).map(match -> names.get(match.index())))
                    .orElse("chain:" + chain.id()));
        }
        return names;
    }

    /** Old entries give one name to different proteins, as 1WCM calls both Rpb6 and Rpb7 RPB6_YEAST. Such names go. */
    private static List<String> references(Structure structure, Chain chain) {
        List<String> own = structure.references().getOrDefault(chain.id(), List.of());
        return own.stream()
                .filter(name -> structure.references().values().stream()
                        .noneMatch(other -> other.contains(name) && !other.containsAll(own) && !own.containsAll(other)))
                .toList();
    }

    private Optional<String> inRun(Chain chain, List<String> references) {
        if (run == null) {
            return Optional.empty();
        }
        Names names = run.network().names();
        List<String> sequences =
                run.chains().list().stream().map(Chain::sequence).toList();
        return references.stream()
                .flatMap(name -> Stream.of(name, name.replaceFirst("_.*", "")))
                .map(names::find)
                .filter(number -> number >= 0)
                .findFirst()
                .or(() -> SameProtein.find(chain.sequence(), sequences).map(SameProtein.Match::index))
                .map(names::get);
    }

    private Optional<Binding> judge(
            Structure structure,
            ToDoubleBiFunction<Integer, Integer> scores,
            int own,
            int[] map,
            String name,
            List<Integer> copies) {
        Chain chain = structure.chains().get(own);
        List<Chain> partners = copies.stream().map(structure.chains()::get).toList();
        boolean[] contacts = Contacts.of(chain, partners);
        int[] face = IntStream.range(0, map.length)
                .filter(i -> map[i] >= 0 && contacts[map[i]])
                .toArray();
        if (face.length < PairModel.LEAST_INTERFACE) {
            return Optional.empty();
        }
        double iptm = copies.stream()
                .mapToDouble(other -> scores.applyAsDouble(own, other))
                .max()
                .orElseThrow();
        if (iptm < Confidence.FAILED) {
            doubtful.add(name);
            return Optional.empty();
        }
        Arrays.stream(face)
                .forEach(i ->
                        touching.computeIfAbsent(i, place -> new TreeSet<>()).add(name));
        int hit = (int) Arrays.stream(face).filter(alleles::changes).count();
        int removed = (int) Arrays.stream(face).filter(alleles::removes).count();
        int[] changed = IntStream.range(0, map.length).filter(alleles::changes).toArray();
        boolean lost = 2 * removed >= face.length;
        double loss = lost
                ? Double.NaN
                : Arrays.stream(changed)
                        .filter(i -> map[i] >= 0 && (contacts[map[i]] || !alleles.removes(i)))
                        .mapToDouble(i ->
                                loss(chain, partners, map[i], alleles.letters().charAt(i)))
                        .sum();
        Verdict verdict =
                lost ? Verdict.LOST : loss >= WEAKER ? Verdict.WEAKENED : hit > 0 ? Verdict.AT_RISK : Verdict.NOT_HIT;
        int unresolved = (int) Arrays.stream(changed).filter(i -> map[i] < 0).count();
        return Optional.of(new Binding(
                protein,
                name,
                verdict,
                loss,
                face.length,
                hit - removed,
                removed,
                unresolved,
                structure.source().name(),
                iptm));
    }

    /** A residue that is removed, or becomes no standard one, counts as one that loses its side chain. */
    private double loss(Chain chain, List<Chain> partners, int place, char letter) {
        char bare = chain.sequence().charAt(place) == 'A' ? 'G' : 'A';
        return model.of(
                new Substitution(chain, partners, place, AminoAcids.LETTERS.indexOf(letter) < 0 ? bare : letter));
    }

    List<Binding> bindings() {
        return bindings.stream().sorted(WORST_FIRST).toList();
    }

    List<String> touching(int place) {
        return List.copyOf(touching.getOrDefault(place, Set.of()));
    }

    List<String> doubtful() {
        return doubtful.stream()
                .filter(name -> bindings.stream().noneMatch(one -> one.partner().equals(name)))
                .toList();
    }

    List<Source> sources() {
        return sources;
    }
}
