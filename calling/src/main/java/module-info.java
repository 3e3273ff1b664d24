/** Calling complexes from the evidence, and scoring a list of them. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("module") // those that it exports to are built later
open module org.pcipg.calling {
    requires transitive org.pcipg.neural;
    requires org.apache.commons.statistics.descriptive;

    exports org.pcipg.calling;
    exports org.pcipg.calling.results;
    exports org.pcipg.evaluation;
    exports org.pcipg.calling.calibration to
            org.pcipg.run;
    exports org.pcipg.calling.evidence to
            org.pcipg.run;
    exports org.pcipg.calling.profiles to
            org.pcipg,
            org.pcipg.analyses,
            org.pcipg.report,
            org.pcipg.run;
    exports org.pcipg.calling.search to
            org.pcipg.report,
            org.pcipg.run;
    exports org.pcipg.calling.sources to
            org.pcipg.run;
    exports org.pcipg.calling.study to
            org.pcipg.analyses,
            org.pcipg.run;
}
