package org.pcipg.io;

import java.util.List;

/**
 * A line of a table that has something on it.
 *
 * @param cells stripped of spaces, without the empty ones at the end
 */
public record Row(long line, List<String> cells) {
    public int size() {
        return cells.size();
    }

    /** Returns a cell, which is empty if the row ends before it. */
    public String cell(int column) {
        return column < cells.size() ? cells.get(column) : "";
    }

    public boolean isComment() {
        return cell(0).startsWith("#") || cell(0).startsWith("!");
    }
}
