package org.pcipg.fetch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CacheTest extends MockServices {
    @Test
    void everyNameMakesOneStepOfItsOwn() {
        List<String> names = List.of(
                "",
                ".",
                "..",
                "../x",
                "/etc/x",
                "..\\x",
                "C:x",
                "a/b",
                "a%2Fb",
                "a\0b",
                "é",
                "x.",
                "YAL001C.1",
                "YAL001C.2",
                "x".repeat(300),
                "x".repeat(301));
        List<Path> places = names.stream().map(name -> offline().place(name)).toList();
        assertThat(places)
                .doesNotHaveDuplicates()
                .allSatisfy(place -> assertThat(place.normalize().getParent()).isEqualTo(folder()))
                .allSatisfy(place -> assertThat(place.getFileName().toString()).matches("[\\w%-][\\w%.-]{0,99}"));
        assertThat(offline().place("4932.YAL001C.cif")).hasFileName("4932.YAL001C.cif");
    }

    @Test
    void whatAStoppedRunLeftIsSweptAfterADay() throws IOException {
        Path partial = Files.createDirectories(folder().resolve("partial"));
        Files.createFile(partial.resolve("new.pcipg-reply"));
        for (String name : List.of("old.pcipg-reply", "not-ours.txt")) {
            Files.setLastModifiedTime(Files.createFile(partial.resolve(name)), FileTime.fromMillis(0));
        }
        cache();
        assertThat(stored()).containsExactly("partial/new.pcipg-reply", "partial/not-ours.txt");
    }

    @Test
    void eachSystemHasItsUsualPlace() {
        String other = home.resolve("other").toString();
        assertThat(Stream.of(
                        Cache.usualFolder(Map.of(), "Linux", home),
                        Cache.usualFolder(Map.of("XDG_CACHE_HOME", "relative"), "Linux", home),
                        Cache.usualFolder(Map.of("XDG_CACHE_HOME", other), "Linux", home),
                        Cache.usualFolder(Map.of(), "Mac OS X", home),
                        Cache.usualFolder(Map.of("LOCALAPPDATA", other), "Windows 11", home),
                        Cache.usualFolder(Map.of("PCIPG_CACHE", other), "Mac OS X", home)))
                .containsExactlyElementsOf(Stream.of(
                                ".cache/pcipg",
                                ".cache/pcipg",
                                "other/pcipg",
                                "Library/Caches/pcipg",
                                "other/pcipg",
                                "other")
                        .map(home::resolve)
                        .toList());
    }
}
