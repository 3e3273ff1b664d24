package org.pcipg.fetch;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;
import org.pcipg.io.files.AtomicFile;
import org.pcipg.io.files.Disk;
import org.pcipg.io.files.Setting;

/**
 * The folder that holds every answer so far. A file enters it by a rename, once it is whole and checked, so a run may be
 * stopped at any moment and several may share it.
 */
public final class Cache {
    private static final Duration ABANDONED = Duration.ofDays(1);
    private static final int LONGEST_NAME = 100;

    private final Path folder;
    private final Path partial;
    private final @Nullable Web web;

    /** Without a {@code web} the cache is offline, and whatever it lacks is a failure. */
    public Cache(Path folder, @Nullable Web web) {
        this.folder = folder.toAbsolutePath().normalize();
        this.web = web;
        partial = this.folder.resolve("partial");
        if (web != null) {
            long cutoff = Instant.now().minus(ABANDONED).toEpochMilli();
            list(partial).stream()
                    .filter(file -> file.toString().contains(".pcipg-"))
                    .filter(file -> file.toFile().lastModified() < cutoff)
                    .forEach(Cache::delete);
        }
    }

    /** Returns {@code PCIPG_CACHE}, or else the usual place on the system that Java's {@code os.name} names. */
    public static Path usualFolder(Map<String, String> environment, String system, Path home) {
        String chosen = environment.getOrDefault("PCIPG_CACHE", "");
        if (!chosen.isEmpty()) {
            return Path.of(chosen);
        }
        if (system.startsWith("Mac")) {
            return home.resolve("Library/Caches/pcipg");
        }
        boolean windows = system.startsWith("Windows");
        String base = environment.getOrDefault(windows ? "LOCALAPPDATA" : "XDG_CACHE_HOME", "");
        Path usual = home.resolve(windows ? "AppData/Local" : ".cache");
        return (Path.of(base).isAbsolute() ? Path.of(base) : usual).resolve("pcipg");
    }

    /** Returns a place in the cache. Whatever a name holds, it makes one step down, to a file of its own that is not hidden. */
    Path place(String... names) {
        Path place = folder;
        for (String name : names) {
            String safe = Request.encode(name).replace("*", "%2A").replaceAll("^\\.|\\.$", "%2E");
            boolean fits = !safe.isEmpty() && safe.length() <= LONGEST_NAME;
            place = place.resolve(fits ? safe : Source.hash(name) + safe.substring(Math.max(0, safe.length() - 20)));
        }
        return place;
    }

    /**
     * Returns the file at this place, downloading it first if need be, or nothing if the service has no such thing.
     *
     * @param check throws if the content is wrong, and is false if it is sound but says that there is nothing
     */
    Optional<Cached> fetch(Path place, Request request, Packing packing, Predicate<Path> check) {
        Cached cached = Cached.at(place).orElseGet(() -> download(place, request, packing, check));
        return cached.sha256().isEmpty() ? Optional.empty() : Optional.of(cached);
    }

    private Cached download(Path place, Request request, Packing packing, Predicate<Path> check) {
        Path staged = partial.resolve(UUID.randomUUID() + ".pcipg-" + place.getFileName());
        try (Reply reply = ask(request)) {
            String sha256 = reply.status() == 200 ? stage(reply, staged, packing, check) : "";
            Disk.folder(requireNonNull(place.getParent()));
            if (!sha256.isEmpty()) {
                Disk.change(place, () -> Files.move(staged, place, StandardCopyOption.ATOMIC_MOVE));
            }
            return Cached.record(place, reply, sha256);
        } finally {
            delete(staged);
        }
    }

    /** Stores the rows that were put together from several replies, with the last of those as their origin. */
    Cached store(Path place, List<String> rows, Reply last) {
        Disk.folder(requireNonNull(place.getParent()));
        String text = rows.stream().map(row -> row + "\n").collect(joining());
        return Cached.record(place, last, AtomicFile.write(place, text));
    }

    /** Returns the whole files in one of the cache's folders, in order of name. */
    List<Cached> files(Path place) {
        return list(place).stream().map(Cached::at).flatMap(Optional::stream).toList();
    }

    /** Has a file fetched afresh the next time. Offline it stays, as nothing could replace it. */
    void forget(Path place) {
        if (isOnline()) {
            List.of(Cached.receipt(place), place).forEach(Cache::delete);
        }
    }

    /** Asks a service without keeping its answer. */
    Reply ask(Request request) {
        if (web == null) {
            String problem = "the answer is not in " + folder + ", and " + Setting.OFFLINE + " forbids asking";
            throw new InputException(Reply.at(request.uri(), problem));
        }
        return web.send(request, partial);
    }

    boolean isOnline() {
        return web != null;
    }

    /** Holds back the next request to a host, by so many of the shortest waits. */
    void pause(Request request, int waits) {
        requireNonNull(web).pause(request, web.patience.firstWait().multipliedBy(waits));
    }

    /** Returns the checksum of the staged file, or an empty one if the reply holds nothing. */
    private static String stage(Reply reply, Path staged, Packing packing, Predicate<Path> check) {
        try {
            String sha256 = AtomicFile.write(staged, out -> packing.copy(reply.body(), out));
            return check.test(staged) ? sha256 : "";
        } catch (InputException e) {
            throw reply.error(String.valueOf(e.getMessage()).replace(staged.toString(), "the reply"));
        }
    }

    private static List<Path> list(Path place) {
        return Files.isDirectory(place) ? Disk.files(place, 1) : List.of();
    }

    static void delete(Path file) {
        Disk.change(file, () -> Files.deleteIfExists(file));
    }
}
