package org.pcipg.tensor.ops;

import org.jspecify.annotations.Nullable;
import org.pcipg.io.InputException;

/** A GPU is missing, is too small, or has failed. The message is written for the user. */
public final class DeviceException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public DeviceException(String message) {
        super(message);
    }

    public DeviceException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    public InputException explained() {
        return new InputException("cannot train on the GPU: " + getMessage(), this);
    }
}
