package org.pcipg.view;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Packs discs into a rounded box, each as close as it can get to those that attract it.
 *
 * <p>A new disc touches an earlier one at one of a few berths around it. Every berth knows the largest disc that still
 * fits there, so no place is ever tried and found taken. The cost is the square of the number of discs.
 */
final class DiscPacking {
    private static final int BERTHS = 24;
    private static final double MARGIN = 0.45;

    /** How much being near a partner counts, against being near the centre. */
    private static final double LOYALTY = 0.35;

    /** A point on a disc's margin, and the direction that leads away from the disc. */
    private static final class Berth {
        final double x;
        final double y;
        final double outX;
        final double outY;
        double room = Double.POSITIVE_INFINITY;

        Berth(Disc disc, double angle) {
            outX = StrictMath.cos(angle);
            outY = StrictMath.sin(angle);
            x = disc.x() + (disc.radius() + MARGIN) * outX;
            y = disc.y() + (disc.radius() + MARGIN) * outY;
        }

        /** With d from the other's centre to here, solves |d + r out| = r + R for r. */
        void makeWayFor(Disc other) {
            double dx = x - other.x();
            double dy = y - other.y();
            double reach = other.radius() + MARGIN;
            double facing = reach - dx * outX - dy * outY;
            if (facing > 0) {
                room = Math.min(room, (dx * dx + dy * dy - reach * reach) / (2 * facing));
            }
        }

        Disc moor(double radius) {
            return new Disc(x + (radius + MARGIN) * outX, y + (radius + MARGIN) * outY, radius);
        }
    }

    private final List<Disc> placed = new ArrayList<>();
    private final List<Berth> berths = new ArrayList<>();

    private final double widthToHeight;

    /** A berth with less room than this is of no use. */
    private final double leastRoom;

    DiscPacking(double widthToHeight, double leastRadius) {
        leastRoom = leastRadius + MARGIN;
        this.widthToHeight = widthToHeight;
    }

    /** Places one more disc, near the centre and near its partner if it has one. */
    Disc add(double radius, @Nullable Disc partner) {
        Disc best = new Disc(0, 0, radius);
        double lowest = Double.POSITIVE_INFINITY;
        for (Berth berth : berths) {
            if (berth.room >= radius + MARGIN) {
                Disc disc = berth.moor(radius);
                double cost = cost(disc, partner);
                if (cost < lowest) {
                    lowest = cost;
                    best = disc;
                }
            }
        }
        occupy(best);
        return best;
    }

    /** The distance from the centre is the 8-norm, whose contours are rounded boxes. */
    private double cost(Disc disc, @Nullable Disc partner) {
        double x = (Math.abs(disc.x()) + disc.radius()) / widthToHeight;
        double y = Math.abs(disc.y()) + disc.radius();
        double x4 = x * x * x * x;
        double y4 = y * y * y * y;
        double cost = Math.sqrt(Math.sqrt(Math.sqrt(x4 * x4 + y4 * y4)));
        if (partner == null) {
            return cost;
        }
        double dx = disc.x() - partner.x();
        double dy = disc.y() - partner.y();
        return cost + LOYALTY * Math.sqrt(dx * dx + dy * dy);
    }

    private void occupy(Disc disc) {
        berths.forEach(berth -> berth.makeWayFor(disc));
        berths.removeIf(berth -> berth.room < leastRoom);
        for (int i = 0; i < BERTHS; i++) {
            Berth berth = new Berth(disc, 2 * Math.PI * i / BERTHS);
            for (int other = placed.size() - 1; other >= 0 && berth.room >= leastRoom; other--) {
                berth.makeWayFor(placed.get(other));
            }
            if (berth.room >= leastRoom) {
                berths.add(berth);
            }
        }

        placed.add(disc);
    }
}
