package org.pcipg.run;

import java.util.List;

/**
 * How a predicted complex stands to the known ones.
 *
 * @param knownAs the title of the known complex, with some members if that is only a number, and after "part of" if
 *     that complex is much larger; empty for a new one
 * @param newSubunits the members that it and all related known complexes lack
 */
public record Novelty(Status status, String knownAs, List<String> newSubunits) {
    /** The three labels. */
    public enum Status {
        /** It is a known complex, and has no new subunit. */
        KNOWN,
        /** It is a known complex with new subunits. */
        EXTENDED,
        NEW
    }
}
