package org.pcipg.folding;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.pcipg.contacts.outputs.Outputs;
import org.pcipg.run.Complex;

/**
 * Some chains to be folded together.
 *
 * @param sequences one for each chain, with copies next to each other
 */
public record Job(String name, List<String> sequences) {
    /** AlphaFold Server's limit. AlphaFold 3 fits about as many on a GPU of 80 GB. */
    public static final int SERVER_RESIDUES = 5000;

    private static final String PAIR = "_pair";
    private static final Pattern NAME =
            Pattern.compile("c\\d+_([0-9a-f]{8})(?:" + PAIR + ")?(" + Outputs.CONTROL + ")?");

    /** Returns a name that all four programs leave as it is. It has a digest of the chains' proteins. */
    static String name(int place, List<String> proteins, boolean pair) {
        return "c" + (place + 1) + "_" + Complex.key(proteins).substring(0, 8) + (pair ? PAIR : "");
    }

    /**
     * Finds that digest, and any mark of a control, in a name. Results are matched by this alone, so they still find their
     * complex after the list has been renumbered.
     */
    static Optional<String> key(String name) {
        return Optional.of(NAME.matcher(name.toLowerCase(Locale.ROOT)))
                .filter(Matcher::find)
                .map(found -> found.group(1) + Objects.toString(found.group(2), ""));
    }

    public int residues() {
        return sequences.stream().mapToInt(String::length).sum();
    }

    boolean suitsServer() {
        return residues() <= SERVER_RESIDUES && sequences.stream().noneMatch(sequence -> sequence.contains("X"));
    }
}
