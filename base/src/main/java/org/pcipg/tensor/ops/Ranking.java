package org.pcipg.tensor.ops;

import java.util.Arrays;

/** Picks the largest of many floats. */
public final class Ranking {
    private Ranking() {}

    /** Returns the places of the {@code count} largest values, ascending. A tie goes to the earlier place. */
    public static int[] top(float[] values, int count) {
        int[] keys = new int[values.length];
        for (int i = 0; i < keys.length; i++) {
            int bits = Float.floatToIntBits(values[i] + 0f); // adding zero makes -0 equal to 0
            keys[i] = bits ^ (bits >> 31 | Integer.MIN_VALUE); // unsigned order is now numeric order
        }
        // A radix select, a byte at a time, finds the last key to be taken in linear time whatever the input.
        int cut = 0;
        int ties = count;
        int[] rivals = keys.clone();
        int rivalCount = keys.length;
        int[] histogram = new int[256];
        for (int shift = 24; shift >= 0; shift -= 8) {
            Arrays.fill(histogram, 0);
            for (int i = 0; i < rivalCount; i++) {
                histogram[rivals[i] >>> shift & 255]++;
            }
            int digit = 255;
            for (; histogram[digit] < ties; digit--) {
                ties -= histogram[digit];
            }
            cut |= digit << shift;
            int left = 0;
            for (int i = 0; i < rivalCount; i++) {
                rivals[left] = rivals[i];
                left += (rivals[i] >>> shift & 255) == digit ? 1 : 0;
            }
            rivalCount = left;
        }
        int[] top = new int[count];
        for (int i = 0, taken = 0; taken < count; i++) {
            top[taken] = i;
            if (keys[i] == cut) {
                taken += ties-- > 0 ? 1 : 0;
            } else {
                taken += (int) ((Integer.toUnsignedLong(cut) - Integer.toUnsignedLong(keys[i])) >>> 63);
            }
        }
        return top;
    }
}
