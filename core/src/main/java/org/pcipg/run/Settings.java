package org.pcipg.run;

import org.pcipg.model.Architecture;
import org.pcipg.model.Training;

/** Everything besides the inputs that decides a run's result. */
public record Settings(Profile profile, long seed, Architecture architecture, Training training) {}
