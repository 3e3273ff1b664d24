package org.pcipg.calling;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The logistic regressions of calling, and the features that each takes. */
@SuppressWarnings("ImmutableEnumChecker") // the lists cannot be changed
public enum Stage {
    /** Whether an edge's ends are in one complex. */
    EDGE(EdgeFeatures.PLAIN, List.of()),
    /** The same, where both ends are annotated. */
    EDGE_ANNOTATED(EdgeFeatures.PLAIN, EdgeFeatures.ANNOTATED),
    /** Whether three or more proteins match a curated complex. */
    COMPLEX(SetFeatures.PLAIN, List.of()),
    /** The same, where two or more of them are annotated. */
    COMPLEX_ANNOTATED(SetFeatures.PLAIN, SetFeatures.ANNOTATED),
    /** The same, for a set that has been selected over those that overlap it, from the logit above. */
    SELECTED(List.of(Stage.LOGIT), List.of()),
    /** Whether two proteins are by themselves a curated complex. */
    DIMER(SetFeatures.OF_A_PAIR, List.of());

    public static final String LOGIT = "logit";

    private final List<String> features;

    Stage(List<String> plain, List<String> annotated) {
        features = Stream.concat(plain.stream(), annotated.stream()).toList();
    }

    public List<String> features() {
        return features;
    }

    String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
