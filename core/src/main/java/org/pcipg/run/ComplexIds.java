package org.pcipg.run;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.pcipg.io.InputException;

/** Reads what users call a run's complexes. */
public final class ComplexIds {
    private ComplexIds() {}

    /** Returns the place, from 0, of a complex such as {@code C3} in a list of so many. */
    public static int place(String id, int count) {
        Matcher number = Pattern.compile("(?i)C?(\\d{1,9})").matcher(id.strip());
        int place = number.matches() ? Integer.parseInt(number.group(1)) - 1 : -1;
        if (place < 0 || place >= count) {
            throw new InputException("the run has no complex " + InputException.quote(id)
                    + (count == 0 ? ", or any other" : ". Its complexes are C1 to " + Complex.id(count - 1)));
        }
        return place;
    }
}
