package org.pcipg.run;

import org.pcipg.model.Architecture;
import org.pcipg.model.Training;

/** A way to put the parts together. */
@SuppressWarnings("ImmutableEnumChecker") // its fields are records of primitives
public enum Profile {
    /** The most accurate list that we can make, in seconds. */
    DEFAULT(
            new Architecture(32, 64, 1, 64, true),
            new Training(100, Training.Schedule.ONE_CYCLE, 0.01, 1e-4, 0.2, 0.3, 128, 16)),

    /** The method as published. */
    PAPER(
            new Architecture(128, 512, 4, 2000, false),
            new Training(2000, Training.Schedule.STAIRS, 0.001, 0.01, 0.5, 0, Training.ALL, 1));

    private final Architecture architecture;
    private final Training training;

    Profile(Architecture architecture, Training training) {
        this.architecture = architecture;
        this.training = training;
    }

    public Architecture architecture() {
        return architecture;
    }

    public Training training() {
        return training;
    }
}
