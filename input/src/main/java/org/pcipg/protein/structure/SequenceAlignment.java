package org.pcipg.protein.structure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Aligns two versions of one protein's sequence, such as a structure's and a database's, by Gotoh's algorithm with free
 * end gaps. A gap costs much to open and next to nothing to extend, since a structure may leave out hundreds of
 * residues at a time. Only every 512th row of scores is kept, and the rows between are filled again on the way back, so
 * two chains of 35,000 residues need 40 MB.
 */
public final class SequenceAlignment {
    private static final int MATCH = 100;
    private static final int MISMATCH = -30;
    private static final int OPEN = -250;
    private static final int EXTEND = -1;
    private static final int NEVER = Integer.MIN_VALUE / 2;
    private static final int BLOCK = 512;

    // A cell's move: how its best score came about, and whether each kind of gap was open already.
    private static final int PAIRED = 0;
    private static final int DOWN = 1;
    private static final int ACROSS = 2;
    private static final int STILL = 2;

    /** By column, the best score, and the best of those that end by skipping a residue of {@code from}. */
    private record Row(int[] best, int[] down) {
        Row copy() {
            return new Row(best.clone(), down.clone());
        }
    }

    private final String from;
    private final char[] to;
    private final byte[][] moves;

    private SequenceAlignment(String from, String to) {
        this.from = from;
        this.to = to.toCharArray();
        moves = new byte[Math.min(BLOCK, from.length())][to.length()];
    }

    /** Returns, for each residue of {@code from}, the index of the residue of {@code to} that it is aligned with, or -1. */
    public static int[] map(String from, String to) {
        int[] map = new int[from.length()];
        int start = to.indexOf(from);
        Arrays.setAll(map, i -> start < 0 ? -1 : start + i);
        if (start < 0 && !to.isEmpty()) {
            new SequenceAlignment(from, to).trace(map);
        }
        return map;
    }

    private void trace(int[] map) {
        Row row = new Row(new int[to.length], new int[to.length]);
        Arrays.fill(row.down, NEVER);
        List<Row> kept = new ArrayList<>();
        for (int first = 0; first < map.length; first += BLOCK) {
            kept.add(row.copy());
            fill(row, first);
        }
        int block = kept.size() - 1;
        int gap = PAIRED;
        for (int i = map.length - 1, j = to.length - 1; i >= 0 && j >= 0; ) {
            if (i / BLOCK < block) {
                block--;
                fill(kept.get(block), block * BLOCK);
            }
            int cell = moves[i % BLOCK][j];
            int move = gap == PAIRED ? cell & (DOWN | ACROSS) : gap;
            gap = move & (cell >> STILL);
            if (move == PAIRED) {
                map[i] = j;
            }
            i -= move == ACROSS ? 0 : 1;
            j -= move == DOWN ? 0 : 1;
        }
    }

    /** Advances a row through the block that starts at a residue of {@code from}, and notes the moves. */
    private void fill(Row row, int first) {
        int[] best = row.best;
        int[] down = row.down;
        for (int i = first; i < Math.min(first + BLOCK, from.length()); i++) {
            char letter = from.charAt(i);
            byte[] cells = moves[i - first];
            boolean lastRow = i == from.length() - 1;
            int diagonal = 0;
            int left = 0;
            int across = NEVER;
            for (int j = 0; j < to.length; j++) {
                boolean lastColumn = j == to.length - 1;
                int openDown = best[j] + (lastColumn ? 0 : OPEN);
                int stillDown = down[j] + (lastColumn ? 0 : EXTEND);
                int openAcross = left + (lastRow ? 0 : OPEN);
                int stillAcross = across + (lastRow ? 0 : EXTEND);
                int paired = diagonal + (letter == to[j] ? MATCH : MISMATCH);
                down[j] = Math.max(openDown, stillDown);
                across = Math.max(openAcross, stillAcross);
                left = Math.max(paired, Math.max(down[j], across));
                int move = left == paired ? PAIRED : left == down[j] ? DOWN : ACROSS;
                int still = (stillDown > openDown ? DOWN : 0) | (stillAcross > openAcross ? ACROSS : 0);
                cells[j] = (byte) (move | (still << STILL));
                diagonal = best[j];
                best[j] = left;
            }
        }
    }
}
