package org.pcipg.protein.structure;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pcipg.io.InputException;

/** What the text and the binary form of CIF have in common: tables, seen a row at a time. */
final class CifTables {
    /** The current row. */
    interface Values {
        /** Returns a value. It is empty if it is unknown, does not apply, or the column is -1. */
        String text(int column);

        /** Returns an error that says where the row is. */
        InputException error(String problem);
    }

    /** Chooses the tables to read. */
    interface Visitor {
        /** Returns what takes a table's rows, or null to pass over it. The names are in lower case. */
        @Nullable
        Consumer<Values> table(String category, List<String> columns);
    }

    private CifTables() {}
}
