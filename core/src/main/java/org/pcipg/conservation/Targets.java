package org.pcipg.conservation;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pcipg.internal.base.io.Setting;
import org.pcipg.internal.input.structure.AtomFile;
import org.pcipg.internal.run.Target;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;
import org.pcipg.model.KeyResidues;
import org.pcipg.network.Names;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Structure;
import org.pcipg.run.Complex;
import org.pcipg.run.Prediction;

/**
 * The chains that an analysis of residues is about: a run's proteins, or those of any structure file.
 *
 * @param assembly whether they are one complex of more than two chains
 * @param file where they came from, if not from the run
 */
public record Targets(
        List<Target> list, boolean assembly, @Nullable AtomFile file) {
    /** How to get chains, for a message that says that there are none. */
    public static final String SUPPLY = "Predict again with " + Setting.STRUCTURES + " or " + Setting.ORGANISM;

    private static final int LONGEST_STEM = 100;

    public Targets {
        list = List.copyOf(list);
    }

    /** Every protein of a run. */
    public static Targets all(Prediction run) {
        return of(run, IntStream.range(0, run.network().size()), false);
    }

    /** Some proteins of a run, such as a pair. */
    public static Targets proteins(Prediction run, List<String> names) {
        int[] proteins =
                names.stream().mapToInt(name -> find(run, name)).distinct().toArray();
        return of(run, Arrays.stream(proteins), proteins.length > 2);
    }

    /** The members of a listed complex, such as {@code C3}. */
    public static Targets complex(Prediction run, String id) {
        List<int[]> sets = run.sets();
        int[] members = sets.get(Complex.place(id, sets.size()));
        return of(run, Arrays.stream(members), members.length > 2);
    }

    /** Every chain of a file. They have key residues only if the run's model was trained on some chains. */
    public static Targets structure(Prediction run, Path path) {
        AtomFile file = AtomFile.read(path);
        Structure structure = file.structure();
        boolean trained = run.chains().list().stream().anyMatch(chain -> chain.length() > 0);
        List<Target> list = new ArrayList<>();
        for (Chain chain : structure.chains()) {
            try {
                KeyResidues key = run.fit().model().keyResidues(chain);
                list.add(new Target(structure.source().name(), chain, trained ? key : KeyResidues.NONE));
            } catch (InputException e) {
                throw new InputException(path + ": " + e.getMessage(), e);
            }
        }
        return new Targets(list, list.size() > 2, file);
    }

    private static int find(Prediction run, String name) {
        int protein = run.network().names().find(name.strip());
        if (protein < 0) {
            throw new InputException("the run has no protein " + InputException.quote(name) + ". Its names are like "
                    + InputException.quote(
                            run.network().names().get(run.network().size() / 2)));
        }
        return protein;
    }

    private static Targets of(Prediction run, IntStream proteins, boolean assembly) {
        return new Targets(
                proteins.mapToObj(p -> new Target(
                                run.network().names().get(p),
                                run.chains().list().get(p),
                                run.fit().keyResidues().get(p)))
                        .toList(),
                assembly,
                null);
    }

    /** Returns the targets that pass a test. */
    public Targets keeping(Predicate<Target> test) {
        return new Targets(list.stream().filter(test).toList(), assembly, file);
    }

    /** Returns a name that tells a target from the others: the chain is added to that of a file with several. */
    public String label(Target target) {
        boolean several = file != null && file.structure().chains().size() > 1;
        return target.protein() + (several ? "/" + target.chain().id() : "");
    }

    /** What was read besides the run. */
    public List<Source> sources() {
        return file == null ? List.of() : List.of(file.structure().source());
    }

    /** Returns a name for a file about each protein or chain, which is safe and its own on every file system. */
    public static List<String> stems(List<String> names) {
        Set<String> taken = new HashSet<>();
        List<String> stems = new ArrayList<>();
        for (String name : names) {
            String plain =
                    name.substring(0, Math.min(LONGEST_STEM, name.length())).replaceAll("^-|[^\\w-]", "_");
            String stem = plain.matches("(?i)con|prn|aux|nul|(com|lpt)\\d") ? plain + "_" : plain;
            for (int copy = 2; !taken.add(Names.fold(stem)); copy++) {
                stem = plain + "_" + copy;
            }
            stems.add(stem);
        }
        return stems;
    }
}
