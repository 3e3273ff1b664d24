package org.pcipg.network.pairs;

import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * A number for each label. A {@code HashMap} scatters four objects for each, and in a large table waiting for those takes
 * longer than all the parsing. Here a look-up reads two short arrays.
 */
final class LabelIndex {
    private static final int HEADER = 3;

    /** Drawn afresh, so that no list of labels can be made to collide. Nothing else depends on it. */
    private final long factor = new SplittableRandom().nextLong() | 1;

    /** By hash, a place in {@link #entries}, or 0. */
    private int[] slots = new int[1024];

    /** For each label: its length, the two halves of its number, and its letters. */
    private char[] entries = new char[4096];

    private int used = 1;
    private int count;

    /** Returns the label's number, or -1. */
    int get(String label) {
        int at = slots[slot(label)];
        return at == 0 ? -1 : (entries[at + 1] << 16) | entries[at + 2];
    }

    /** Adds a label that is not there. One of over 65,535 letters is not kept. */
    void put(String label, int number) {
        if (label.length() > Character.MAX_VALUE) {
            return;
        }
        if (used + HEADER + label.length() > entries.length) {
            entries = Arrays.copyOf(entries, Math.multiplyExact(2, used + HEADER + label.length()));
        }
        slots[slot(label)] = used;
        entries[used] = (char) label.length();
        entries[used + 1] = (char) (number >>> 16);
        entries[used + 2] = (char) number;
        label.getChars(0, label.length(), entries, used + HEADER);
        used += HEADER + label.length();
        if (3 * ++count > slots.length) {
            slots = new int[2 * slots.length];
            for (int at = 1; at < used; at += HEADER + entries[at]) {
                slots[slot(new String(entries, at + HEADER, entries[at]))] = at;
            }
        }
    }

    /** Returns the slot that has a label, or the free one where it belongs. */
    private int slot(String label) {
        long hash = 0;
        for (int i = 0; i < label.length(); i++) {
            hash = (hash + label.charAt(i)) * factor;
            hash ^= hash >>> 32;
        }
        int slot = (int) hash & (slots.length - 1);
        while (slots[slot] != 0 && !holds(slots[slot], label)) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    private boolean holds(int at, String label) {
        if (entries[at] != label.length()) {
            return false;
        }
        for (int i = label.length() - 1; i >= 0; i--) {
            if (entries[at + HEADER + i] != label.charAt(i)) {
                return false;
            }
        }
        return true;
    }
}
