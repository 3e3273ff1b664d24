package org.pcipg.report.page;

import java.io.ByteArrayOutputStream;
import java.util.Base64;

/** Packs a Cα trace into about four characters a residue. */
final class Backbone {
    private static final int STEPS_PER_ANGSTROM = 4;
    private static final int CARRY = 127;

    private Backbone() {}

    /** Returns the steps in x, y and z from each residue to the next, as signed bytes. A byte of ±127 adds to the next. */
    static String packed(float[] coordinates) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (int i = 0; i < coordinates.length; i++) {
            int step = i < 3 ? 0 : steps(coordinates[i]) - steps(coordinates[i - 3]);
            while (Math.abs(step) >= CARRY) {
                bytes.write(CARRY * Integer.signum(step));
                step -= CARRY * Integer.signum(step);
            }
            bytes.write(step);
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    /** No structure file holds a coordinate past 10,000 Å in earnest. */
    private static int steps(float angstroms) {
        return Math.round(STEPS_PER_ANGSTROM * Math.max(-10_000, Math.min(10_000, angstroms)));
    }
}
