package org.pcipg.fetch;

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
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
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
    final Patience patience;
    /** When each host may next be asked, by {@link System#nanoTime}, whichever thread asks. */
    private final Map<String, Long> free = new ConcurrentHashMap<>();

    private final HttpClient client;

    /** Introduces itself to servers as pcipg of the given version. */
    public Web(String version, Mirrors mirrors, ProxySelector proxies, Patience patience) {
        agent = "pcipg/" + version;
        this.mirrors = mirrors;
        this.patience = patience;

        client = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1) // Java 17 fails requests in flight when HTTP/2 says GOAWAY
                .followRedirects(HttpClient.Redirect.NORMAL)
                .proxy(proxies)
                .build();
    }

    /** Holds back the next request to a host. */
    void pause(Request request, Duration wait) {
        free.merge(request.uri().getHost(), System.nanoTime() + wait.toNanos(), Math::max);
    }

    private void awaitTurn(Request request) throws InterruptedException {
        long now = System.nanoTime();
        long gap = patience.gap().toNanos();
        long next =
                free.merge(request.uri().getHost(), now + gap, (booked, soonest) -> Math.max(booked + gap, soonest));
        TimeUnit.NANOSECONDS.sleep(next - gap - now);
    }

    /** Returns a reply with status 200 or the request's status for absence. Its body is put into the folder. */
    Reply send(Request request, Path folder) {
        URI uri = mirrors.locate(request.uri());
        for (int retries = 0; ; retries++) {
            try {
                return attempt(request, uri, folder);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new CancellationException("interrupted");
            } catch (IOException e) {
                if (retries == patience.retries() || e instanceof SSLHandshakeException) {
                    throw new InputException(Reply.at(uri, reason(e)), e);
                }
                pause(request, patience.firstWait().multipliedBy(1L << retries));
            }
        }
    }

    private Reply attempt(Request request, URI uri, Path folder) throws IOException, InterruptedException {
        HttpRequest.Builder message = HttpRequest.newBuilder(uri).header("User-Agent", agent);
        if (!request.type().isEmpty()) {
            message.header("Content-Type", request.type()).POST(HttpRequest.BodyPublishers.ofString(request.body()));
        }
        awaitTurn(request);
        Path body = Disk.folder(folder).resolve(UUID.randomUUID() + ".pcipg-reply");
        Disk.change(folder, () -> Files.createFile(body));
        try {
            return accepted(request, receive(message.build(), body, request.limit()));
        } catch (IOException | InterruptedException | RuntimeException e) {
            Cache.delete(body);
            throw e;
        }
    }

    /** The client's own time-out ends with the headers, so the file is watched for a stall and for its size. */
    private Reply receive(HttpRequest message, Path body, long limit) throws IOException, InterruptedException {
        CompletableFuture<HttpResponse<Path>> transfer =
                client.sendAsync(message, HttpResponse.BodyHandlers.ofFile(body, StandardOpenOption.WRITE));
        try {
            long size = 0;
            for (long heard = System.nanoTime();
                    System.nanoTime() - heard < patience.silence().toNanos(); ) {
                HttpResponse<Path> response = transfer.copy()
                        .completeOnTimeout(null, WATCH_MILLIS, TimeUnit.MILLISECONDS)
                        .get();
                long before = size;
                size = Files.size(body);
                if (size > limit) {
                    throw new InputException(
                            Reply.at(message.uri(), "the reply is larger than the limit of " + (limit >> 20) + " MB"));
                } else if (response != null) {
                    return new Reply(response.uri(), response.statusCode(), response.headers(), body);
                }
                heard = size > before ? System.nanoTime() : heard;
            }
            throw new HttpTimeoutException("timed out");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof InputException cause) {
                throw cause;
            }
            throw e.getCause() instanceof IOException cause ? cause : new IOException(e.getCause());
        } finally {
            transfer.cancel(true);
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
            pause(request, wait);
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
            return Duration.between(Instant.now(), DateTimeFormatter.RFC_1123_DATE_TIME.parse(header, Instant::from));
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
