package org.pcipg.fetch;

import org.pcipg.io.InputException;
import org.pcipg.io.files.Setting;

/** An organism, by the NCBI taxon under which UniProt files its proteins. */
public record Organism(int taxon) {
    /** The strain S288c. STRING and others give it the number of its species, 4932. */
    public static final Organism YEAST = new Organism(559_292);

    public static final Organism HUMAN = new Organism(9606);

    /** Reads {@code yeast}, {@code human} or a taxon's number. */
    public static Organism parse(String name) {
        if (!name.matches("(?i)yeast|human|[1-9]\\d{0,8}")) {
            throw new InputException(Setting.ORGANISM + " should be yeast, human or an NCBI taxon such as 10090, not "
                    + InputException.quote(name));
        }
        return name.matches("(?i)yeast|4932")
                ? YEAST
                : name.matches("\\d+") ? new Organism(Integer.parseInt(name)) : HUMAN;
    }
}
