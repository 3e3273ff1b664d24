package org.pcipg.report.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.RemoteWebDriver;

/** A browser on the PATH, without a window. Tests that need one are skipped where it is not installed. */
abstract class Browser implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final Path downloads;
    private final Set<String> opened = new HashSet<>();

    Browser(Path downloads) {
        this.downloads = downloads;
    }

    abstract RemoteWebDriver driver();

    abstract void resize(int width, int height);

    /** Returns what was written to the console since the last call. */
    abstract List<String> messages();

    /** Returns the addresses that pages asked for since the last call. */
    abstract List<String> requests();

    static File onPath(String program) {
        Optional<File> found = Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst();
        assumeTrue(found.isPresent(), program + " is not installed");
        return found.orElseThrow();
    }

    void open(Path page) {
        open(page, "");
    }

    /** Loads a page afresh, and waits until all its figures are drawn. */
    void open(Path page, String fragment) {
        opened.add(page.toUri().toString());
        driver().get("about:blank");
        driver().get(page.toUri() + fragment);
        settle();
    }

    void settle() {
        waitUntil(() -> all(".canvas:not(:has(svg))").isEmpty());
    }

    Object run(String script, Object... arguments) {
        return driver().executeScript(script, arguments);
    }

    WebElement one(String selector) {
        return driver().findElement(By.cssSelector(selector));
    }

    List<WebElement> all(String selector) {
        return driver().findElements(By.cssSelector(selector));
    }

    List<String> texts(String selector) {
        return ((List<?>) run("return [...document.querySelectorAll(arguments[0])].map(e => e.textContent)", selector))
                .stream().map(String::valueOf).toList();
    }

    String text(String selector) {
        return String.join("\n", texts(selector));
    }

    /** Returns how far down the window an element starts. */
    double top(String selector) {
        return ((Number) run("return document.querySelector(arguments[0]).getBoundingClientRect().top", selector))
                .doubleValue();
    }

    /** Brings an element out from under the filters, which stay at the top, and clicks it. */
    void click(String selector) {
        WebElement element = one(selector);
        run("arguments[0].scrollIntoView({block: 'center'})", element);
        new Actions(driver(), Duration.ZERO).click(element).perform();
    }

    /** Presses the button with this label, and returns the file that it saves. */
    Path download(String label, String fileName) throws IOException {
        Path file = downloads.resolve(fileName);
        Files.deleteIfExists(file);
        click("[aria-label='" + label + "']");
        waitUntil(() -> file.toFile().length() > 0);
        return file;
    }

    /** Returns what was written to the console since the last call, and any request for more than the page holds. */
    List<String> complaints() {
        Stream<String> requests = requests().stream()
                .filter(url -> !url.matches("(?s)(data|blob|about):.*") && !opened.contains(url.split("#", 2)[0]));
        return Stream.concat(messages().stream(), requests).toList();
    }

    static void waitUntil(BooleanSupplier done) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!done.getAsBoolean()) {
            assertThat(System.nanoTime() - deadline)
                    .as("time past the deadline")
                    .isNegative();
            LockSupport.parkNanos(30_000_000);
        }
    }

    @Override
    public void close() {
        driver().quit();
    }
}
