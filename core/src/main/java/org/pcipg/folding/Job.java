package org.pcipg.folding;

import java.util.List;
import java.util.regex.Pattern;
import org.pcipg.run.Complex;

/** One copy of each of some chains, to be folded together. */
public record Job(String name, List<String> sequences) {
    /** AlphaFold Server's limit. AlphaFold 3 fits about as many on a GPU of 80 GB. */
    public static final int SERVER_RESIDUES = 5000;

    /** Finds a job's key in the name of an output file, and then whether it is a control's. */
    static final Pattern NAME = Pattern.compile("(?i)c\\d+_([0-9a-f]{8})(_control)?");

    static final String CONTROL = "_control";

    /** Returns a name that all three programs leave as it is. */
    static String name(int place, String key) {
        return "c" + (place + 1) + "_" + key;
    }

    /** Results are matched by this alone, so they still find their complex after the list has been renumbered. */
    static String key(List<String> members) {
        return Complex.key(members).substring(0, 8);
    }

    public int residues() {
        return sequences.stream().mapToInt(String::length).sum();
    }

    boolean suitsServer() {
        return residues() <= SERVER_RESIDUES && sequences.stream().noneMatch(sequence -> sequence.contains("X"));
    }
}
