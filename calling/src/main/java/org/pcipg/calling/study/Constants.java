package org.pcipg.calling.study;

/** Every number of calling that was chosen and not fitted. */
public final class Constants {
    // The study

    /** Where no column names the baits, a prey is a protein whose partners all have so many times its own pairs. */
    public static final double BAIT_RATIO = 1.5;

    /** The proteins that a cell expresses, from which the preys of a study with few baits come. */
    public static final double PROTEOME = 10_000;

    /** The strongest pairs that count, for each protein, where all pairs have a score. Interactomes have about so many. */
    public static final int PAIRS_PER_PROTEIN = 3;

    /** The mean number of partners from which a table has a background. No network of pull-downs has so many. */
    public static final int CROWDED = 60;

    /** The factor within which a table's scores must thin out as correlations do, to be taken for correlations. */
    public static final double PACE = 3;

    // The search

    /** The power of a pair's fitted chance in its weight. Below 1, a complex's weaker pairs still hold it together. */
    public static final double TRUST = 0.6;

    /** The least weight that the searches follow. Lighter pairs cost time and find nothing more. */
    public static final float LIGHTEST = 0.1f;

    /** What is added before a logarithm or a division, so that one missing pair never decides alone. */
    public static final double FLOOR = 0.05;

    /** The weight of unseen outside partners that each member of a growing set is charged, as in ClusterONE. */
    public static final double PENALTY = 4;

    /** The power of its size by which a growing set is held back, or it would swallow its neighbours. */
    public static final double SHRINKAGE = 0.3;

    /** The size at which growth stops, to save time. Larger complexes come from the tree, which has no limit. */
    public static final int LARGEST_GROWN = 60;

    /** The least expected affinity of a seed. None below it has made a list. */
    public static final double LOWEST_SEED = 0.01;

    /** The share of the smaller that two seeds may have in common. It lets two trimers share one protein. */
    public static final double SHARED_BY_SEEDS = 0.34;

    /** The share of a seed's baits that must have found an outsider before it is weighed as a member. */
    public static final double LEAST_TOUCHED = 0.15;

    /** The updates of the membership matrix. More of them change no list. */
    public static final int UPDATES = 10;

    /** The least chance at which an outsider is kept as a near miss. */
    public static final double NEAR_MISS = 0.1;

    // The list

    /** The curated complexes that a network is expected to hold for each protein, beyond those that were found. */
    public static final double REAL_PER_PROTEIN = 0.035;

    /** The lowest default cut-off. A short list would otherwise gain, in expected F1, from sets that are nearly all wrong. */
    public static final double LOWEST_CUT_OFF = 0.15;

    /** The log-odds within which a decoy's set counts as level with a real one, so that no list hangs on one decoy. */
    public static final double BLUR = 0.15;

    /** The most decoys for a network of 10,000 pairs or more. A smaller one may have as many as take the same time. */
    public static final int DECOYS = 20;

    // Evidence

    /** The members with which each protein of a set is compared, so that a large set costs no more than its size. */
    public static final int COMPARED = 12;

    /** The standard errors by which a source must agree with the network. Shuffled sources stay far below it. */
    public static final double LEAST_EXCESS = 4;

    /** The least share of a protein's best score at which another hit still counts as a homologue. */
    public static final double LEAST_HIT = 0.1;

    /** The fractions in which a protein must be seen for its profile to be half believed. */
    public static final double HALF_BELIEVED = 8;

    /** The most alike profiles that are kept for each protein. They tell how crowded its place in the elution is. */
    public static final int NEAREST = 40;

    /** The share of that crowding which is taken off a pair's likeness, or the void volume would be one great complex. */
    public static final double USUAL = 0.85;

    /** The power of the amounts that are correlated. Below 1, a protein's highest fraction does not decide alone. */
    public static final double DAMPING = 0.75;

    /** How many measured pairs a sure contact is worth, if its proteins were measured together or with one partner. */
    public static final double CONFIRMED = 2;

    // Fitting

    /** The ridge on standardised features, which keeps a fit finite where one feature separates the classes. */
    public static final double RIDGE = 1e-3;

    /** The weight of a network's small studies beside its own. More would cost whole networks what it gains them. */
    public static final double SMALL_STUDIES = 0.3;

    private Constants() {}
}
