package org.pcipg.cuda;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.nio.file.Path;
import org.pcipg.tensor.ops.DeviceException;

/** Where the CUDA back end is tested. A test is skipped where its GPU is not to be had. */
enum Gpu {
    EMULATED,
    CARD;

    /** Runs a test with CUDA meaning this GPU. The emulator must then have seen no rule broken, and nothing left over. */
    void run(Runnable test) {
        if (this == CARD) {
            try {
                new Card().name();
            } catch (DeviceException e) {
                // bench/gpu sets this, so that a card that is not found cannot pass for one that works.
                assertThat(System.getenv("PCIPG_NEEDS_CARD")).as(e.getMessage()).isNull();
                abort(e.getMessage());
            }
            test.run();
            return;
        }
        Emulator.Controls emulator = Emulator.controls();
        long before = emulator.emulator_get("live");
        from(Emulator.FOLDER, test);
        assertThat(emulator.emulator_problem()).isEmpty();
        assertThat(emulator.emulator_get("live")).as("allocations and handles").isEqualTo(before);
    }

    static void from(Path libraries, Runnable test) {
        String old = System.setProperty(Installation.PROPERTY, libraries.toString());
        try {
            test.run();
        } finally {
            System.getProperties().compute(Installation.PROPERTY, (name, value) -> old);
        }
    }
}
