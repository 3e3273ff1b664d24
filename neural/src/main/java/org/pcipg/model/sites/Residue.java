package org.pcipg.model.sites;

import org.pcipg.protein.Descriptors;

/** The kinds of residue, in the order of {@link Descriptors#kind}. */
enum Residue {
    A(1.5, 89, 1.8, 0),
    C(1.9, 109, 2.5, 0),
    D(2.2, 111, -3.5, -1),
    E(2.9, 138, -3.5, -1),
    F(2.6, 190, 2.8, 0),
    G(0, 60, -0.4, 0),
    H(2.4, 153, -3.2, 0),
    I(2.2, 167, 4.5, 0),
    K(3.3, 169, -3.9, 1),
    L(2.4, 167, 3.8, 0),
    M(2.7, 163, 1.9, 0),
    N(2.2, 114, -3.5, 0),
    P(1.5, 113, -1.6, 0),
    Q(2.9, 144, -3.5, 0),
    R(3.7, 173, -4.5, 1),
    S(1.7, 89, -0.8, 0),
    T(1.9, 116, -0.7, 0),
    V(1.9, 140, 4.2, 0),
    W(2.8, 228, -0.9, 0),
    Y(2.8, 194, -1.3, 0),
    OTHER(2.2, 140, 0, 0);

    private static final Residue[] ALL = values();

    /** From the Cα to the side chain's centre in ångströms, on average over its rotamers. */
    final float reach;

    /** Zamyatnin's (1972), as a multiple of a typical residue's. */
    final float volume;

    /** Kyte and Doolittle's (1982), scaled to lie between -1 and 1. */
    final float hydropathy;

    final int charge;

    Residue(double reach, double volume, double hydropathy, int charge) {
        this.reach = (float) reach;
        this.volume = (float) (volume / 140);
        this.hydropathy = (float) (hydropathy / 4.5);
        this.charge = charge;
    }

    static Residue of(char letter) {
        return ALL[Descriptors.kind(letter)];
    }

    boolean aromatic() {
        return this == F || this == W || this == Y || this == H;
    }
}
