package org.pcipg.calling.templates;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pcipg.calling.Templates;
import org.pcipg.io.Source;

/** Templates as they were read: the evidence that they give, if there are any, and their files. */
public record MatchedTemplates(@Nullable SharedTemplates evidence, List<Source> sources) implements Templates {
    @Override
    public String summary() {
        return evidence == null ? "No templates" : evidence.summary();
    }
}
