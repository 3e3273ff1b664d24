/** Finds protein complexes in an interaction network. {@link org.pcipg.Pcipg} is the way in. It is open because Jackson binds its records. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings({"module", "requires-automatic"}) // the GPU's module is built later
open module org.pcipg {
    requires transitive org.jspecify;
    requires static jdk.incubator.vector;
    requires java.net.http;
    requires java.xml;
    requires jdk.management;
    requires ciftools.java;
    requires de.siegmar.fastcsv;
    requires dev.failsafe.core;
    requires org.apache.commons.compress;
    requires org.apache.commons.rng.api;
    requires org.apache.commons.statistics.descriptive;
    requires org.apache.commons.statistics.distribution;
    requires org.apache.commons.statistics.inference;
    requires org.dhatim.fastexcel;
    requires org.dhatim.fastexcel.reader;
    requires org.jgrapht.core;
    requires org.jgrapht.io;
    requires tools.jackson.core;
    requires tools.jackson.jr.ob;

    exports org.pcipg;
    exports org.pcipg.annotation;
    exports org.pcipg.baits;
    exports org.pcipg.binding;
    exports org.pcipg.calling;
    exports org.pcipg.comparison;
    exports org.pcipg.conservation;
    exports org.pcipg.evaluation;
    exports org.pcipg.export;
    exports org.pcipg.folding;
    exports org.pcipg.function;
    exports org.pcipg.io;
    exports org.pcipg.model;
    exports org.pcipg.network;
    exports org.pcipg.organisation;
    exports org.pcipg.protein;
    exports org.pcipg.report;
    exports org.pcipg.run;
    exports org.pcipg.tensor;
    exports org.pcipg.variant;
    exports org.pcipg.internal.base.graph to
            org.pcipg.cuda;
    exports org.pcipg.internal.base.io to
            org.pcipg.cuda;
    exports org.pcipg.internal.base.parallel to
            org.pcipg.cuda;
    exports org.pcipg.internal.base.tensor to
            org.pcipg.cuda;

    uses org.pcipg.internal.base.tensor.Accelerator;
}
