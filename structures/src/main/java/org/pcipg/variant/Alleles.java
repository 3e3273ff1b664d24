package org.pcipg.variant;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;
import org.pcipg.io.files.Examples;
import org.pcipg.io.files.Setting;
import org.pcipg.parallel.Workers;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Structure;
import org.pcipg.protein.structure.SameProtein;
import org.pcipg.protein.structure.SequenceAlignment;
import org.pcipg.run.Prediction;
import org.pcipg.surface.Target;

/**
 * Two versions of a protein that differ by a mutation, and not by which residues an experiment happened to resolve.
 *
 * @param whole the wild type with all its residues
 * @param letters what each of those becomes, or {@code -} if it is removed
 * @param description what differs, in a few words
 * @param file the structure that the wild type was read from, if it is not the run's
 */
public record Alleles(
        Chain wildType,
        Chain mutant,
        Chain whole,
        String letters,
        String description,
        @Nullable Structure file,
        List<Source> sources) {
    private static final double LEAST_IDENTITY = 0.5;

    /** Applies edits to a chain. Its other residues stay where they are. */
    public static Alleles of(Chain wildType, List<Edit> edits) {
        char[] letters = marked(wildType, edits);
        Chain mutant = part(wildType, new String(letters), kept(letters));
        return new Alleles(wildType, mutant, wildType, new String(letters), names(edits), null, List.of());
    }

    /**
     * Cuts two structures to the residues that both resolve. A deletion cannot be told from an unresolved residue, so it
     * counts only if it is among the edits, all of which the mutant must carry.
     */
    public static Alleles of(Chain wildType, Chain mutant, List<Edit> edits) {
        if (!wildType.hasStructure()) {
            throw new InputException("a mutant structure must be compared with a structure, and the run has only this"
                    + " protein's sequence. Give one with " + Setting.WILD_TYPE);
        }
        char[] letters = marked(wildType, edits);
        int[] kept = kept(letters);
        int[] aligned =
                SequenceAlignment.map(part(wildType, new String(letters), kept).sequence(), mutant.sequence());
        int[] counterparts = new int[letters.length];
        Arrays.fill(counterparts, -1);
        IntStream.range(0, kept.length).forEach(i -> counterparts[kept[i]] = aligned[i]);
        int[] shared = Arrays.stream(kept).filter(i -> counterparts[i] >= 0).toArray();
        int[] numbers = wildType.numbers();
        List<String> others = Arrays.stream(shared)
                .filter(i -> letters[i] != mutant.sequence().charAt(counterparts[i]))
                .mapToObj(i -> "" + wildType.sequence().charAt(i) + numbers[i]
                        + mutant.sequence().charAt(counterparts[i]))
                .toList();
        if (shared.length - others.size() < LEAST_IDENTITY * Math.min(kept.length, mutant.length())) {
            throw new InputException(
                    "the mutant structure is not a version of this protein: under half of it is the same");
        }
        edits.forEach(edit -> requireCarried(edit, wildType, mutant, counterparts));
        int[] compared = IntStream.range(0, letters.length)
                .filter(i -> counterparts[i] >= 0 || letters[i] == Edit.DELETED)
                .toArray();
        Arrays.stream(shared).forEach(i -> letters[i] = mutant.sequence().charAt(counterparts[i]));
        String description = (edits.isEmpty() ? "another structure" : names(edits)) + ", over " + shared.length
                + " shared residues"
                + (others.isEmpty() ? "" : ", with " + Examples.of(others) + " as well");
        Chain before = part(wildType, wildType.sequence(), compared);
        Chain after = part(
                mutant,
                mutant.sequence(),
                IntStream.of(shared).map(i -> counterparts[i]).toArray());
        return new Alleles(before, after, wildType, new String(letters), description, null, List.of());
    }

    /**
     * Reads whichever structures are given.
     *
     * @param wildType in place of the run's chain
     */
    public static Alleles read(
            Prediction run, String protein, @Nullable Path wildType, @Nullable Path mutant, List<Edit> edits) {
        int number = run.find(protein);
        Predicate<String> isItsName = name -> run.network().names().find(name) == number;
        Chain stored = run.chains().list().get(number);
        Structure file = wildType == null ? null : Structure.read(wildType);
        Chain normal = file == null ? stored : file.chainOf(isItsName, stored.sequence());
        if (normal.length() == 0) {
            throw new InputException("the run has no structure or sequence of " + InputException.quote(protein)
                    + ". Give a structure with " + Setting.WILD_TYPE + ", or predict again with " + Setting.STRUCTURES
                    + " or " + Setting.SEQUENCES);
        }
        return read(normal, file, isItsName, mutant, edits);
    }

    /**
     * Reads the same with no run.
     *
     * @param chain its name or accession in the file. It is needed only if the edits fit several different proteins there
     */
    public static Alleles read(Path wildType, @Nullable String chain, @Nullable Path mutant, List<Edit> edits) {
        Structure file = Structure.read(wildType);
        List<Chain> named = new ArrayList<>(file.chains());
        if (chain != null && named.size() > 1) {
            named.removeIf(one -> !one.id().equals(chain) && !file.refers(one, chain::equalsIgnoreCase));
        }
        List<Chain> fitting = named.stream()
                .filter(one -> edits.stream().allMatch(edit -> edit.fits(one)))
                .toList();
        List<Chain> choice = fitting.isEmpty() ? named : fitting;
        Chain longest =
                choice.stream().max(Comparator.comparingInt(Chain::length)).orElse(null);
        if (longest == null || !choice.stream().allMatch(other -> areSame(longest.sequence(), other.sequence()))) {
            String fault = fitting.isEmpty() ? "no chain has the edit's residues" : "the edit fits several proteins";
            List<String> ids = file.chains().stream().map(Chain::id).toList();
            throw new InputException(file.name() + ": " + (named.isEmpty() ? "has no such chain" : fault)
                    + ". Choose with " + Setting.CHAIN + " among " + Examples.of(ids));
        }
        return read(longest, file, name -> false, mutant, edits);
    }

    private static boolean areSame(String one, String other) {
        return one.equals(other) || SameProtein.find(one, List.of(other)).isPresent();
    }

    private static Alleles read(
            Chain normal,
            @Nullable Structure file,
            Predicate<String> isItsName,
            @Nullable Path mutant,
            List<Edit> edits) {
        if (mutant == null && edits.isEmpty()) {
            throw new InputException("a mutation is needed: give " + Setting.EDIT
                    + ", such as F508del, or a structure with " + Setting.MUTANT);
        }
        Structure other = mutant == null ? null : Structure.read(mutant);
        Alleles read =
                other == null ? of(normal, edits) : of(normal, other.chainOf(isItsName, normal.sequence()), edits);
        Stream<Source> sources = Stream.of(file, other).filter(Objects::nonNull).map(Structure::source);
        return new Alleles(read.wildType, read.mutant, normal, read.letters, read.description, file, sources.toList());
    }

    /** Returns the wild type's first tenth: a change so gross that any test should see it. */
    Chain stump() {
        IntStream tenth = IntStream.range(0, Workers.pieces(wildType.length(), 10));
        return part(wildType, wildType.sequence(), tenth.toArray());
    }

    boolean removes(int place) {
        return letters.charAt(place) == Edit.DELETED;
    }

    boolean changes(int place) {
        return letters.charAt(place) != whole.sequence().charAt(place);
    }

    private static void requireCarried(Edit edit, Chain wildType, Chain mutant, int[] counterparts) {
        int first = edit.first().in(wildType);
        int after = edit.last().in(wildType) + 1;
        int before = first == 0 ? -1 : counterparts[first - 1];
        int next = after == counterparts.length ? mutant.length() : counterparts[after];
        boolean carried =
                switch (edit.replacement()) {
                    case Edit.STOP, Edit.FRAMESHIFT -> before < 0 || before == mutant.length() - 1;
                    case Edit.DELETED -> next == before + 1 || next < 0 || (before < 0 && first > 0);
                    default ->
                        counterparts[first] >= 0 && mutant.sequence().charAt(counterparts[first]) == edit.replacement();
                };
        if (!carried) {
            throw new InputException("the mutant structure does not show " + edit);
        }
    }

    private static char[] marked(Chain chain, List<Edit> edits) {
        char[] letters = chain.sequence().toCharArray();
        edits.forEach(edit -> edit.mark(chain, letters));
        return letters;
    }

    private static int[] kept(char[] letters) {
        int[] kept = IntStream.range(0, letters.length)
                .filter(i -> letters[i] != Edit.DELETED)
                .toArray();
        if (kept.length == 0) {
            throw new InputException("the edits leave no residue");
        }
        return kept;
    }

    private static String names(List<Edit> edits) {
        return edits.stream().map(Edit::toString).collect(joining(" "));
    }

    /** Returns some residues of a chain, under the given letters. */
    private static Chain part(Chain chain, String letters, int[] places) {
        if (!chain.hasStructure()) {
            return Chain.ofSequence(at(places, letters));
        }
        int[] all = chain.numbers();
        int[] numbers = IntStream.of(places).map(i -> all[i]).toArray();
        String codes = at(places, chain.insertionCodes());
        return new Chain(chain.id(), at(places, letters), numbers, codes, Target.coordinates(chain, places));
    }

    private static String at(int[] places, String text) {
        return IntStream.of(places).mapToObj(i -> text.substring(i, i + 1)).collect(joining());
    }
}
