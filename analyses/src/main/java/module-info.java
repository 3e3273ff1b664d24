/** The analyses of complexes: baits, conditions, organisation and function. */
@org.jspecify.annotations.NullMarked
open module org.pcipg.analyses {
    requires transitive org.pcipg.run;
    requires org.apache.commons.statistics.descriptive;
    requires org.apache.commons.statistics.distribution;

    exports org.pcipg.baits;
    exports org.pcipg.comparison;
    exports org.pcipg.function;
    exports org.pcipg.organisation;
}
