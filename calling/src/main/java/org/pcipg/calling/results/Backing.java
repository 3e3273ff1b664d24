package org.pcipg.calling.results;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What speaks for a complex besides the network.
 *
 * @param evidence those of "annotations", "profiles" and "templates" by which its members are more alike
 *     than in each of 99 random sets of its size
 * @param template the title of the other species' complex that it is most like, or empty
 * @param templateAffinity how like it is, from 0 to 1; NaN without templates
 * @param paralogues whether at least half of its pairs are paralogues; null without templates
 * @param members what speaks for each of them, in their order; empty if nothing is known
 */
public record Backing(
        List<String> evidence,
        String template,
        float templateAffinity,
        @Nullable Boolean paralogues,
        List<Member> members) {
    public static final Backing NONE = new Backing(List.of(), "", Float.NaN, null, List.of());

    /**
     * What ties one member to the others.
     *
     * @param evidence the sources by which it is more like them than 19 of 20 random proteins are
     * @param paralogue whether it is a paralogue of one of them; null without templates
     */
    public record Member(List<String> evidence, @Nullable Boolean paralogue) {
        public static final Member NONE = new Member(List.of(), null);
    }

    public Member member(int place) {
        return members.isEmpty() ? Member.NONE : members.get(place);
    }
}
