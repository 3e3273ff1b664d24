package org.pcipg.view;

/** A circle on the map. Its area is in proportion to the number of proteins that it holds. */
public record Disc(double x, double y, double radius) {
    /** The least distance between the proteins in a disc. */
    private static final double SPACING = 0.75;

    static double radiusFor(int proteins) {
        return Math.sqrt(proteins + 1.0);
    }

    /** Returns x and y for each of its proteins: around the rim, and on further rings inside if there are many. */
    public double[][] seats(int proteins) {
        double[][] seats = new double[proteins][];
        int seated = 0;
        for (double ring = radius; seated < proteins; ring -= SPACING) {
            int count = Math.min(proteins - seated, (int) (2 * Math.PI * ring / SPACING));
            for (int i = 0; i < count; i++) {
                double angle = 2 * Math.PI * i / count;
                seats[seated++] = new double[] {x + ring * StrictMath.sin(angle), y - ring * StrictMath.cos(angle)};
            }
        }
        return seats;
    }
}
