/** The report and the exports. */
@org.jspecify.annotations.NullMarked
open module org.pcipg.report {
    requires transitive org.pcipg.analyses;
    requires transitive org.pcipg.structures;
    requires java.xml;
    requires de.siegmar.fastcsv;
    requires org.dhatim.fastexcel;
    requires tools.jackson.core;
    requires tools.jackson.jr.ob;

    exports org.pcipg.export;
    exports org.pcipg.report;
}
