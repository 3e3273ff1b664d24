package org.pcipg.io;

/** Hears how a long job is going. To stop the job, throw from here, or interrupt its thread. */
@FunctionalInterface
public interface Progress {
    Progress SILENT = (stage, done, total) -> {};

    /**
     * Called on the thread that started the job, before a stage's first step and after each.
     *
     * @param stage words to show, such as "Training"
     */
    void step(String stage, int done, int total);
}
