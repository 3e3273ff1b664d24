package org.pcipg.view;

import static org.pcipg.view.Glyphs.point;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The lines between linked discs. Each runs from rim to rim and keeps clear of the dots, so that it is not read as a pair. */
public final class Links {
    /** From the centre of a dot. Dots that stand closer than three times this leave no way between them. */
    private static final double CLEARANCE = 0.45;

    private static final double STEP = 0.2;

    /** How far a link bulges, as shares of its length, and by how many gaps its ends move along the rims. The plainest come first. */
    private static final double[] BENDS = {0.2, -0.2, 0.1, -0.1, 0.3, -0.3, 0, 0.4, -0.4, 0.5, -0.5};

    private static final int[] SHIFTS = {0, 1, -1};

    private record Curve(double[] start, double[] control, double[] end) {
        double at(double t, int axis) {
            return (1 - t) * (1 - t) * start[axis] + 2 * t * (1 - t) * control[axis] + t * t * end[axis];
        }

        boolean misses(List<double[]> dots) {
            double step = STEP / (distance(start, control) + distance(control, end));
            for (double t = 0; t <= 1; t += step) {
                double[] point = {at(t, 0), at(t, 1)};
                for (double[] dot : dots) {
                    if (distance(point, dot) < CLEARANCE) {
                        return false;
                    }
                }
            }
            return true;
        }
    }

    private Links() {}

    static Mark mark(ComplexMap map) {
        return Glyphs.line(curves(map), Glyphs.GREY, 13).with("stroke-opacity", 0.75, "class", "links");
    }

    /** Returns them as one SVG path. A link that has no clear way is left out. */
    public static String curves(ComplexMap map) {
        List<double[]> dots = new ArrayList<>();
        for (int c = 0; c < map.discs().size(); c++) {
            if (2 * Math.PI * map.discs().get(c).radius() / size(map, c) > 3 * CLEARANCE) {
                dots.addAll(List.of(map.discs().get(c).seats(size(map, c))));
            }
        }
        return map.links().stream()
                .map(link -> path(map, link[0], link[1], dots))
                .collect(Collectors.joining());
    }

    private static String path(ComplexMap map, int from, int to, List<double[]> dots) {
        for (int shift : SHIFTS) {
            for (int other : SHIFTS) {
                double[] start = gap(map, from, to, shift);
                double[] end = gap(map, to, from, other);
                double[] middle = {(start[0] + end[0]) / 2, (start[1] + end[1]) / 2};
                List<double[]> near = dots.stream()
                        .filter(dot -> distance(dot, middle) < distance(start, middle) + CLEARANCE)
                        .toList();
                for (double bend : BENDS) {
                    double[] control = {middle[0] - bend * (end[1] - start[1]), middle[1] + bend * (end[0] - start[0])};
                    if (new Curve(start, control, end).misses(near)) {
                        return "M" + point(start) + "Q" + point(control) + " " + point(end);
                    }
                }
            }
        }
        return "";
    }

    /** Returns a point on a disc's rim, midway between two dots, that faces another disc. */
    private static double[] gap(ComplexMap map, int own, int other, int shift) {
        Disc disc = map.discs().get(own);
        Disc faced = map.discs().get(other);
        double seat = 2 * Math.PI / size(map, own);
        double angle =
                seat * (Math.floor(StrictMath.atan2(faced.x() - disc.x(), disc.y() - faced.y()) / seat) + shift + 0.5);
        return new double[] {
            disc.x() + disc.radius() * StrictMath.sin(angle), disc.y() - disc.radius() * StrictMath.cos(angle)
        };
    }

    private static int size(ComplexMap map, int disc) {
        return map.complexes().get(disc).proteins().length;
    }

    private static double distance(double[] a, double[] b) {
        return Math.sqrt((a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1]));
    }
}
