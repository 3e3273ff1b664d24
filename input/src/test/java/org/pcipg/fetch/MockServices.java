package org.pcipg.fetch;

import static com.github.tomakehurst.wiremock.client.WireMock.any;
import static com.github.tomakehurst.wiremock.client.WireMock.anyRequestedFor;
import static com.github.tomakehurst.wiremock.client.WireMock.anyUrl;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static com.github.tomakehurst.wiremock.client.WireMock.urlPathEqualTo;
import static com.github.tomakehurst.wiremock.core.WireMockConfiguration.options;

import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.client.MappingBuilder;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.stubbing.Scenario;
import com.github.tomakehurst.wiremock.verification.LoggedRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Stands in for every host, on loopback: {@code https://HOST/path} is served at {@code /HOST/path}. */
abstract class MockServices {
    static final String PAGE = "\n<!DOCTYPE html>\n<html><body>We have moved</body></html>";
    static final Patience BRISK = new Patience(Duration.ZERO, 2, Duration.ofMillis(5), Duration.ofSeconds(20));

    static final WireMockServer SERVER =
            new WireMockServer(options().bindAddress("127.0.0.1").dynamicPort().http2PlainDisabled(true));

    static {
        SERVER.start();
    }

    @TempDir
    Path home;

    /** A request that no test expects is a failure, never an absence. */
    @BeforeEach
    void forgetStubs() {
        SERVER.resetAll();
        SERVER.stubFor(any(anyUrl()).atPriority(9).willReturn(status(418)));
    }

    static String base() {
        return "http://127.0.0.1:" + SERVER.port();
    }

    Path folder() {
        return home.resolve("cache");
    }

    Cache cache() {
        return cache(base(), BRISK);
    }

    Cache cache(String mirror, Patience patience) {
        return new Cache(folder(), new Web("1.2.3", new Mirrors(List.of(mirror)), new Proxies(Map.of()), patience));
    }

    Cache offline() {
        return new Cache(folder(), null);
    }

    /** Gives the replies in turn, and the last from then on. */
    static void serve(String path, ResponseDefinitionBuilder... replies) {
        for (int i = 0; i < replies.length; i++) {
            MappingBuilder stub = any(urlPathEqualTo(path));
            if (replies.length > 1) {
                stub = stub.inScenario(path)
                        .whenScenarioStateIs(i == 0 ? Scenario.STARTED : "" + i)
                        .willSetStateTo("" + Math.min(i + 1, replies.length - 1));
            }
            SERVER.stubFor(stub.willReturn(replies[i]));
        }
    }

    /** The requests so far whose address holds this text, oldest first. */
    static List<LoggedRequest> requests(String text) {
        return SERVER.findAll(anyRequestedFor(anyUrl())).stream()
                .filter(request -> request.getUrl().contains(text))
                .toList();
    }

    /** Every file in and around the cache, from the cache's folder. */
    List<String> stored() throws IOException {
        try (Stream<Path> files = Files.walk(home)) {
            return files.filter(Files::isRegularFile)
                    .map(file -> folder().relativize(file).toString().replace('\\', '/'))
                    .sorted()
                    .toList();
        }
    }
}
