package org.pcipg.tensor.ops;

import java.util.ServiceLoader;
import org.pcipg.tensor.Precision;

/** A GPU's back end, which another module provides as a service. Each call throws a {@link DeviceException} if it cannot serve. */
public interface Accelerator {
    String cardName();

    Backend open(Precision precision);

    static Accelerator find() {
        return ServiceLoader.load(Accelerator.class, Accelerator.class.getClassLoader())
                .findFirst()
                .orElseThrow(() -> new DeviceException("add the library org.pcipg:pcipg-cuda to your program"));
    }
}
