package org.pcipg.report.page;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.pcipg.Samples;
import org.pcipg.baits.BaitSearch;
import org.pcipg.calling.Selection;
import org.pcipg.export.Awkward;
import org.pcipg.io.files.Resources;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;
import org.pcipg.network.NetworkFile;
import org.pcipg.network.NetworkOptions;
import org.pcipg.report.Report;
import org.pcipg.run.Complex;
import org.pcipg.run.Explanation;
import org.pcipg.run.Novelty.Status;
import org.pcipg.run.Prediction;
import org.pcipg.run.RunFolder;
import org.pcipg.run.StoredRun;
import org.pcipg.run.store.RunWriter;
import org.pcipg.variant.Alleles;
import org.pcipg.variant.Edit;
import org.pcipg.variant.Impact;
import org.pcipg.view.Svg;

/**
 * What a page shows, returns to and saves is true, and says what it is. The checks of whole runs take the folders in the
 * property {@code pcipg.runs}, with commas between them, and otherwise a simulated run.
 */
abstract class PageHonesty extends PageBehaviour {
    private StoredRun crowded;
    private Path crowdedReport;

    @BeforeAll
    void predict() {
        crowded = Pages.crowded(folder);
        crowdedReport = Report.write(crowded);
    }

    private List<StoredRun> wholeRuns() {
        String runs = System.getProperty("pcipg.runs", "");
        return runs.isEmpty()
                ? List.of(crowded)
                : Stream.of(runs.split(",", -1))
                        .map(Path::of)
                        .map(StoredRun::open)
                        .toList();
    }

    private List<List<String>> download(String name) throws IOException {
        String file = name.toLowerCase(Locale.ROOT).replace(' ', '-') + ".tsv";
        return Files.readAllLines(browser.download("Download: " + name, file)).stream()
                .map(line -> List.of(line.replace("\ufeff", "").split("\t", -1)))
                .toList();
    }

    private static List<String> column(List<List<String>> table, String heading) {
        return table.stream()
                .skip(1)
                .map(row -> row.get(table.get(0).indexOf(heading)))
                .toList();
    }

    private String saved(String title) throws Exception {
        String file =
                title.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-").replaceAll("-$", "") + ".svg";
        return String.join(
                " ", Svg.read(browser.download("Save as SVG: " + title, file)).texts());
    }

    private void paste(String text) {
        browser.run(
                "const text = arguments[0]; addEventListener('copy', event => event.clipboardData.setData('text/plain', text))",
                text);
        browser.click("[aria-label='Copy: Methods']");
        browser.one("#search").sendKeys(Keys.chord(Keys.CONTROL, "v"));
    }

    private void back(String query) {
        String entry = String.valueOf(browser.run("return history.state"));
        browser.run("history.back()");
        Browser.waitUntil(() -> !entry.equals(browser.run("return history.state")));
        assertThat(browser.one("#search").getDomProperty("value")).isEqualTo(query);
    }

    @Test
    void theDownloadEqualsSelectAtFiveCutOffs() throws IOException {
        for (StoredRun run : wholeRuns()) {
            List<Complex> all = run.prediction().complexes();
            browser.open(run.folder().resolve("report.html"), "#hide=known");
            for (double least : new double[] {0.5, 0.6, 0.7, 0.75, 0.8}) {
                browser.run("confidence.value = arguments[0]; confidence.dispatchEvent(new Event('input'))", least);
                List<Complex> selected = run.prediction()
                        .with(new Selection(least, 3))
                        .only(Status.EXTENDED, Status.NEW)
                        .complexes();
                List<List<String>> table = download("Chosen complexes");

                assertThat(selected).isNotEmpty().hasSizeLessThan(all.size());
                assertThat(column(table, "members"))
                        .isEqualTo(selected.stream()
                                .map(c -> String.join(" ", c.members()))
                                .toList());
                assertThat(column(table, "confidence"))
                        .map(Double::valueOf)
                        .isEqualTo(selected.stream().map(Complex::confidence).toList());
            }
        }
    }

    @Test
    void aConfidenceIsNeverShownRoundedUpPastAFilter() {
        Complex complex = crowded.prediction().complexes().stream()
                .filter(c -> 100 * c.confidence() % 1 > 0.5)
                .findFirst()
                .orElseThrow();
        String shown = Double.toString(complex.confidence()).substring(0, 4);
        browser.open(crowdedReport, "#min=" + shown);

        assertThat(browser.texts("[data-id=" + complex.id() + "] .meter, #least"))
                .containsExactly(shown, shown);
        browser.one("#confidence").sendKeys(Keys.ARROW_RIGHT);
        assertThat(listed()).doesNotContain(complex.id());
    }

    @Test
    void noLineCrossesAnotherDotAndEveryFigureFitsAPage() {
        browser.driver().manage().timeouts().scriptTimeout(Duration.ofMinutes(3));
        for (StoredRun run : wholeRuns()) {
            browser.open(run.folder().resolve("report.html"));
            Map<?, ?> survey =
                    (Map<?, ?>) browser.driver().executeAsyncScript(Resources.text(PageHonesty.class, "survey.js"));

            assertThat((Long) survey.get("networks")).isGreaterThan(20);
            assertThat((List<?>) survey.get("crossed")).isEmpty();
            assertThat(((Number) survey.get("tallest")).doubleValue()).isBetween(100.0, 240.0);
        }
    }

    @Test
    void aSelectionItsCutOffAndItsWarningsAreStated() {
        browser.open(crowdedReport, "#min=0.9");
        assertThat(browser.text("#selection, #warnings, #below-cut-off")).isBlank();

        Prediction chosen = crowded.prediction().with(new Selection(0.6, 3)).only(Status.NEW);
        try (RunWriter writer = RunWriter.open(folder.resolve("chosen"), false)) {
            writer.warnings(List.of("these names look like <b>dates</b>")).write(chosen);
        }
        browser.open(Report.write(StoredRun.open(folder.resolve("chosen"))), "#min=0.59");
        assertThat(browser.text("h1")).endsWith(": " + chosen.sets().size() + " new");
        assertThat(browser.text("#selection")).contains("are new and have a confidence of 0.60 or more");
        assertThat(browser.text("#warnings")).isEqualTo("Warning: these names look like <b>dates</b>");
        assertThat(browser.text("#below-cut-off")).contains("stops at a confidence of 0.60");
        browser.one("#confidence").sendKeys(Keys.ARROW_RIGHT);
        assertThat(browser.text("#below-cut-off")).isEmpty();
    }

    @Test
    void oldSymbolsAreWarnedOfAndAColumnOfTitlesIsNotCutIntoWords() throws IOException {
        Path known = Samples.write(
                folder,
                "known.gmt",
                "Q ring, small\t\tQ1\tQ2\tQ3\tC1orf7\nAlternative pathway\t\tC3\tCFB\tCFD\tCFP\tCFH\tCFI\n");
        Prediction run = named.prediction();
        browser.open(Report.write(
                RunFolder.write(run.labelledBy(ComplexList.read(known, run.network())), folder.resolve("titled"))));
        assertThat(browser.text("#warnings")).contains("old symbols", "Q4 and C1orf7", "--ids");

        paste("Q ring, small\r\nAlternative pathway\r\nNo such thing\r\nP1 P2\r\n");
        assertThat(listed()).containsExactlyInAnyOrder(homeOf("Q1"), homeOf("CFB"), homeOf("P1"));
        assertThat(browser.text("#answers .unknown strong")).isEqualTo("No such thing");
        assertThat(column(download("Answers"), "searched"))
                .containsExactly("Q ring, small", "Alternative pathway", "No such thing", "P1", "P2");
    }

    @Test
    void aSharedSynonymOffersItsMeaningsAndTheAnswersAreTakenAway() throws IOException {
        browser.open(Report.write(StoredRun.open(named.folder())));
        assertThat(search("act2 ARP2 NIX"))
                .contains("several genes share", "ARP2 (YAL001C), which is in " + homeOf("YAL001C"));
        List<List<String>> answers = download("Answers");

        assertThat(column(answers, "answer"))
                .containsExactly("a shared synonym, which may mean", "a member of", "not found");
        assertThat(column(answers, "gene")).containsExactly("ARP2", "ARP2", "");
        assertThat(column(download("Proteins of " + homeOf("YAL001C")), "gene"))
                .hasSize(15)
                .contains("ARP2");
    }

    @Test
    void aSetThatIsNotListedShowsItsOwnConfidence() {
        Complex last =
                crowded.prediction().complexes().get(crowded.prediction().sets().size() - 1);
        Prediction shorter = crowded.prediction().with(new Selection(last.confidence() + 0.001, 3));
        String protein = last.members().stream()
                .filter(name -> shorter.explain(name).get(0).summary().contains("no listed"))
                .findFirst()
                .orElseThrow();
        Complex set = shorter.explain(protein).get(0).ties().stream()
                .filter(tie -> tie.standing() == Explanation.Standing.UNLISTED)
                .findFirst()
                .orElseThrow()
                .complex();
        browser.open(Report.write(RunFolder.write(shorter, folder.resolve("shorter"))), "#q=" + protein);

        assertThat(browser.text("#answers tr"))
                .contains(
                        "Confidence of the set",
                        "In a set that is not listed "
                                + Double.toString(set.confidence()).substring(0, 4));
    }

    @Test
    void tracesHaveTheFilesFractionsAndTheirProteinsNames() throws Exception {
        StoredRun run = Pages.eluted(Files.createTempDirectory(folder, "sec"));
        Complex large = run.prediction().complexes().stream()
                .filter(c -> c.size() > 7)
                .findFirst()
                .orElseThrow();
        float[] amounts = run.prediction()
                .grounds()
                .traces()
                .get(0)
                .amounts()
                .get(run.prediction().find(large.members().get(0)));
        int peak = IntStream.range(0, amounts.length)
                .reduce((a, b) -> amounts[b] > amounts[a] ? b : a)
                .orElseThrow();
        browser.open(Report.write(run), "#" + large.id());

        assertThat(browser.all("#elutions .profile"))
                .map(line -> line.getDomAttribute("data-tip"))
                .contains(large.members().get(0) + "\npeaks in fraction " + (101 + peak));
        assertThat(saved("Elution of " + large.id() + " in <i>sec.tsv"))
                .contains(large.members())
                .contains(" 110 ", " 140 ", "Complex " + large.id(), "confidence of 0.");
    }

    @Test
    void aLinkShowsItsComplexAlsoWithASearchOrInAnOpenTab() {
        browser.open(
                crowdedReport,
                "#C3&q="
                        + String.join(
                                "+", crowded.prediction().complexes().get(2).members()));
        assertThat(browser.top("#detail")).isBetween(0.0, 300.0);

        browser.run("scrollTo(0, 0); location.hash = '#C7'");
        Browser.waitUntil(() -> open().equals("C7"));
        assertThat(browser.top("#detail")).isBetween(0.0, 300.0);
    }

    @Test
    void backReturnsToThePlaceInTheLeadsAndToThePastedList() {
        browser.open(crowdedReport);
        browser.click("#leads .card:last-child > button");
        String lead = "#leads .card:last-child tr:nth-child(14) button";
        browser.run("document.querySelector(arguments[0]).scrollIntoView({block: 'center'})", lead);
        double top = browser.top(lead);
        browser.click(lead);
        back("");
        assertThat(browser.top(lead)).isCloseTo(top, within(2.0));

        String list = crowded.prediction().complexes().stream()
                .limit(30)
                .map(c -> c.members().get(0))
                .collect(joining(" "));
        paste(list.replace(' ', '\n'));
        String answer = "#answers > li:nth-child(25) p button";
        browser.click(answer);
        back(list);
        assertThat(browser.top(answer)).isBetween(0.0, 900.0);
    }

    @Test
    void aSavedFigureSaysWhatItShowsAndAPngItsResolution() throws Exception {
        browser.open(crowdedReport, "#C1&hide=known&min=0.3");
        assertThat(saved("Map of the complexes"))
                .contains("those that have a confidence of 0.30 or more and are not known");
        assertThat(saved(browser.text("#subnetwork h3")))
                .contains(
                        browser.text("#detail-title").split(" ", 3)[1],
                        "confidence of " + browser.texts(".facts dd").get(1));

        Path png = browser.download("Save as PNG: Sizes of the complexes", "sizes-of-the-complexes.png");
        try (ImageInputStream in = ImageIO.createImageInputStream(png.toFile())) {
            ImageReader reader = ImageIO.getImageReaders(in).next();
            reader.setInput(in);
            IIOMetadataNode tree = (IIOMetadataNode) reader.getImageMetadata(0).getAsTree("javax_imageio_png_1.0");
            assertThat(((IIOMetadataNode) tree.getElementsByTagName("pHYs").item(0)).getAttribute("pixelsPerUnitXAxis"))
                    .isEqualTo("11811");
        }
    }

    @Test
    void aVariantShowsItsEditAndAllItsPartnersAndTheStructureItsSites() throws IOException {
        Prediction run = Awkward.PREDICTION;
        StoredRun stored = RunFolder.write(run, folder.resolve("mutated"));
        int protein = run.network().names().find("SEPT2");
        String edit = run.chains().list().get(protein).sequence().charAt(4) + "5del";
        Impact impact = Impact.of(
                "SEPT2", Alleles.of(run.chains().list().get(protein), List.of(Edit.parse(edit))), List.of(), run);
        stored.add(impact.toAnalysis(null));
        browser.open(Report.write(stored));

        assertThat(browser.texts("#analyses .edit")).containsExactly(edit, edit);
        assertThat(browser.all(".partners tbody tr"))
                .hasSize(run.network().graph().degree(protein));
        assertThat(browser.all("#analyses .site")).hasSize(impact.sites());
        assertThat(
                        browser.run(
                                "const box = document.querySelector('#analyses .turnable svg').getBBox(); return box.x >= 0 && box.y >= 0 && box.x + box.width <= 560 && box.y + box.height <= 380"))
                .isEqualTo(true);
        browser.run("detail.remove()");
        assertThat(column(download("Residues of SEPT2"), "binding_site"))
                .filteredOn("yes"::equals)
                .hasSize(impact.sites());
    }

    @Test
    void theBaitsPageTellsLowScoresFromAbsenceAndLeadsToABait() throws IOException {
        Path file = Samples.write(folder, "saint.txt", """
                Bait Prey SaintScore
                A1 B1 1
                A1 C1 1
                A1 ZED 1
                A1 D1 0
                FAILED B2 0
                OLD B3 1
                OLD C3 1
                OLD D3 1
                ZED B4 1
                ZED C4 1
                """.replace(' ', '\t'));
        Network table = NetworkFile.read(file, NetworkOptions.DEFAULT.withMinScore(NetworkOptions.ANY_SCORE))
                .network();
        List<Set<String>> sets = IntStream.range(0, 40)
                .mapToObj(i -> Set.of(i == 4 ? "ZED" : "A" + i, "B" + i, "C" + i, "D" + i))
                .toList();
        browser.open(Report.write(
                new BaitSearch().minScore(0).search(table, ComplexList.of("list", sets)), folder.resolve("baits")));
        assertThat(browser.texts("td p")).contains("Low score: D1", "Not seen: A3", "Not seen: D4");
        assertThat(browser.texts("#entries details").get(1)).contains("FAILED", "None of its preys");
        assertThat(browser.text("#warnings")).contains("under another name: OLD.");
        assertThat(browser.text("#entries .notice")).contains("called OLD", "not seen: A3.");
        assertThat(browser.all(".dot")).hasSize(3);

        browser.one("#search").sendKeys("zed");
        assertThat(browser.texts("#entries summary strong")).containsExactly("ZED", "A1");
        assertThat(browser.texts("#entries > :first-child[open] summary strong"))
                .containsExactly("ZED");
        assertThat(browser.all(".dot")).hasSize(1);

        browser.open(folder.resolve("baits/bait-complexes.html"));
        browser.click(".dot[data-tip^=OLD]");
        assertThat(browser.text("tr:has(.pointed-at)")).contains("B3 C3 D3");
        assertThat(browser.top(".pointed-at")).isBetween(0.0, 900.0);
    }
}
