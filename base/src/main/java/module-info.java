/** Files, graphs, parallel loops, statistics, and operations on tensors with their gradients. Each of pcipg's modules is open, because this one reads their resources and binds their records. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("module") // those that it exports to are built later
open module org.pcipg.base {
    requires transitive org.jspecify;
    requires java.management;
    requires jdk.management;
    requires static jdk.incubator.vector;
    requires de.siegmar.fastcsv;
    requires org.apache.commons.compress;
    requires org.apache.commons.statistics.inference;
    requires org.dhatim.fastexcel.reader;
    requires tools.jackson.core;
    requires tools.jackson.jr.ob;

    exports org.pcipg.graph;
    exports org.pcipg.io;
    exports org.pcipg.parallel;
    exports org.pcipg.tensor;
    exports org.pcipg.io.files to
            org.pcipg,
            org.pcipg.analyses,
            org.pcipg.calling,
            org.pcipg.cuda,
            org.pcipg.input,
            org.pcipg.neural,
            org.pcipg.report,
            org.pcipg.run,
            org.pcipg.structures;
    exports org.pcipg.statistics to
            org.pcipg.analyses,
            org.pcipg.calling,
            org.pcipg.input,
            org.pcipg.neural,
            org.pcipg.report,
            org.pcipg.run,
            org.pcipg.structures;
    exports org.pcipg.tensor.ops to
            org.pcipg.analyses,
            org.pcipg.calling,
            org.pcipg.cuda,
            org.pcipg.input,
            org.pcipg.neural;

    uses org.pcipg.tensor.ops.Accelerator;
}
