package org.pcipg.cuda;

import org.pcipg.tensor.Precision;
import org.pcipg.tensor.ops.Accelerator;
import org.pcipg.tensor.ops.Backend;

/** The way into this module. */
public final class Cuda implements Accelerator {
    @Override
    public String cardName() {
        return new Card().name();
    }

    @Override
    public Backend open(Precision precision) {
        return new CudaTape(new Context(new Card()), precision);
    }
}
