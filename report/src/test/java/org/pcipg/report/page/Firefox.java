package org.pcipg.report.page;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.openqa.selenium.bidi.browsingcontext.BrowsingContext;
import org.openqa.selenium.bidi.module.LogInspector;
import org.openqa.selenium.bidi.module.Network;
import org.openqa.selenium.bidi.module.Script;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;

final class Firefox extends Browser {
    private final FirefoxDriver driver;
    private final BlockingQueue<String> messages = new LinkedBlockingQueue<>();
    private final BlockingQueue<String> requests = new LinkedBlockingQueue<>();

    Firefox(Path folder) {
        super(folder.resolve("downloads"));
        FirefoxOptions options = new FirefoxOptions()
                .setBinary(onPath("firefox-esr").toPath())
                .addArguments("-headless")
                .addPreference("browser.download.folderList", 2)
                .addPreference(
                        "browser.download.dir", folder.resolve("downloads").toString())
                .addPreference("browser.download.viewableInternally.enabledTypes", "")
                .addPreference("browser.download.alwaysOpenPanel", false)
                .addPreference("network.dns.disabled", true)
                .enableBiDi();
        List.of(
                        "app.update.auto",
                        "app.normandy.enabled",
                        "toolkit.telemetry.enabled",
                        "datareporting.healthreport.uploadEnabled",
                        "extensions.update.enabled",
                        "media.gmp-manager.updateEnabled",
                        "network.captive-portal-service.enabled",
                        "network.connectivity-service.enabled",
                        "dom.push.connection.enabled")
                .forEach(service -> options.addPreference(service, false));
        driver = new FirefoxDriver(
                new GeckoDriverService.Builder()
                        .usingDriverExecutable(onPath("geckodriver"))
                        .build(),
                options);
        new LogInspector(driver).onLog(entry -> {
            entry.getConsoleLogEntry().ifPresent(line -> messages.add(line.getText()));
            entry.getJavascriptLogEntry().ifPresent(line -> messages.add(line.getText()));
        });
        new Network(driver)
                .onBeforeRequestSent(sent -> requests.add(sent.getRequest().getUrl()));
        // A request that the page's policy stops, or one for a file, is otherwise not heard of.
        new Script(driver).addPreloadScript("""
                () => {
                  addEventListener('securitypolicyviolation', event => console.error(event.blockedURI));
                  document.addEventListener('load', ({ target }) => target.src?.startsWith('file:') && console.error(target.src), true);
                }""");
    }

    @Override
    FirefoxDriver driver() {
        return driver;
    }

    @Override
    void resize(int width, int height) {
        new BrowsingContext(driver, driver.getWindowHandle()).setViewport(width, height);
    }

    @Override
    List<String> messages() {
        return drained(messages);
    }

    @Override
    List<String> requests() {
        return drained(requests);
    }

    private static List<String> drained(BlockingQueue<String> queue) {
        List<String> all = new ArrayList<>();
        queue.drainTo(all);
        return all;
    }
}
