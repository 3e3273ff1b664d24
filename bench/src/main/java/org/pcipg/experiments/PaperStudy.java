package org.pcipg.experiments;

import java.util.List;
import java.util.function.Consumer;

/** One of the paper's studies. */
@SuppressWarnings("ImmutableEnumChecker") // its fields are functions and unchangeable lists
public enum PaperStudy {
    /** Both profiles under both protocols, beside rivals (figure 3, tables 2 and 9). */
    ACCURACY(Conditions::accuracy, Data.ALL, List.of("matched_f1", "f1", "mmr", "candidates", "predicted")),

    /** Other layers, descriptors and losses (figure 5, table 5). */
    ABLATION(
            Conditions::ablation,
            Data.YEAST,
            List.of("matched_f1", "top_q_f1", "edge_precision", "seconds", "megabytes")),

    /** Ways to add edges (table 3, figure 6). */
    COMPLETION(
            Conditions::completion,
            Data.HUMAN,
            List.of("matched_f1", "top_q_f1", "added_in_complex", "go_bp", "go_mf", "go_cc")),

    /** Edges added or removed at random (table 7, figure 15). */
    ROBUSTNESS(Conditions::robustness, Data.YEAST, List.of("matched_f1", "precision", "recall")),

    /** One folder of structures against others, against itself shuffled, and against none (table 6). */
    STRUCTURES(Conditions::structures, Data.YEAST, List.of("matched_f1", "top_q_f1", "edge_precision"));

    final Consumer<Conditions> trials;

    /** Those that the paper ran it on. */
    final List<String> networks;

    /** The measures to plot. */
    final List<String> plotted;

    PaperStudy(Consumer<Conditions> trials, List<String> networks, List<String> plotted) {
        this.trials = trials;
        this.networks = networks;
        this.plotted = plotted;
    }
}
