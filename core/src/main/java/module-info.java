/** The whole library, which finds protein complexes in an interaction network. {@link org.pcipg.Pcipg} is the way in. */
@org.jspecify.annotations.NullMarked
open module org.pcipg {
    requires transitive org.pcipg.report;
}
