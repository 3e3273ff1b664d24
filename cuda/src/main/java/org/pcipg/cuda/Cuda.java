package org.pcipg.cuda;

import org.pcipg.internal.base.tensor.Accelerator;
import org.pcipg.internal.base.tensor.Backend;
import org.pcipg.tensor.Precision;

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
