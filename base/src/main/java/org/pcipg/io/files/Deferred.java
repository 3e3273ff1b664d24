package org.pcipg.io.files;

import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** A number in a row that is worked out only when it is read, and compares as that number. See {@link Field}. */
public record Deferred(DoubleSupplier work) implements DoubleSupplier {
    @Override
    public double getAsDouble() {
        return work.getAsDouble();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Deferred number && Double.compare(getAsDouble(), number.getAsDouble()) == 0;
    }

    @Override
    public int hashCode() {
        return Double.hashCode(getAsDouble());
    }

    @Override
    public String toString() {
        return String.valueOf(getAsDouble());
    }
}
