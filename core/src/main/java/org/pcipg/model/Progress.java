package org.pcipg.model;

/** Hears how a long job is going. To stop the job, throw from here. */
public interface Progress {
    Progress SILENT = (stage, done, total) -> {};

    /** Called on the thread that started the job, before its first step and after each. */
    void step(String stage, int done, int total);
}
