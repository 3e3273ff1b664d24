package org.pcipg.model.sites;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** The surroundings of a substituted residue, on its own chain and across the interface. */
final class Pocket {
    static final int INPUTS = 39;

    // The estimate fades to nothing as the nearest side chain of a partner goes from the first distance to the second.
    private static final float NEAR = 7;
    private static final float FAR = 14;

    /** Nothing further away adds to any sum. */
    private static final float HORIZON = 30;

    private record Neighbour(Residue kind, Point centre) {}

    private final ChainTrace trace;
    private final int place;
    private final Point centre;
    private final Residue old;
    private final Residue fresh;
    private final List<Neighbour> own = new ArrayList<>();
    private final List<Neighbour> across = new ArrayList<>();

    /** To the nearest side chain of a partner, up to {@link #FAR}. */
    private final double gap;

    Pocket(Substitution change) {
        trace = new ChainTrace(change.chain());
        place = change.place();
        centre = trace.centres[place];
        old = trace.kinds[place];
        fresh = Residue.of(change.letter());
        collect(trace, place, own);
        change.partners().forEach(partner -> collect(new ChainTrace(partner), -1, across));
        gap = across.stream().mapToDouble(n -> n.centre.distance(centre)).reduce(FAR, Math::min);
    }

    private void collect(ChainTrace from, int except, List<Neighbour> into) {
        for (int i = 0; i < from.size(); i++) {
            if (i != except && from.centres[i].distance(centre) < HORIZON) {
                into.add(new Neighbour(from.kinds[i], from.centres[i]));
            }
        }
    }

    /** From 1 at the interface to 0 far from it, or if nothing changes. */
    float relevance() {
        return old == fresh ? 0 : (float) Math.min(1, (FAR - gap) / (FAR - NEAR));
    }

    double contacts() {
        return sum(across, centre, 6, kind -> kind.volume);
    }

    float[] inputs() {
        DoubleStream.Builder row = DoubleStream.builder();
        addPacking(row);
        addChemistry(row);
        return Layers.floats(row.build());
    }

    /** How buried the side chain is, by each side and by both, and how central to the interface. */
    private void addPacking(DoubleStream.Builder row) {
        for (List<Neighbour> side : List.of(own, across)) {
            for (double width : new double[] {4, 6, 10}) {
                row.add(Math.sqrt(sum(side, centre, width, kind -> kind.volume)));
            }
            row.add(sum(side, centre, 6, kind -> kind.aromatic() ? 1 : 0));
        }
        List<Neighbour> both = Stream.concat(own.stream(), across.stream()).toList();
        row.add(sum(both, centre, 10, kind -> kind.volume));
        row.add(offset(both).length());
        row.add(offset(across).unit().dot(trace.directions[place]));
        row.add(gap);
        double core = 0;
        double size = 0;
        for (Neighbour neighbour : own) {
            double touch = Math.min(1, sum(across, neighbour.centre, 5, kind -> kind.volume));
            core += touch * bell(neighbour.centre, centre, 8);
            size += touch;
        }
        row.add(Math.sqrt(core)).add(Math.sqrt(size));
        Point alpha = trace.alphas[place];
        row.add(trace.along(place, -2).distance(trace.along(place, 2)));
        row.add(trace.directions[place].dot(trace.along(place, -2).minus(alpha)));
        row.add(trace.directions[place].dot(trace.along(place, 2).minus(alpha)));
    }

    /** The two amino acids, and what the change does to the contacts and the charges nearby. */
    private void addChemistry(DoubleStream.Builder row) {
        Point tip = trace.alphas[place].plus(4.5f, trace.directions[place]);
        double potential = sum(across, tip, 7, kind -> kind.charge);
        for (Residue kind : List.of(old, fresh)) {
            row.add(kind.volume).add(kind.hydropathy).add(kind.charge).add(Math.abs(kind.charge));
            row.add(kind.aromatic() ? 1 : 0).add(kind == Residue.G ? 1 : 0).add(kind == Residue.P ? 1 : 0);
            row.add(kind.charge * potential);
        }
        for (List<Neighbour> side : List.of(own, across)) {
            row.add(old.charge * sum(side, tip, 5, kind -> kind.charge));
        }
        double contacts = Math.sqrt(contacts());
        row.add(contacts * old.volume);
        row.add(contacts * Math.max(0, old.volume - fresh.volume));
        row.add(contacts * Math.max(0, fresh.volume - old.volume));
        row.add(contacts * (old.hydropathy - fresh.hydropathy));
    }

    /** From the side chain to the centre of those around it. */
    private Point offset(List<Neighbour> side) {
        Point sum = Point.ZERO;
        float total = 1e-3f;
        for (Neighbour neighbour : side) {
            float weight = (float) bell(neighbour.centre, centre, 8);
            sum = sum.plus(weight, neighbour.centre.minus(centre));
            total += weight;
        }
        return sum.times(1 / total);
    }

    /** Adds up a property of the side chains around a point. */
    private static double sum(List<Neighbour> side, Point at, double width, ToDoubleFunction<Residue> property) {
        double sum = 0;
        for (Neighbour neighbour : side) {
            sum += property.applyAsDouble(neighbour.kind) * bell(neighbour.centre, at, width);
        }
        return sum;
    }

    private static double bell(Point a, Point b, double width) {
        double d = a.distance(b) / width;
        return d < 3 ? StrictMath.exp(-d * d) : 0;
    }
}
