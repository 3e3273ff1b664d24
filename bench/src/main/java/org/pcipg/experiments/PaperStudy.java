package org.pcipg.experiments;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/** One of the paper's studies. */
@SuppressWarnings("ImmutableEnumChecker") // its fields are functions and unchangeable lists
public enum PaperStudy {
    /** Both profiles under both protocols, beside rivals (figure 3, tables 2 and 9). */
    ACCURACY(AccuracyStudy::trials, Data.ALL, List.of("matched_f1", "f1", "mmr", "candidates", "predicted")),

    /** Other layers, descriptors and losses (figure 5, table 5). */
    ABLATION(
            AblationStudy::trials,
            Data.YEAST,
            List.of("matched_f1", "top_q_f1", "edge_precision", "seconds", "megabytes")),

    /** Ways to add edges (table 3, figure 6). */
    COMPLETION(
            CompletionStudy::trials,
            Data.HUMAN,
            List.of("matched_f1", "top_q_f1", "added_in_complex", "go_bp", "go_mf", "go_cc")),

    /** Edges added or removed at random (table 7, figure 15). */
    ROBUSTNESS(RobustnessStudy::trials, Data.YEAST, List.of("matched_f1", "precision", "recall")),

    /** One folder of structures against others, against itself shuffled, and against none (table 6). */
    STRUCTURES(StructureStudy::trials, Data.YEAST, List.of("matched_f1", "top_q_f1", "edge_precision"));

    final Function<Subject, Stream<Trial>> trials;

    /** Those that the paper ran it on. */
    final List<String> networks;

    /** The measures to plot. */
    final List<String> plotted;

    PaperStudy(Function<Subject, Stream<Trial>> trials, List<String> networks, List<String> plotted) {
        this.trials = trials;
        this.networks = networks;
        this.plotted = plotted;
    }

    static String lower(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT);
    }
}
