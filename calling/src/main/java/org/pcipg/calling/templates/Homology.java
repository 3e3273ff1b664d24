package org.pcipg.calling.templates;

import java.util.List;

/** What a search of sequences found: the hits on the templates' subunits, and those among the network's own proteins. */
public record Homology(List<Hit> onSubunits, List<Hit> onParalogues) {
    /** A likeness counts up to this E-value. */
    static final double HIGHEST_E_VALUE = 1e-3;
}
