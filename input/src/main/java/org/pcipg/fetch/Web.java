package org.pcipg.fetch;

import dev.failsafe.Failsafe;
import dev.failsafe.FailsafeException;
import dev.failsafe.RetryPolicy;
import java.io.IOException;
import java.net.ConnectException;
import java.net.ProxySelector;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javax.net.ssl.SSLHandshakeException;
import org.pcipg.io.InputException;
import org.pcipg.io.files.Disk;

/** Sends requests, politely, and tries again where that may help. */
public final class Web {
    private static final Set<Integer> PASSING_FAULTS = Set.of(408, 429, 500, 502, 503, 504);
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(5);
    private static final int WATCH_MILLIS = 50;

    private final String agent;
    private final Mirrors mirrors;
    private final Patience patience;
    private final Pace pace;
    private final HttpClient client;
    private final RetryPolicy<Reply> retries;

    /** Introduces itself to servers as pcipg of the given version. */
    public Web(String version, Mirrors mirrors, ProxySelector proxies, Patience patience) {
        agent = "pcipg/" + version;
        this.mirrors = mirrors;
        this.patience = patience;
        pace = new Pace(patience.gap());
        client = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1) // Java 17 fails requests in flight when HTTP/2 says GOAWAY
                .followRedirects(HttpClient.Redirect.NORMAL)
                .proxy(proxies)
                .build();
        retries = RetryPolicy.<Reply>builder()
                .handleIf(failure -> failure instanceof IOException && !(failure instanceof SSLHandshakeException))
                .withMaxRetries(patience.retries())
                .withBackoff(patience.firstWait(), LONGEST_WAIT)
                .withJitter(0.2)
                .build();
    }

    Patience patience() {
        return patience;
    }

    /** Returns a reply with status 200 or the request's status for absence. Its body is put into the folder. */
    Reply send(Request request, Path folder) {
        URI uri = mirrors.locate(request.uri());
        try {
            return Failsafe.with(retries).get(() -> attempt(request, uri, folder));
        } catch (FailsafeException e) {
            if (e.getCause() instanceof InterruptedException) {
                Thread.currentThread().interrupt();
                throw new CancellationException("interrupted");
            }
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            throw new InputException(
                    String.valueOf(Reply.error(uri, reason(cause)).getMessage()), cause);
        }
    }

    private Reply attempt(Request request, URI uri, Path folder) throws IOException, InterruptedException {
        HttpRequest.Builder message = HttpRequest.newBuilder(uri).header("User-Agent", agent);
        if (!request.type().isEmpty()) {
            message.header("Content-Type", request.type()).POST(HttpRequest.BodyPublishers.ofString(request.body()));
        }
        pace.awaitTurn(request.uri().getHost());
        Path body = Disk.get(
                folder, () -> Files.createFile(Disk.folder(folder).resolve(UUID.randomUUID() + ".pcipg-reply")));
        try {
            HttpResponse<Path> response = receive(message.build(), body, request.limit());
            return accepted(request, new Reply(response.uri(), response.statusCode(), response.headers(), body));
        } catch (IOException | InterruptedException | RuntimeException e) {
            Cache.delete(body);
            throw e;
        }
    }

    /** The client's own time-out ends with the headers, so the file is watched for a stall and for its size. */
    private HttpResponse<Path> receive(HttpRequest message, Path body, long limit)
            throws IOException, InterruptedException {
        Future<HttpResponse<Path>> transfer =
                client.sendAsync(message, HttpResponse.BodyHandlers.ofFile(body, StandardOpenOption.WRITE));
        try {
            long size = 0;
            long heard = System.nanoTime();
            while (true) {
                boolean done = await(transfer);
                if (Files.size(body) > size) {
                    size = Files.size(body);
                    heard = System.nanoTime();
                }
                if (size > limit) {
                    throw Reply.error(message.uri(), "the reply is larger than the limit of " + (limit >> 20) + " MB");
                }
                if (done) {
                    return transfer.get();
                }
                if (System.nanoTime() - heard > patience.silence().toNanos()) {
                    throw new HttpTimeoutException("timed out");
                }
            }
        } catch (ExecutionException e) {
            if (e.getCause() instanceof InputException cause) {
                throw cause;
            }
            throw e.getCause() instanceof IOException cause ? cause : new IOException(e.getCause());
        } finally {
            transfer.cancel(true);
        }
    }

    private static boolean await(Future<?> transfer) throws ExecutionException, InterruptedException {
        try {
            transfer.get(WATCH_MILLIS, TimeUnit.MILLISECONDS);
            return true;
        } catch (TimeoutException e) {
            return false;
        }
    }

    private Reply accepted(Request request, Reply reply) throws IOException {
        int status = reply.status();
        if (!request.failure().isEmpty() && !reply.isWebPage() && reply.text().contains(request.failure())) {
            return reply;
        }
        if (PASSING_FAULTS.contains(status)) {
            Duration wait =
                    reply.headers().firstValue("Retry-After").map(Web::delay).orElse(Duration.ZERO);
            if (wait.compareTo(LONGEST_WAIT) > 0) {
                throw reply.error("the server is busy, and asks to be left alone for " + wait.toMinutes() + " min");
            }
            pace.pause(request.uri().getHost(), wait);
            throw new IOException("HTTP " + status); // which is tried again
        }
        if (status != 200 && status != request.absent()) {
            throw reply.error(refusal(reply));
        }
        if (reply.isWebPage()) {
            throw reply.error("a web page came in place of the data (HTTP " + status + ")");
        }
        return reply;
    }

    private static String refusal(Reply reply) {
        String status = " (HTTP " + reply.status() + ")";
        return switch (reply.status()) {
            case 301, 302, 303, 307, 308 -> "redirected in a circle or to an insecure address" + status;
            case 400 -> "the server rejected the request" + status + ": " + InputException.quote(reply.text());
            case 401, 403 -> "the server refused access" + status;
            case 404, 410 -> "nothing is at this address" + status;
            case 407 -> "the proxy wants a password, which pcipg cannot give" + status;
            default -> "an unexpected answer" + status;
        };
    }

    /** Reads Retry-After, which is a number of seconds or a date. */
    private static Duration delay(String header) {
        if (header.matches("\\d{1,15}")) {
            return Duration.ofSeconds(Long.parseLong(header));
        }
        try {
            Instant until = DateTimeFormatter.RFC_1123_DATE_TIME.parse(header, Instant::from);
            return Duration.ofSeconds(
                    Math.max(0, until.getEpochSecond() - Instant.now().getEpochSecond()));
        } catch (DateTimeParseException e) {
            return Duration.ZERO;
        }
    }

    private String reason(Throwable failure) {
        String detail = Objects.requireNonNullElse(failure.getMessage(), "no reason given");
        if (failure instanceof SSLHandshakeException) {
            return "no secure connection could be made (" + detail + ")";
        }
        String tries = " in " + (patience.retries() + 1) + " tries";
        if (failure instanceof ConnectException) {
            return "no connection" + tries + "; check the network and https_proxy";
        }
        return "no complete answer" + tries + " (" + detail + ")";
    }
}
