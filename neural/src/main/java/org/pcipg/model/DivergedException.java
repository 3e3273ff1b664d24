package org.pcipg.model;

import org.pcipg.io.files.Setting;
import org.pcipg.tensor.Precision;

/** The loss stopped being a finite number. */
public final class DivergedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public DivergedException(int step, Processor processor) {
        super("training diverged at step " + (step + 1)
                + ": the loss is no longer finite. Look for strengths very close to 0, or try another " + Setting.SEED
                + (processor.precision() == Precision.FP16 ? " or " + Setting.PRECISION + " fp32" : ""));
    }
}
