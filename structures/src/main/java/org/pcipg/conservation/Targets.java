package org.pcipg.conservation;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.pcipg.conservation.targets.ChosenChains;
import org.pcipg.run.Complex;
import org.pcipg.run.Prediction;

/** The chains that an analysis of residues is about: a run's proteins, or those of any structure file. */
public interface Targets {
    /** Every protein of a run. */
    static Targets all(Prediction run) {
        return ChosenChains.of(run, IntStream.range(0, run.network().size()), false);
    }

    /** Some proteins of a run, such as a pair. */
    static Targets proteins(Prediction run, List<String> names) {
        int[] proteins = names.stream().mapToInt(run::find).distinct().toArray();
        return ChosenChains.of(run, IntStream.of(proteins), proteins.length > 2);
    }

    /** The members of a listed complex, such as {@code C3}. */
    static Targets complex(Prediction run, String id) {
        int[] members = run.sets().get(Complex.place(id, run.sets().size()));
        return ChosenChains.of(run, IntStream.of(members), members.length > 2);
    }

    /** Every chain of a file, with a run's model where that is needed. */
    static Targets structure(Prediction run, Path path) {
        return ChosenChains.of(run, path);
    }

    /** Every chain of a file, with no run. */
    static Targets structure(Path path) {
        return ChosenChains.of(null, path);
    }

    /** Returns these with the key residues of the run's neural model, which is trained now if need be. There are none if the run has no chain to train on. */
    Targets withPooling();
}
