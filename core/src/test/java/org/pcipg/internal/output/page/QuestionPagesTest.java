package org.pcipg.internal.output.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pcipg.baits.BaitSearch;
import org.pcipg.comparison.Comparer;
import org.pcipg.comparison.Condition;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;
import org.pcipg.report.Report;

class QuestionPagesTest {
    private static final String MARKUP = "</script><b>&amp;";

    @Test
    void bothPagesWorkOfflineAndKeepTextAsText(@TempDir Path folder) {
        Network.Builder pairs = Network.builder();
        List.of("B0", "C0").forEach(prey -> pairs.addPulldown(MARKUP, prey, 1));
        Network table = pairs.build();
        List<Set<String>> sets = IntStream.range(0, 40)
                .mapToObj(i -> Set.of(i == 0 ? MARKUP : "A" + i, "B" + i, "C" + i, "D" + i))
                .toList();
        Path baits = Report.write(new BaitSearch().search(table, ComplexList.of("list", sets)), folder);
        Path changes = Report.write(
                new Comparer().compare(List.of(Condition.of(MARKUP, table), Condition.of("b", table))), folder);
        try (Browser browser = new Browser(folder)) {
            browser.open(baits);
            assertThat(browser.texts("h1")).containsExactly("What " + MARKUP + " brought down");
            assertThat(browser.texts("#plot circle title"))
                    .singleElement()
                    .asString()
                    .startsWith(MARKUP + ": 2 of 3 subunits");
            assertThat(browser.texts("td")).contains("B0 C0", "D0");
            browser.one("#search").sendKeys("nothing");
            assertThat(browser.all("#entries details")).isEmpty();

            browser.open(changes);
            assertThat(browser.texts("h3")).containsExactly("Pairs in " + MARKUP, "Pairs in b");
            assertThat(browser.texts("td")).contains(MARKUP, "shared");
            assertThat(browser.all("b")).isEmpty();
            browser.click("[value=shared]");
            assertThat(browser.all("#entries details")).isEmpty();
            assertThat(browser.complaints()).isEmpty();
        }
    }
}
