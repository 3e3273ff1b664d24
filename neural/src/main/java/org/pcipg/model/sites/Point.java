package org.pcipg.model.sites;

import java.nio.FloatBuffer;
import java.util.Arrays;
import org.pcipg.protein.structure.Grid;

/** A place or a direction in space. */
record Point(float x, float y, float z) {
    static final Point ZERO = new Point(0, 0, 0);
    static final float REACH = 11;

    static Point at(float[] xyz, int i) {
        return new Point(xyz[3 * i], xyz[3 * i + 1], xyz[3 * i + 2]);
    }

    /** Returns, for each point, those within {@link #REACH}, itself among them. */
    static int[][] neighbours(Point[] points) {
        FloatBuffer xyz = FloatBuffer.allocate(3 * points.length);
        Arrays.stream(points).forEach(point -> xyz.put(point.x).put(point.y).put(point.z));
        return Grid.of(xyz.array(), REACH);
    }

    Point plus(float factor, Point p) {
        return new Point(x + factor * p.x, y + factor * p.y, z + factor * p.z);
    }

    Point minus(Point p) {
        return new Point(x - p.x, y - p.y, z - p.z);
    }

    Point times(float factor) {
        return new Point(factor * x, factor * y, factor * z);
    }

    float dot(Point p) {
        return x * p.x + y * p.y + z * p.z;
    }

    Point cross(Point p) {
        return new Point(y * p.z - z * p.y, z * p.x - x * p.z, x * p.y - y * p.x);
    }

    float length() {
        return (float) Math.sqrt(dot(this));
    }

    float distance(Point p) {
        return minus(p).length();
    }

    /** Zero stays zero, and so does what differs from it only by rounding. */
    Point unit() {
        return times(1 / (length() + 0.01f));
    }
}
