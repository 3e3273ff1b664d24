package org.pcipg.cli;

import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.pcipg.internal.base.io.Edits;
import picocli.CommandLine.Model.CommandSpec;

/** Guesses what a mistyped word meant. Picocli's own guess goes by the first two letters alone. */
final class Spelling {
    private Spelling() {}

    /** Returns the option or verb that is fewest edits away, if under half of the word must change or it is a start. */
    static Optional<String> closest(String typed, CommandSpec command) {
        String word = typed.replaceFirst("=.*", "").toLowerCase(Locale.ROOT);
        ToIntFunction<String> distance =
                known -> word.length() > 3 && known.startsWith(word) ? 0 : Edits.between(word, known);
        return Stream.concat(command.optionsMap().keySet().stream(), command.subcommands().keySet().stream())
                .filter(known ->
                        2 * distance.applyAsInt(known) < word.replace("-", "").length())
                .min(Comparator.comparingInt(distance));
    }
}
