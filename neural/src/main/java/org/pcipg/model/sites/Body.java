package org.pcipg.model.sites;

import java.util.Arrays;

/** A chain as an ellipsoid. */
final class Body {
    /** Few chains with known sites are longer, so a longer one counts as having this length. */
    private static final int LONGEST = 500;

    /** The log of the length. */
    final float size;

    /** The log of the radius over that of a globular protein as long. It is capped, for the same reason. */
    final float looseness;

    final Point centre;

    /** The radius of gyration. */
    final float radius;

    /** The rows of the covariance matrix. */
    private final Point[] moments = {Point.ZERO, Point.ZERO, Point.ZERO};

    Body(Point[] points) {
        float share = 1f / points.length;
        centre = Arrays.stream(points).reduce(Point.ZERO, (sum, point) -> sum.plus(share, point));
        for (Point point : points) {
            Point d = point.minus(centre);
            moments[0] = moments[0].plus(share * d.x(), d);
            moments[1] = moments[1].plus(share * d.y(), d);
            moments[2] = moments[2].plus(share * d.z(), d);
        }
        radius = (float) Math.sqrt(1 + moments[0].x() + moments[1].y() + moments[2].z());
        size = (float) StrictMath.log(Math.min(points.length, LONGEST));
        looseness = (float) Math.min(0.6, StrictMath.log(radius / (2.9 * StrictMath.cbrt(points.length))));
    }

    /** The share of the chain's variance that lies along a unit vector. It is small across a flat face. */
    float spreadAlong(Point u) {
        return (u.x() * moments[0].dot(u) + u.y() * moments[1].dot(u) + u.z() * moments[2].dot(u)) / (radius * radius);
    }
}
