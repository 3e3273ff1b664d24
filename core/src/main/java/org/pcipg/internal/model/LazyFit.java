package org.pcipg.internal.model;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.pcipg.model.Fit;

/** A model that is trained when it is first needed, and then only once. */
public final class LazyFit {
    private final Supplier<Fit> training;
    private @Nullable Fit fit;

    public LazyFit(Supplier<Fit> training) {
        this.training = training;
    }

    public static LazyFit of(Fit trained) {
        LazyFit done = new LazyFit(() -> trained);
        done.fit = trained;
        return done;
    }

    /** Returns the model, after training it if need be. */
    public synchronized Fit get() {
        if (fit == null) {
            fit = training.get();
        }
        return fit;
    }

    /** Returns the model if it has been trained. */
    public synchronized Optional<Fit> ifTrained() {
        return Optional.ofNullable(fit);
    }

    /** The cosine of two proteins' embeddings, or NaN if there has been no training. */
    public double cosine(int a, int b) {
        return ifTrained().map(trained -> trained.cosine(a, b)).orElse(Double.NaN);
    }
}
