/** Networks, proteins and annotations, whether read, downloaded or simulated. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("module") // those that it exports to are built later
open module org.pcipg.input {
    requires transitive org.pcipg.base;
    requires java.net.http;
    requires java.xml;
    requires ciftools.java;
    requires org.apache.commons.compress;
    requires org.apache.commons.statistics.distribution;
    requires tools.jackson.core;
    requires tools.jackson.jr.ob;
    requires org.apache.commons.rng.api;

    exports org.pcipg.annotation;
    exports org.pcipg.contacts;
    exports org.pcipg.network;
    exports org.pcipg.protein;
    exports org.pcipg.annotation.obo to
            org.pcipg;
    exports org.pcipg.contacts.outputs to
            org.pcipg.structures;
    exports org.pcipg.network.complexes to
            org.pcipg,
            org.pcipg.analyses,
            org.pcipg.calling,
            org.pcipg.report,
            org.pcipg.run;
    exports org.pcipg.network.pairs to
            org.pcipg,
            org.pcipg.analyses,
            org.pcipg.calling,
            org.pcipg.run;
    exports org.pcipg.protein.structure to
            org.pcipg,
            org.pcipg.neural,
            org.pcipg.run,
            org.pcipg.structures;
    exports org.pcipg.simulation to
            org.pcipg.report;
}
