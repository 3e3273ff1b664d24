package org.pcipg.contacts.outputs;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The programs that fold, in the order in which their scores are preferred for one job. */
public enum Predictor {
    SERVER("AlphaFold Server", "([^.].*)_summary_confidences_\\d+"),
    LOCAL("AlphaFold 3", "([^.].*)_summary_confidences"),
    BOLTZ("Boltz", "confidence_(.+)_model_\\d+"),
    /** Its files are large, so only the top one is opened. */
    COLABFOLD("ColabFold", "([^.].*?)_(?:scores_rank_0*1(?:_.*)?|(?:(?:un)?relaxed_)?rank_1_.*_scores)");

    private final String title;
    private final Pattern scores;

    Predictor(String title, String scores) {
        this.title = title;
        this.scores = Pattern.compile(scores + "\\.json(?:\\.gz)?", Pattern.CASE_INSENSITIVE);
    }

    public String title() {
        return title;
    }

    /** Returns the job that a file has this program's scores for, if it has any. */
    Optional<String> job(String file) {
        return Optional.of(scores.matcher(file)).filter(Matcher::matches).map(found -> found.group(1));
    }
}
