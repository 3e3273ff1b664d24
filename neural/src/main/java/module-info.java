/** The neural model of the paper, and the models of binding. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("module") // those that it exports to are built later
open module org.pcipg.neural {
    requires transitive org.pcipg.input;
    requires org.apache.commons.statistics.descriptive;

    exports org.pcipg.model;
    exports org.pcipg.model.layers to
            org.pcipg.run,
            org.pcipg.structures;
    exports org.pcipg.model.sites to
            org.pcipg.report,
            org.pcipg.structures;
}
