package org.pcipg.cli;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.pcipg.io.files.Edits;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.TypeConversionException;

/** Reads the words that users type, and guesses what a mistyped one meant. */
final class Spelling {
    private Spelling() {}

    /** Returns the constant of that name, in which a hyphen may stand for an underscore. */
    static <E extends Enum<E>> E constant(E[] constants, String typed) {
        List<String> words = Stream.of(constants).map(one -> word(one.name())).toList();
        if (!words.contains(word(typed))) {
            throw new TypeConversionException("expected one of " + String.join(", ", words));
        }
        return constants[words.indexOf(word(typed))];
    }

    static String word(String name) {
        return name.toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Returns the option or verb that is fewest edits away, if under half of the word must change or it is a start. Picocli's own guess goes by the first two letters alone. */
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
