package org.pcipg.contacts.outputs;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.Function;

/** Finds the scores that structure predictors left in files, folders and zips. */
public final class Outputs {
    /** Ends the name of a job of unrelated proteins. */
    public static final String CONTROL = "_control";

    /** ColabFold's scores come with the aligned error of every pair of residues: 150 MB for 5,000. */
    private static final int MAX_BYTES = 1 << 30;

    private static final Comparator<Confidence> ORDER =
            Comparator.comparing(Confidence::program).thenComparingDouble(one -> -one.rank());

    private final Map<String, Confidence> best = new TreeMap<>();
    private int strangers;

    /** Reads the results of those jobs whose names the function finds a key for. */
    public Outputs(List<Path> paths, Function<String, Optional<String>> keys) {
        for (Path path : paths) {
            Found.visit(path, file -> {
                for (Predictor program : Predictor.values()) {
                    program.job(file.name())
                            .ifPresent(job ->
                                    read(file, program, keys.apply(job).or(() -> keys.apply(file.folder()))));
                }
            });
        }
    }

    private void read(Found file, Predictor program, Optional<String> key) {
        if (key.isPresent()) {
            best.merge(
                    key.get(),
                    file.read(MAX_BYTES, input -> Confidence.read(input, program)),
                    BinaryOperator.minBy(ORDER));
        } else {
            strangers++;
        }
    }

    /** The scores of each job's best model, by its key. */
    public Map<String, Confidence> best() {
        return best;
    }

    /** How many files of scores belong to other jobs. */
    public int strangers() {
        return strangers;
    }
}
