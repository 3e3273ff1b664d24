package org.pcipg.run;

import org.jspecify.annotations.Nullable;
import org.pcipg.calling.Method;
import org.pcipg.calling.Selection;
import org.pcipg.model.Architecture;
import org.pcipg.model.Completion;
import org.pcipg.model.Training;

/**
 * Everything besides the inputs that decides a run's result.
 *
 * @param completion null if no edges are predicted
 */
public record Settings(
        Profile profile,
        long seed,
        Architecture architecture,
        Training training,
        @Nullable Completion completion,
        Method calling,
        Selection selection) {}
