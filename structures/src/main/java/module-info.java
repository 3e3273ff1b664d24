/** The analyses of residues: binding, conservation, variants and folding. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("module") // those that it exports to are built later
open module org.pcipg.structures {
    requires transitive org.pcipg.run;
    requires org.apache.commons.statistics.inference;
    requires tools.jackson.core;
    requires tools.jackson.jr.ob;

    exports org.pcipg.binding;
    exports org.pcipg.conservation;
    exports org.pcipg.folding;
    exports org.pcipg.variant;
    exports org.pcipg.conservation.alignment to
            org.pcipg;
}
