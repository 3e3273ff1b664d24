package org.pcipg.parallel;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is worked out when it is first needed, and then only once. */
public final class Lazy<T> implements Supplier<T> {
    private Supplier<T> work;
    private volatile @Nullable T value;

    public Lazy(Supplier<T> work) {
        this.work = work;
    }

    public static <T> Lazy<T> of(T known) {
        Lazy<T> done = new Lazy<>(() -> known);
        done.value = known;
        return done;
    }

    @Override
    public T get() {
        T known = value;
        return known != null ? known : workedOut();
    }

    private synchronized T workedOut() {
        T result = work.get();
        work = () -> result; // which frees what the work held
        value = result;
        return result;
    }

    /** Returns the value if something has needed it. */
    public Optional<T> ifKnown() {
        return Optional.ofNullable(value);
    }
}
