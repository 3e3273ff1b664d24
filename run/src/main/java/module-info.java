/** Making a prediction, storing it, and answering questions about it. {@link org.pcipg.Pcipg} is the way in. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("module") // those that it exports to are built later
open module org.pcipg.run {
    requires transitive org.pcipg.calling;
    requires tools.jackson.core;
    requires tools.jackson.jr.ob;

    exports org.pcipg;
    exports org.pcipg.run;
    exports org.pcipg.run.answers to
            org.pcipg.report;
    exports org.pcipg.run.store to
            org.pcipg.report;
}
