package org.pcipg.run;

import org.pcipg.calling.Method;
import org.pcipg.model.Architecture;
import org.pcipg.model.Processor;
import org.pcipg.model.Training;

/** A way to put the parts together. */
@SuppressWarnings("ImmutableEnumChecker") // its fields are records of primitives
public enum Profile {
    /** The most accurate list that we can make, in seconds. */
    DEFAULT(
            new Architecture(32, 64, 1, 64),
            new Training(60, Training.Schedule.ONE_CYCLE, 0.02, 1e-4, 0.2, 0.3, 128, 16, Processor.CPU),
            Method.COHESION),

    /** The method as published. */
    PAPER(
            new Architecture(128, 512, 4, 2000),
            new Training(2000, Training.Schedule.STAIRS, 0.001, 0.01, 0.5, 0, Training.ALL, 1, Processor.CPU),
            Method.TOP_Q);

    private final Architecture architecture;
    private final Training training;
    private final Method calling;

    Profile(Architecture architecture, Training training, Method calling) {
        this.calling = calling;
        this.architecture = architecture;
        this.training = training;
    }

    public Architecture architecture() {
        return architecture;
    }

    public Training training() {
        return training;
    }

    public Method calling() {
        return calling;
    }
}
