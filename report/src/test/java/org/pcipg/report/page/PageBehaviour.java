package org.pcipg.report.page;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.within;
import static org.pcipg.export.Awkward.MARKUP;
import static org.pcipg.export.Awkward.idOf;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.pcipg.Samples;
import org.pcipg.baits.BaitSearch;
import org.pcipg.calling.Selection;
import org.pcipg.calling.profiles.ProfileNetwork;
import org.pcipg.comparison.Comparer;
import org.pcipg.comparison.Condition;
import org.pcipg.export.Awkward;
import org.pcipg.export.Format;
import org.pcipg.io.Source;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Names;
import org.pcipg.network.Network;
import org.pcipg.report.Report;
import org.pcipg.run.Explanation;
import org.pcipg.run.RunFolder;
import org.pcipg.run.SampleForms;
import org.pcipg.run.StoredRun;
import org.pcipg.run.answers.Explainer;
import org.pcipg.view.Svg;

/** The pages as a reader uses them, in any browser. No test may leave a message in the console, or cause a request. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class PageBehaviour {
    Path folder;
    Browser browser;
    StoredRun named;
    Path namedReport;
    Path report;

    abstract Browser start(Path folder);

    @BeforeAll
    void prepare(@TempDir Path temporary) {
        folder = temporary;
        browser = start(folder);
        report = Report.write(Pages.analysed(folder.resolve("run")));
        named = Pages.named(folder);
        namedReport = Report.write(named);
    }

    @AfterAll
    void stop() {
        if (browser != null) {
            browser.close();
        }
    }

    @BeforeEach
    void useADesktop() {
        browser.resize(1400, 900);
    }

    @AfterEach
    void nothingWasLoggedRequestedOrInjected() {
        assertThat(browser.complaints()).isEmpty();
        assertThat(browser.all("img, i, u, b")).isEmpty();
    }

    List<String> listed() {
        return browser.texts("#rows .id");
    }

    String open() {
        return browser.text("#detail:not([hidden]) .id");
    }

    /** Pastes text into the search box, and returns the answers. */
    String search(String text) {
        browser.run("search.focus(); search.value = arguments[0]; search.dispatchEvent(new Event('input'))", text);
        return browser.text("#answers > li");
    }

    private void awaitAddress(String fragment) {
        Browser.waitUntil(() -> fragment.equals(browser.run("return location.hash")));
    }

    String homeOf(String protein) {
        return named.prediction().complexes().stream()
                .filter(c -> c.members().contains(protein))
                .findFirst()
                .orElseThrow()
                .id();
    }

    @Test
    void aComplexShowsItsCoreArmsAndSlots() {
        StoredRun run = RunFolder.write(SampleForms.labelled(), folder.resolve("forms"));
        String id = SampleForms.home(run.prediction()).id();
        browser.open(Report.write(run));
        search(id);
        assertThat(browser.text("#tables")).contains("K1, K2, K3, K4, K5, K6, K7", "R1, R2, R3", "Righter", "Ka or Kb");
        assertThat(browser.text("#subnetwork")).contains("Only in form " + id + "b", "One or the other");
    }

    @Test
    void everyNameGetsATrueAnswer() {
        browser.open(namedReport);
        browser.one("#search").sendKeys("arp2");
        assertThat(browser.text("#answers")).contains("ARP2 (YAL001C) is in " + homeOf("YAL001C"));
        assertThat(browser.texts("#rows mark, #tables mark")).containsExactly("ARP2", "ARP2 (YAL001C)");
        assertThat(browser.all("#map .found circle")).hasSize(1);

        assertThat(search("ARP3")).contains("Not found: ARP3", "Did you mean ARP2 (YAL001C)?");
        assertThat(open()).isEmpty();
        assertThat(search("c(\"Q1\", 'cfb', \"NOPE\", NIX)"))
                .contains("Not found (2): NOPE, NIX.", "Q1 is in", "CFB is in");
        assertThat(listed()).containsExactlyInAnyOrder(homeOf("Q1"), homeOf("CFB"));

        assertThat(homeOf("C3")).isNotEqualTo("C3");
        assertThat(search("C3")).contains("more than one meaning", "C3 is in " + homeOf("C3"), "Complex C3");
        browser.click("#answers button");
        assertThat(listed()).containsExactly(homeOf("C3"));
        search("complex:c3");
        assertThat(listed()).containsExactly("C3");
        search("C3 CFB");
        assertThat(listed()).containsExactly(homeOf("C3"));

        assertThat(search("P61160")).startsWith("ARP2 (YAL001C), also called P61160, is in");
        assertThat(search("loner")).contains("LONER is in no listed complex.");
    }

    @Test
    void aMistypedNameGetsTheLibrarysSuggestions() {
        browser.open(namedReport);
        for (String typed : List.of("ARP3", "CFX", "CBF", "YAL01C", "P61106", "P611", "LONRE")) {
            String said =
                    catchThrowable(() -> named.prediction().explain(typed)).getMessage();
            assertThat(said).contains("Did you mean");
            assertThat(search(typed)).contains(said.substring(said.indexOf("Did you mean")));
        }
    }

    @Test
    void anAccessionIsFoundInEveryFormThatTheLibraryKnows() {
        browser.open(namedReport);
        for (String typed :
                List.of("p61160", "P61160-2", "P61160.3", "P61160-PRO_0000089067", "sp|P61160|ARP2_HUMAN")) {
            assertThat(named.prediction().explain(typed).get(0).protein()).isEqualTo("YAL001C");
            assertThat(search(typed)).startsWith("ARP2 (YAL001C), also called");
        }
    }

    @Test
    void aColumnPastedFromASpreadsheetIsAList() {
        browser.open(namedReport);
        browser.run(
                "addEventListener('copy', event => event.clipboardData.setData('text/plain', 'Q1\\r\\nCFB\\r\\n'))");
        browser.click("[aria-label='Copy: Methods']");
        browser.one("#search").sendKeys(Keys.chord(Keys.CONTROL, "v"));

        assertThat(listed()).containsExactlyInAnyOrder(homeOf("Q1"), homeOf("CFB"));
    }

    @Test
    void everyProteinIsExplainedAsTheLibraryExplainsIt() {
        StoredRun run = Pages.simulated(folder);
        Names names = run.prediction().network().names();
        Explainer explainer = new Explainer(run.prediction());
        browser.open(Report.write(run));
        assertThat(browser.one("#simulated").getText()).startsWith("These data are simulated.");
        search(String.join(" ", names.list()));
        browser.run("document.querySelectorAll('#answers details').forEach(answer => answer.open = true)");
        Browser.waitUntil(() -> browser.all("#answers details > div:empty").isEmpty());
        List<String> answers = browser.texts("#answers details");
        Set<Explanation.Standing> seen = EnumSet.noneOf(Explanation.Standing.class);

        assertThat(answers).hasSize(names.size());
        for (int protein = 0; protein < names.size(); protein++) {
            Explanation explained = explainer.explain(names.get(protein)).get(0);
            assertThat(answers.get(protein))
                    .contains(explained.partners().stream()
                                    .map(Explanation.Partner::protein)
                                    .collect(joining(", ")) + ".");
            for (Explanation.Tie tie : explained.ties()) {
                seen.add(tie.standing());
                boolean inside = tie.complex().members().contains(explained.protein());
                boolean reasoned = tie.standing() == Explanation.Standing.NEAR_MISS
                        || tie.standing() == Explanation.Standing.UNLISTED;
                assertThat(answers.get(protein))
                        .containsSubsequence(
                                tie.complex().id() + " ",
                                tie.support().partnersInside() + " of "
                                        + (tie.complex().size() - (inside ? 1 : 0)) + (reasoned ? tie.reason() : ""));
            }
        }
        assertThat(seen).containsExactly(Explanation.Standing.values());
    }

    @Test
    void termsModulesAndHiddenMatchesAreFound() {
        browser.open(report);
        assertThat(browser.texts("h1")).containsExactly("3 complexes among 16 proteins: 1 known, 1 extended and 1 new");
        assertThat(browser.one("#simulated").isDisplayed()).isFalse();
        for (String query : List.of("go:0031105", "septin <i>ring</i>", "<i>rin", MARKUP)) {
            search(query);
            assertThat(listed()).as(query).containsExactly(idOf(MARKUP));
        }
        assertThat(search("<b>septins</b>")).contains("Complex " + idOf(MARKUP));
        assertThat(browser.text("#about")).contains("curated subunits");
        assertThat(search("M1")).contains("Module M1 holds", "SEPT7");
        assertThat(browser.text(".leaf")).contains("N1 N2 N3 N4");

        search("n2, A&B");
        assertThat(browser.texts(".chip")).containsExactly("Known1", "Extended0", "New1");
        assertThat(browser.all("#map [data-id][opacity='1']")).hasSize(2);
        browser.click("input[value=known]");
        assertThat(listed()).containsExactly(idOf("N2"));
        assertThat(browser.text("#answers")).contains("The filters hide 1 matching complex.", "hidden by the filters");
        browser.click("#answers button");
        assertThat(browser.text("#shown")).isEqualTo("2 of 3 complexes");
    }

    @Test
    void theChosenListIsTakenAwayWholeAndSafely() throws IOException {
        browser.open(namedReport, "#q=ARP2+Q1");
        String saved = Files.readString(browser.download("Download: Chosen complexes", "chosen-complexes.tsv"));
        assertThat(saved.lines()).hasSize(3);
        assertThat(saved).startsWith("\ufeffid\tname").contains("\tB C D E F G H I J K L M N O YAL001C\t", " O ARP2\t");
        browser.run("addEventListener('copy', event => window.copied = event.clipboardData.getData('text/plain'))");
        browser.click("[aria-label='Copy: Chosen complexes']");
        assertThat("\ufeff" + browser.run("return copied")).isEqualTo(saved);

        browser.open(report);
        browser.click("#headings th:nth-child(2) button");
        browser.click("#headings th:nth-child(2) button");
        List<String> lines = Files.readAllLines(browser.download("Download: Chosen complexes", "chosen-complexes.tsv"));
        assertThat(lines.subList(1, 4))
                .map(line -> line.substring(0, 2))
                .containsExactly(idOf("N1"), idOf("A&B"), idOf(MARKUP));
        assertThat(lines.get(2)).contains("\t'@Formulas\t", "\t'\"quoted\" " + Awkward.FORMULA);
    }

    @Test
    void theAddressFollowsEveryStepAndBackUndoesIt() {
        browser.open(report);
        browser.one("#rows button[tabindex='0']").sendKeys(Keys.ARROW_DOWN);
        browser.driver().switchTo().activeElement().sendKeys(Keys.ARROW_DOWN);
        awaitAddress("#C3");
        browser.one("#search").sendKeys("sept7");
        String searched = "#" + idOf("SEPT7") + "&q=sept7";
        awaitAddress(searched);
        browser.click("input[value=new]");
        awaitAddress(searched + "&hide=new");

        browser.run("history.go(-2)");
        Browser.waitUntil(() -> listed().size() == 3);
        assertThat(open()).isEqualTo("C3");
        browser.run("history.forward()");
        Browser.waitUntil(() -> listed().size() == 1);
        assertThat(browser.one("#search").getDomProperty("value")).isEqualTo("sept7");

        browser.open(report, "#C9999");
        assertThat(browser.text("#answers")).startsWith("This report has no complex C9999.");
        assertThat(open()).isEmpty();
        browser.open(report, "#C2");
        assertThat(open()).isEqualTo("C2");
    }

    @Test
    void theFocusStaysClearOfTheBar() {
        browser.open(report);
        browser.run("const links = document.querySelectorAll('[aria-label=Members] a'); links[1].focus();"
                + " scrollBy(0, links[0].getBoundingClientRect().top - 20)");
        browser.driver().switchTo().activeElement().sendKeys(Keys.chord(Keys.SHIFT, Keys.TAB));

        Browser.waitUntil(() -> browser.top(":focus") > browser.one("#filters").getRect().height);
        assertThat(browser.driver().switchTo().activeElement()).isEqualTo(browser.one("[aria-label=Members] a"));
    }

    @Test
    void aComplexShowsItsEvidenceAndItsStructuresWithNamesAsText() throws Exception {
        browser.open(report, "#C2");
        String id = idOf(MARKUP);
        browser.click("#map [data-id=" + id + "]");
        browser.settle();
        assertThat(browser.text("#about"))
                .contains("C1 <b>Septins</b>", "It adds " + MARKUP + " to <b>Septins</b>.", "0.83", "Stability is");
        assertThat(browser.texts("[aria-label=Members] a")).containsExactlyInAnyOrderElementsOf(Awkward.PLANTED.get(0));
        assertThat(browser.all("[aria-label=Members] a").stream().map(link -> link.getDomAttribute("href")))
                .contains("https://www.uniprot.org/uniprotkb?query=SEPT2")
                .allMatch(address -> address.matches("https://www.uniprot.org/uniprotkb\\?query=[\\w%+-]+"));
        assertThat(browser.texts("[aria-label='Closest neighbours'] td:first-child button"))
                .containsExactlyInAnyOrder("N1", "LONER");
        assertThat(browser.texts("#subnetwork .legend li")).contains("Core", "New subunit", "Predicted");
        assertThat(browser.text("#leads tbody")).contains(MARKUP, idOf("N1") + " ");
        assertThat(browser.text("[aria-label=Members]")).contains("0.77 with N4");
        assertThat(browser.all(".track")).isNotEmpty();

        int protein = Integer.parseInt(browser.one("#trace select").getDomProperty("value"));
        assertThat(browser.run("return document.querySelectorAll('.residue').length"))
                .isEqualTo(
                        (long) Awkward.PREDICTION.chains().list().get(protein).length());
        String first = "return document.querySelector('.residue').getAttribute('d')";
        Object before = browser.run(first);
        browser.one(".turnable").sendKeys(Keys.ARROW_RIGHT);
        Browser.waitUntil(() -> !before.equals(browser.run(first)));

        Svg network = Svg.read(
                browser.download("Save as SVG: C1 and its closest neighbours", "c1-and-its-closest-neighbours.svg"));
        assertThat(network.texts()).contains(MARKUP, "<!--", "LONER");
        assertThat(Svg.read(browser.download("Save as SVG: Training loss", "training-loss.svg"))
                        .texts())
                .contains("Step");
        BufferedImage map =
                ImageIO.read(browser.download("Save as PNG: Map of the complexes", "map-of-the-complexes.png")
                        .toFile());
        assertThat(map.getWidth()).isEqualTo(2126);
        assertThat(map.getRGB(0, 0, map.getWidth(), map.getHeight(), null, 0, map.getWidth()))
                .contains(0xFF0072B2, 0xFFE69F00, 0xFF009E73);
    }

    @Test
    void theSavedMapIsTheExportedFigureOrTheChosenComplexesWithWholeNames() throws Exception {
        browser.open(namedReport);
        Path exported = folder.resolve("exported.svg");
        Format.SVG.write(named, exported, true);
        Svg all = Svg.read(browser.download("Save as SVG: Map of the complexes", "map-of-the-complexes.svg"));
        assertThat(all.root().isEqualNode(Svg.read(exported).root())).isTrue();

        search("P1 ARP2");
        Svg chosen = Svg.read(browser.download("Save as SVG: Map of the complexes", "map-of-the-complexes.svg"));
        assertThat(chosen.width()).isEqualTo("180mm");
        assertThat(chosen.texts())
                .filteredOn(text -> text.matches("C\\d+ .*"))
                .map(text -> text.substring(0, 2))
                .containsExactlyInAnyOrder(homeOf("P1"), homeOf("YAL001C"));
        assertThat(String.join("", chosen.texts()))
                .contains(Pages.LONG + "a", Pages.LONG + "b", "ARP2")
                .doesNotContain("Q1");
    }

    @Test
    void onAPhoneTheAnswerIsInSightAndNothingOverflows() {
        browser.resize(360, 700);
        browser.open(report);
        assertThat(browser.texts("figure h3"))
                .contains(
                        "Sizes of the complexes",
                        "Confidence of the complexes",
                        "Strengths of the measured pairs",
                        "GO coherence against controls",
                        "Tree of the modules",
                        "Conservation of key residues",
                        MARKUP + ", wild type",
                        MARKUP + ", mutant");
        assertThat(browser.text("#analyses tbody")).contains(MARKUP, "lost", "9 of 9", "a.cif");
        assertThat(browser.texts("#analyses p")).contains("One <u>term</u>.", "1 gained in the mutant.");
        assertThat(browser.all("#analyses > section"))
                .allMatch(section -> section.getText().contains("How far to trust it."));
        assertThat(browser.text("main")).doesNotContainIgnoringCase("isoform");

        search("sept7");
        assertThat(browser.top("#answers mark")).isBetween(0.0, 350.0);
        assertThat(browser.top("#list")).isLessThan(browser.top("#map"));
        assertThat(browser.one("#rows .narrow").getText().strip()).isEqualTo("extended");
        assertThat((Long) browser.run("return document.documentElement.scrollWidth"))
                .isLessThanOrEqualTo(360);
    }

    @Test
    void aRunWithoutComplexesSaysSoAndStillAnswers() {
        browser.open(
                Report.write(RunFolder.write(Awkward.PREDICTION.with(new Selection(1.0, 3)), folder.resolve("empty"))));

        assertThat(browser.texts("h1")).containsExactly("No complexes among 16 proteins");
        assertThat(search("N1")).contains("N1 is in no listed complex.");
    }

    @Test
    void aComplexShowsItsMembersProfiles() {
        StoredRun run = Pages.eluted(folder);
        browser.open(Report.write(run));

        assertThat(browser.all("#elutions .profile"))
                .hasSize(run.prediction().complexes().get(0).size());
        assertThat(browser.text("#about .note")).contains("It is backed by co-elution.");
        assertThat(browser.text("[aria-label=Members]")).contains("co-elution");
    }

    @Test
    void barsStandInProportionToTheirMeans() throws Exception {
        List<PlotPage.Bar> bars = List.of(
                new PlotPage.Bar("a", MARKUP, 0.2, 0.05),
                new PlotPage.Bar("b", MARKUP, 0.6, Double.NaN),
                new PlotPage.Bar("b", "absent", Double.NaN, 0));
        browser.open(Samples.write(
                folder,
                "bars.html",
                PlotPage.html(MARKUP, "Words.", List.of(new PlotPage.Plot("Scores", "F1", bars)))));
        List<WebElement> drawn = browser.all(".canvas rect[fill='#0072b2']");

        assertThat(browser.driver().getTitle()).isEqualTo(MARKUP);
        assertThat(drawn).hasSize(2);
        assertThat(drawn.get(1).getRect().height).isCloseTo(3 * drawn.get(0).getRect().height, within(8));
        Svg saved = Svg.read(browser.download("Save as SVG: Scores", "scores.svg"));
        assertThat(saved.texts()).contains(MARKUP, "F1");
        assertThat(saved.width()).isEqualTo("180mm");
    }

    @Test
    void aComparisonDrawsAChangedProteinOverTheFilesOwnFractions() {
        browser.open(Report.write(new Comparer().compare(List.of(eluted("before", 0), eluted("after", 15))), folder));
        assertThat(browser.texts("h3")).contains("P100");
        assertThat(browser.texts("svg text")).contains("Fraction", "320").doesNotContain("10");
    }

    /** Two replicates of 200 proteins in fractions 301 to 330. The first protein elutes so many fractions later. */
    private static Condition eluted(String name, int later) {
        Network.Builder pairs = Network.builder().from(new Source(ProfileNetwork.ROLE, name, ""));
        IntStream.range(100, 299).forEach(i -> pairs.add("P" + i, "P" + (i + 1)));
        Random random = new Random(later);
        IntFunction<float[]> profile = protein -> {
            float[] amounts = new float[30];
            for (int f = 0; f < amounts.length; f++) {
                double distance = f - 5 - (protein == 0 ? later : protein % 20);
                amounts[f] = (float) Math.exp(-distance * distance / 8 + 0.1 * random.nextGaussian());
            }
            return amounts;
        };
        return new Condition(
                name,
                pairs.build(),
                List.of(),
                Stream.generate(() -> IntStream.range(0, 200).mapToObj(profile).toList())
                        .limit(2)
                        .toList(),
                IntStream.rangeClosed(301, 330).mapToObj(Integer::toString).toList());
    }

    @Test
    void thePagesOfBaitsAndOfAComparisonKeepTextAsText() throws IOException {
        Network.Builder pairs = Network.builder();
        List.of("B0", "C0").forEach(prey -> pairs.addPulldown(MARKUP, prey, 1));
        Network table = pairs.build();
        List<Set<String>> sets = IntStream.range(0, 40)
                .mapToObj(i -> Set.of(i == 0 ? MARKUP : "A" + i, "B" + i, "C" + i, "D" + i))
                .toList();
        browser.open(Report.write(new BaitSearch().search(table, ComplexList.of("list", sets)), folder));
        assertThat(browser.texts("h1")).containsExactly("What " + MARKUP + " brought down");
        assertThat(browser.one("#plot circle[data-tip]").getDomAttribute("data-tip"))
                .startsWith(MARKUP + ": 2 of 3 subunits");
        assertThat(browser.texts("td p")).containsExactly("Preys: B0 C0", "Not seen: D0");
        browser.one("#search").sendKeys("'b0', nothing");
        assertThat(browser.texts("mark, #unknown strong")).containsExactly("nothing", "B0");
        assertThat(Files.readString(browser.download("Download: Chosen baits", "chosen-baits.tsv")))
                .contains("\tB0 C0\t\tD0\t");

        browser.open(Report.write(
                new Comparer().compare(List.of(Condition.of(MARKUP, table), Condition.of("b", table))), folder));
        assertThat(browser.texts("h3")).containsExactly("Pairs in " + MARKUP, "Pairs in b");
        assertThat(browser.texts("td")).contains(MARKUP, "shared");
        browser.click("[value=shared]");
        assertThat(browser.all("#entries details")).isEmpty();
    }

    @Test
    void aPageThatLoadsAnotherFileOrLogsIsNoticed() {
        Samples.write(folder, "other.js", "console.warn('heard')");
        browser.open(Samples.write(
                folder, "control.html", "<!doctype html><meta charset=utf-8><script src=other.js></script>"));
        List<String> heard = new ArrayList<>();

        Browser.waitUntil(() -> {
            heard.addAll(browser.complaints());
            return heard.size() >= 2;
        });
        assertThat(heard).anyMatch(line -> line.contains("heard")).anyMatch(line -> line.endsWith("/other.js"));
    }
}
