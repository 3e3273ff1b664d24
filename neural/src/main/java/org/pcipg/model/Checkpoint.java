package org.pcipg.model;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/** A file in which training saves its whole state at intervals, and from which it carries on if the file is there. */
public record Checkpoint(Path file, Duration interval) {
    /** The checkpoint for the second training, after completion. */
    public Checkpoint second() {
        return new Checkpoint(file.resolveSibling(file.getFileName() + ".2"), interval);
    }

    /** Whether either training has saved itself. */
    public boolean exists() {
        return Files.exists(file) || Files.exists(second().file);
    }
}
