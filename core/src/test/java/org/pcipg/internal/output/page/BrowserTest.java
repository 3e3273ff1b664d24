package org.pcipg.internal.output.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.pcipg.export.Awkward.MARKUP;
import static org.pcipg.export.Awkward.idOf;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.pcipg.Pcipg;
import org.pcipg.Samples;
import org.pcipg.calling.Profiles;
import org.pcipg.calling.Selection;
import org.pcipg.export.Awkward;
import org.pcipg.internal.base.io.Tsv;
import org.pcipg.internal.calling.profiles.Separations;
import org.pcipg.internal.input.simulation.Interactome;
import org.pcipg.internal.run.RunWriter;
import org.pcipg.organisation.Modules;
import org.pcipg.report.Report;
import org.pcipg.run.Prediction;
import org.pcipg.run.RunFolder;
import org.pcipg.run.StoredRun;
import org.w3c.dom.Element;

/** The pages as a reader uses them. No test may leave a message in the console, or cause a request. */
class BrowserTest {
    @TempDir
    static Path folder;

    private static Browser browser;
    private static Path report;

    @BeforeAll
    static void start() {
        browser = new Browser(folder);
        StoredRun run = Awkward.store(folder.resolve("run"));
        run.add(Modules.of(run.prediction()).toAnalysis(null));
        Tsv coherence = new Tsv("group", "bp", "mf", "cc")
                .row("predicted", 0.9, "", 0.8)
                .row("size-matched", 0.2, "", 0.3);
        run.add(Samples.analysis("coherence", "", "", coherence));
        Tsv conservation =
                new Tsv("protein", "key_mean", "other_mean", "p_value", "q_value").row(MARKUP, 0.8, 0.6, 0.01, 0.02);
        run.add(Samples.analysis("conservation", "", "", conservation));
        run.add(Samples.analysis(
                        "variant",
                        "",
                        "",
                        new Tsv("protein", "partner", "change", "q_value").row(MARKUP, "N4", "gained", 0.01))
                .with(
                        "variant-partners.tsv",
                        new Tsv(
                                        "protein",
                                        "partner",
                                        "verdict",
                                        "interface_residues",
                                        "substituted",
                                        "removed",
                                        "structure")
                                .row("N4", MARKUP, "lost", 9, 0, 9, "a.cif")
                                .toString())
                .with(
                        "variant-quantiles.tsv",
                        new Tsv("quantile", "jaccard", "jaccard_between_seeds")
                                .row(0.5, 0.7, 0.9)
                                .toString()));
        run.add(Samples.analysis(
                        "fold",
                        "",
                        "",
                        new Tsv("complex", "status", "iptm", "ptm").row(idOf(MARKUP), "folded", 0.83, 0.71))
                .with(
                        "fold-subunits.tsv",
                        new Tsv("complex", "protein", "partner", "iptm")
                                .row(idOf(MARKUP), MARKUP, "N4", 0.77)
                                .toString()));
        report = Report.write(run);
    }

    @AfterAll
    static void stop() {
        if (browser != null) {
            browser.close();
        }
    }

    @AfterEach
    void nothingWasLoggedRequestedOrInjected() {
        assertThat(browser.complaints()).isEmpty();
        assertThat(browser.all("img, i, u, main b:not(.glossary b)")).isEmpty();
    }

    private static List<String> listed() {
        return browser.texts("#rows .id");
    }

    private static void search(String text) {
        browser.one("#search").sendKeys(Keys.chord(Keys.CONTROL, "a"), Keys.BACK_SPACE, text);
    }

    private static Element parsed(Path picture) throws Exception {
        return DocumentBuilderFactory.newDefaultNSInstance()
                .newDocumentBuilder()
                .parse(picture.toFile())
                .getDocumentElement();
    }

    @Test
    void searchFiltersAndSortingDriveTheTableAndTheMap() {
        browser.open(report);
        assertThat(browser.texts("h1")).containsExactly("3 complexes among 16 proteins: 1 known, 1 extended and 1 new");

        search("sept7");
        assertThat(listed()).containsExactly(idOf("SEPT7"));
        assertThat(browser.texts("mark")).containsExactly("SEPT7");
        assertThat(browser.all("#map [data-id][opacity='1']")).hasSize(1);
        search("n2, A&B loner");
        assertThat(listed()).containsExactlyInAnyOrder(idOf("N2"), idOf("A&B"));
        assertThat(browser.one("#shown").getText()).startsWith("2 of 3").endsWith("LONER");
        search("formul");
        assertThat(listed()).containsExactly(idOf("A&B"));
        search("");

        browser.click("#headings th:nth-child(2) button");
        assertThat(listed()).containsExactly(idOf(MARKUP), idOf("A&B"), idOf("N1"));
        browser.click("#headings th:nth-child(2) button");
        browser.click("input[value=known]");
        assertThat(listed()).containsExactly(idOf("N1"), idOf(MARKUP));
        browser.click("input[value=known]");

        int cutOff = (int) (100 * Awkward.PREDICTION.complexes().get(2).confidence()) + 1;
        browser.one("#confidence").sendKeys(Keys.ARROW_RIGHT.toString().repeat(cutOff));
        assertThat(listed()).contains("C1").doesNotContain("C3");
        browser.one("#confidence").sendKeys(Keys.END);
        assertThat(browser.one("#nothing").isDisplayed()).isTrue();
    }

    @Test
    void aComplexIsChosenByMapOrKeyboardAndSavedWithItsNamesAsText() throws Exception {
        browser.open(report);
        browser.one("#rows button[tabindex='0']").sendKeys(Keys.ARROW_DOWN);
        browser.driver.switchTo().activeElement().sendKeys(Keys.ARROW_DOWN);
        assertThat(browser.texts("#detail .id")).containsExactly("C3");

        String id = idOf(MARKUP);
        browser.click("#map [data-id=" + id + "]");
        assertThat(browser.one("#about").getText())
                .contains("C1 <b>Septins</b>", "Adds " + MARKUP + " to <b>Septins</b>.", "0.83");
        assertThat(browser.one("[aria-label=Members]").getText()).contains("0.77 with N4");
        assertThat(browser.texts("[aria-label=Members] a")).containsExactlyInAnyOrderElementsOf(Awkward.PLANTED.get(0));
        assertThat(browser.all("[aria-label=Members] a").stream().map(link -> link.getDomAttribute("href")))
                .contains("https://www.uniprot.org/uniprotkb?query=SEPT2")
                .allMatch(address -> address.matches("https://www.uniprot.org/uniprotkb\\?query=[\\w%+-]+"));
        assertThat(browser.texts("[aria-label='Closest neighbours'] a")).containsExactlyInAnyOrder("N1", "LONER");
        assertThat(browser.texts("#subnetwork .legend li")).contains("Core", "New subunit", "Predicted");
        assertThat(browser.all(".track")).isNotEmpty();

        Element picture = parsed(browser.save(
                "SVG", id + " and its closest neighbours", "c" + id.substring(1) + "-and-its-closest-neighbours.svg"));
        assertThat(picture.getTextContent()).contains("</script><img", "<!--", "LONER");
        assertThat(picture.getElementsByTagName("img").getLength()).isZero();
        assertThat(parsed(browser.save("SVG", "Training loss", "training-loss.svg"))
                        .getTextContent())
                .contains("Step");
        BufferedImage map = ImageIO.read(browser.save("PNG", "Map of the complexes", "map-of-the-complexes.png")
                .toFile());
        assertThat(map.getRGB(0, 0, map.getWidth(), map.getHeight() * 3 / 4, null, 0, map.getWidth()))
                .contains(0xFF0072B2, 0xFFE69F00, 0xFF009E73);
    }

    @Test
    void everyAnalysisIsDrawnAndNothingOverflowsAPhone() {
        browser.driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", 360, "height", 700, "deviceScaleFactor", 1, "mobile", false));
        try {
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
            assertThat(browser.texts("#analyses p")).contains("One <u>term</u>.", "1 gained in the mutant.");
            assertThat((Long) browser.driver.executeScript("return document.documentElement.scrollWidth"))
                    .isLessThanOrEqualTo(360);
        } finally {
            browser.driver.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
        }
    }

    @Test
    void aRunWithoutComplexesSaysSo() {
        browser.open(
                Report.write(RunFolder.write(Awkward.PREDICTION.with(new Selection(1.0, 3)), folder.resolve("empty"))));

        assertThat(browser.texts("h1")).containsExactly("No complexes among 16 proteins");
        assertThat(browser.one("#search").isDisplayed()).isFalse();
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
        List<WebElement> drawn = browser.all(".canvas path[fill='#0072b2']");

        assertThat(browser.driver.getTitle()).isEqualTo(MARKUP);
        assertThat(drawn).hasSize(2);
        assertThat(drawn.get(1).getRect().height).isCloseTo(3 * drawn.get(0).getRect().height, within(4));
        assertThat(parsed(browser.save("SVG", "Scores", "scores.svg")).getTextContent())
                .contains(MARKUP, "F1");
    }

    @Test
    void aPageThatLoadsAnotherFileOrLogsIsNoticed() {
        Samples.write(folder, "other.js", "console.warn('heard')");
        browser.open(Samples.write(folder, "control.html", "<script src=other.js></script>"));

        assertThat(browser.complaints())
                .anyMatch(line -> line.contains("heard"))
                .anyMatch(line -> line.endsWith("/other.js"));
    }

    @Test
    void aComplexShowsItsMembersTraces() {
        Interactome truth = Interactome.simulate(200, 2, 1);
        String matrix = Separations.matrix(
                truth.network().names().list(), truth.planted().complexes(), 40, 1);
        Profiles profiles = Profiles.read(List.of(Samples.write(folder, "<i>sec.tsv", matrix)), note -> {});
        Prediction prediction = new Pcipg().profiles(profiles).predict(truth.network());
        StoredRun run;
        try (RunWriter writer = RunWriter.open(folder.resolve("eluted"), false)) {
            run = writer.write(prediction);
        }
        browser.open(Report.write(run));
        assertThat(browser.all("#elutions .elution polyline"))
                .hasSize(prediction.complexes().get(0).size());
        assertThat(browser.texts("#about .note")).containsExactly("Supported by profiles.");
    }
}
