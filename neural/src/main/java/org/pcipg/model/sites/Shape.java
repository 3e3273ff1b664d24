package org.pcipg.model.sites;

import java.util.Arrays;
import java.util.List;
import org.pcipg.protein.structure.AminoAcids;
import org.pcipg.tensor.ops.Mixing;
import org.pcipg.tensor.ops.Tensor;

/** Measures a trace for the encoder. Nothing depends on where the chain lies or how it is turned. */
final class Shape {
    /**
     * What the encoder is told.
     *
     * @param rows {@link #INPUTS} values for each residue
     * @param means over each residue's contacts, and over its patch of the surface
     * @param surface one row, the residues' shares of the chain's surface
     */
    record View(Tensor rows, List<Mixing> means, Tensor surface) {
        /** The control: only the amino acids and their contacts. */
        View withoutShape() {
            float[] values = rows.toArray();
            for (int i = 0; i < values.length; i += INPUTS) {
                Arrays.fill(values, i + CHEMISTRY, i + INPUTS, 0);
            }
            float[] even = new float[rows.rows()];
            Arrays.fill(even, 1f / even.length);
            return new View(
                    Tensor.constant(even.length, INPUTS).set(values),
                    List.of(means.get(0), means.get(0)),
                    Tensor.constant(1, even.length).set(even));
        }
    }

    private static final int KINDS = AminoAcids.LETTERS.length();
    private static final int CHEMISTRY = KINDS + 3;

    /** The columns of the first pass. The second needs what that found out about the neighbours. */
    private static final int OWN = CHEMISTRY + 21;

    static final int INPUTS = OWN + 12;

    // Terms lighter than these are left out of the means. The first ends contacts at about 8 Å.
    private static final float FAINT_CONTACT = 0.06f;
    private static final float FAINT_PATCH = 0.08f;

    private final ChainTrace trace;
    private final int[][] neighbours;
    private final float[] rows;
    private int written;

    /** From each side chain to the centre of those around it. The surface's normal points the other way. */
    private final Point[] inward;

    private final Point[] normals;

    /** From 0 in the core to 1 for a side chain that nothing covers. */
    private final float[] exposure;

    private final Means contacts;
    private final Means patches;

    private Shape(ChainTrace trace) {
        int size = trace.size();
        this.trace = trace;
        neighbours = Point.neighbours(trace.centres);
        rows = new float[size * INPUTS];
        inward = new Point[size];
        normals = new Point[size];
        exposure = new float[size];
        int pairs = Arrays.stream(neighbours).mapToInt(list -> list.length).sum();
        contacts = new Means(size, pairs);
        patches = new Means(size, pairs);
    }

    static View of(ChainTrace trace) {
        Shape shape = new Shape(trace);
        int size = trace.size();
        float area = 0;
        for (int i = 0; i < size; i++) {
            shape.written = i * INPUTS;
            shape.chemistry(trace.kinds[i]);
            shape.backbone(i);
            shape.burial(i);
            area += shape.exposure[i];
        }
        Body body = new Body(trace.centres);
        float[] shares = new float[size];
        for (int i = 0; i < size; i++) {
            shape.written = i * INPUTS + OWN;
            shape.patch(i);
            shape.placeOn(body, i);
            shares[i] = shape.exposure[i] / area;
        }
        return new View(
                Tensor.constant(size, INPUTS).set(shape.rows),
                List.of(shape.contacts.mixing, shape.patches.mixing),
                Tensor.constant(1, size).set(shares));
    }

    private void put(float value) {
        rows[written++] = value;
    }

    private void chemistry(Residue kind) {
        if (kind != Residue.OTHER) {
            rows[written + kind.ordinal()] = 1;
        }
        written += KINDS;
        put(kind.hydropathy);
        put(kind.charge);
        put(kind.volume);
    }

    /** The secondary structure, and the nearness of a gap and of each end. */
    private void backbone(int i) {
        Point alpha = trace.alphas[i];
        for (int steps = 2; steps <= 4; steps++) {
            put(alpha.distance(trace.along(i, -steps)));
            put(alpha.distance(trace.along(i, steps)));
        }
        put(trace.directions[i].dot(trace.along(i, -2).minus(alpha)));
        put(trace.directions[i].dot(trace.along(i, 2).minus(alpha)));
        put(1f / (3 + Math.min(trace.before[i], trace.after[i])));
        put(1f / (10 + i));
        put(1f / (9 + trace.size() - i));
    }

    /** How much protein lies around the side chain, and to which side. Powers of one bell give three scales. */
    private void burial(int i) {
        Point centre = trace.centres[i];
        float wide = 0, middle = 0, close = 0, distant = 0;
        float wideX = 0, wideY = 0, wideZ = 0, middleX = 0, middleY = 0, middleZ = 0;
        for (int j : neighbours[i]) {
            Point d = trace.centres[j].minus(centre);
            float bell = bell(d);
            float cube = bell * bell * bell;
            float w = bell * trace.kinds[j].volume;
            float m = cube * w;
            wide += w;
            middle += m;
            close += cube * bell * m;
            distant += w * ((7 - Math.abs(j - i)) >>> 31); // 8 or more places along the chain, without a branch
            wideX += w * d.x();
            wideY += w * d.y();
            wideZ += w * d.z();
            middleX += m * d.x();
            middleY += m * d.y();
            middleZ += m * d.z();
            contacts.add(j, cube * bell - FAINT_CONTACT);
        }
        contacts.close(i);
        inward[i] = new Point(wideX, wideY, wideZ).times(1 / wide);
        normals[i] = inward[i].unit().times(-1);
        Point nearby = new Point(middleX, middleY, middleZ).times(1 / middle);
        float cover = (middle - trace.kinds[i].volume) / (1.9f + nearby.length() / 2);
        exposure[i] = 1 / (1 + cover * cover * cover * cover);
        put(wide);
        put(middle);
        put(close - trace.kinds[i].volume);
        put(distant);
        put(exposure[i]);
        put(inward[i].length());
        put(inward[i].dot(trace.directions[i]));
        put(nearby.length());
        put(nearby.dot(trace.directions[i]));
        put(nearby.dot(normals[i]));
    }

    /** The surface around the residue: how much faces its way, how it curves, and how buried the wider region is. */
    private void patch(int i) {
        Point normal = normals[i];
        float area = 0, height = 0, agreement = 0, x = 0, y = 0, z = 0;
        int crowding = 0;
        for (int j : neighbours[i]) {
            Point d = trace.centres[j].minus(trace.centres[i]);
            float facing = normals[j].dot(normal);
            float weight = (bell(d) + 0.2f) * exposure[j];
            area += weight;
            height += weight * d.dot(normal);
            agreement += weight * facing;
            x += d.x() + inward[j].x();
            y += d.y() + inward[j].y();
            z += d.z() + inward[j].z();
            crowding += neighbours[j].length;
            patches.add(j, weight * (facing + 0.5f) - FAINT_PATCH);
        }
        put(patches.close(i));
        put(area);
        put(height / area);
        put(agreement / area);
        put(new Point(x, y, z).length() / neighbours[i].length);
        put((float) crowding / neighbours[i].length);
    }

    private void placeOn(Body body, int i) {
        Point offset = trace.centres[i].minus(body.centre);
        Point outward = offset.unit();
        put(body.size);
        put(body.looseness);
        put(Math.min(2, offset.length() / body.radius));
        put(outward.dot(normals[i]));
        put(body.spreadAlong(normals[i]));
        put(body.spreadAlong(outward));
    }

    /** 1 at no distance, and 0 at the neighbours' reach. */
    private static float bell(Point d) {
        return 1 - d.dot(d) * (1 / (Point.REACH * Point.REACH));
    }
}
