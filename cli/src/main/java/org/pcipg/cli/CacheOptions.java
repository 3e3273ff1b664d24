package org.pcipg.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pcipg.fetch.Cache;
import org.pcipg.fetch.Mirrors;
import org.pcipg.fetch.Patience;
import org.pcipg.fetch.Proxies;
import org.pcipg.fetch.Web;
import org.pcipg.run.store.Manifest;
import picocli.CommandLine.Option;

/** Where downloads are kept and where they come from, for every verb that fetches. */
@Topic(Topic.Heading.FETCHING)
final class CacheOptions {
    @Option(
            names = "--cache",
            paramLabel = "DIR",
            description = "Where downloads are kept. Default: PCIPG_CACHE, or the system's place for caches.")
    private @Nullable Path folder;

    @Option(names = "--offline", description = "Use only what is in the cache.")
    private boolean offline;

    @Option(
            names = "--mirror",
            paramLabel = "[HOST=]URL",
            description = "Ask URL in place of HOST, or URL/HOST in place of every host. May be repeated.")
    private List<String> mirrors = new ArrayList<>();

    Cache open() {
        Path home = Path.of(System.getProperty("user.home"));
        return new Cache(
                folder != null ? folder : Cache.usualFolder(System.getenv(), System.getProperty("os.name"), home),
                offline
                        ? null
                        : new Web(
                                Manifest.VERSION,
                                new Mirrors(mirrors),
                                new Proxies(System.getenv()),
                                Patience.DEFAULT));
    }
}
