package org.pcipg.fetch;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.tomakehurst.wiremock.http.Fault;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ProxySelector;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pcipg.io.InputException;
import org.pcipg.parallel.Workers;

class WebTest extends MockServices {
    private static final String PATH = "/data.test/file";
    private static final Request FILE = Request.get("https://data.test/file").absentOn(404);
    private static final String HALF = "HTTP/1.1 200 OK\r\nContent-Length: 10\r\n\r\n12345";

    private static Optional<Cached> fetch(Cache cache, Request request) {
        return cache.fetch(cache.place("file"), request, Packing.AS_IT_IS, file -> true);
    }

    private void assertFails(Cache cache, Request request, String message) throws IOException {
        assertThatThrownBy(() -> fetch(cache, request))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message)
                .hasMessageNotContaining("\n");
        assertThat(stored()).isEmpty();
    }

    @Test
    void aFileIsFetchedOnceAndItsOriginRecorded() throws IOException {
        serve(PATH, status(303).withHeader("Location", "moved"));
        serve("/data.test/moved", ok("abc").withHeader("x-uniprot-release", "2026_04"));
        Cached cached = fetch(cache(), FILE).orElseThrow();

        assertThat(cached.file()).hasContent("abc");
        assertThat(cached.url()).isEqualTo(base() + "/data.test/moved");
        assertThat(cached.release()).isEqualTo("2026_04");
        assertThat(cached.sha256()).isEqualTo("ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
        assertThat(Instant.parse(cached.date())).isBetween(Instant.now().minusSeconds(60), Instant.now());
        assertThat(stored()).containsExactly("file", "file.receipt");
        assertThat(fetch(cache(), FILE)).contains(cached);
        assertThat(fetch(offline(), FILE)).contains(cached);
        assertThat(requests(""))
                .extracting(sent -> sent.getHeader("User-Agent"))
                .containsExactly("pcipg/1.2.3", "pcipg/1.2.3");
    }

    @Test
    void aDeletedFileIsFetchedAgain() throws IOException {
        serve(PATH, ok("old"), ok("new"));
        Files.delete(fetch(cache(), FILE).orElseThrow().file());
        assertThat(fetch(cache(), FILE).orElseThrow().file()).hasContent("new");
    }

    @Test
    void absenceIsRemembered() {
        serve(PATH, status(404).withBody("{}"));
        assertThat(fetch(cache(), FILE)).isEmpty();
        assertThat(fetch(offline(), FILE)).isEmpty();
        assertThat(requests("")).hasSize(1);
    }

    @Test
    void offlineWhatIsUnknownIsNotAbsent() throws IOException {
        assertFails(offline(), FILE, "`offline` forbids");
    }

    @ParameterizedTest
    @ValueSource(ints = {400, 403, 407, 410})
    void aRefusalIsNeitherAbsenceNorRepeated(int code) throws IOException {
        serve(PATH, status(code).withBody("no\nway"));
        assertFails(cache(), FILE, "(HTTP " + code + ")");
        assertThat(requests("")).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {429, 500, 502, 503, 504})
    void aBusyServerIsTriedAgainAndThenReported(int code) throws IOException {
        serve(PATH, status(code), status(code), status(code), status(code), ok("abc"));
        assertFails(cache(), FILE, "no complete answer in 3 tries (HTTP " + code + ")");
        assertThat(fetch(cache(), FILE).orElseThrow().file()).hasContent("abc");
    }

    @Test
    void retryAfterIsObeyed() {
        serve(PATH, status(429).withHeader("Retry-After", "1"), ok("abc"));
        Cache cache = cache();
        long start = System.nanoTime();
        assertThat(fetch(cache, FILE)).isPresent();
        assertThat(System.nanoTime() - start).isGreaterThan(1_000_000_000L);
    }

    @Test
    void aLongRetryAfterIsReportedAtOnce() throws IOException {
        String date = DateTimeFormatter.RFC_1123_DATE_TIME.format(
                ZonedDateTime.now(ZoneOffset.UTC).plusSeconds(3650));
        serve(PATH, status(503).withHeader("Retry-After", date));
        assertFails(cache(), FILE, "left alone for 60 min");
    }

    @Test
    void threadsShareOnePace() {
        serve(PATH, ok("abc"));
        Cache cache = cache(base(), new Patience(Duration.ofMillis(100), 0, BRISK.firstWait(), BRISK.silence()));
        long start = System.nanoTime();
        try (Workers workers = new Workers(4)) {
            workers.run(4, i -> cache.ask(FILE).close());
        }
        assertThat(System.nanoTime() - start).isGreaterThan(300_000_000L);
    }

    @ParameterizedTest
    @ValueSource(ints = {200, 404})
    void aWebPageIsNeitherDataNorAbsence(int code) throws IOException {
        serve(PATH, status(code).withBody(PAGE));
        assertFails(cache(), FILE, "a web page came in place of the data");
    }

    @Test
    void aReplyOverTheLimitIsRefused() throws IOException {
        serve(PATH, ok().withBody(new byte[(1 << 20) + 1]));
        assertFails(cache(), FILE.upTo(1 << 20), "larger than the limit of 1 MB");
    }

    @Test
    void aCircleOfRedirectsEnds() throws IOException {
        serve(PATH, status(302).withHeader("Location", PATH));
        assertFails(cache(), FILE, "redirected in a circle");
    }

    @ParameterizedTest
    @EnumSource(Fault.class)
    void aBrokenConnectionLeavesNothing(Fault fault) throws IOException {
        serve(PATH, ok().withFault(fault));
        assertFails(cache(), FILE, "in 3 tries");
    }

    @Test
    void aBodyThatIsCutOffLeavesNothing() throws IOException {
        try (ServerSocket server = halfAnswering(true)) {
            assertFails(cache(address(server), BRISK), FILE, "no complete answer in 3 tries");
        }
    }

    @Test
    void aBodyThatStallsTimesOut() throws IOException {
        Patience hasty = new Patience(Duration.ZERO, 1, BRISK.firstWait(), Duration.ofMillis(200));
        try (ServerSocket server = halfAnswering(false)) {
            assertFails(cache(address(server), hasty), FILE, "no complete answer in 2 tries (timed out)");
        }
    }

    @Test
    void aProxyCarriesTheRequest() throws IOException {
        serve(PATH, ok("abc"));
        ProxySelector proxy = ProxySelector.of(new InetSocketAddress(InetAddress.getLoopbackAddress(), SERVER.port()));
        try (ServerSocket origin = halfAnswering(true)) {
            Web web = new Web("1", new Mirrors(List.of(address(origin))), proxy, BRISK);
            assertThat(fetch(new Cache(folder(), web), FILE).orElseThrow().file())
                    .hasContent("abc");
            assertThat(requests("").get(0).getAbsoluteUrl()).isEqualTo(address(origin) + PATH);
        }
    }

    private static String address(ServerSocket server) {
        return "http://127.0.0.1:" + server.getLocalPort();
    }

    /** Sends half of the promised body, and then hangs up or falls silent. */
    private static ServerSocket halfAnswering(boolean hangUp) throws IOException {
        ServerSocket server = new ServerSocket(0, 8, InetAddress.getLoopbackAddress());
        new Thread(() -> {
                    while (!server.isClosed()) {
                        try (Socket client = server.accept()) {
                            client.getOutputStream().write(HALF.getBytes(UTF_8));
                            if (hangUp) {
                                client.shutdownOutput();
                            }
                            client.getInputStream().readAllBytes();
                        } catch (IOException e) {
                            // The client gave up, or the test is over.
                        }
                    }
                })
                .start();
        return server;
    }
}
