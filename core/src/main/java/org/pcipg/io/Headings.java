package org.pcipg.io;

import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A header row, whose columns are found by patterns on their headings in lower case, letters and digits only. */
public record Headings(Row row) {
    /** Returns the columns that match, in order. */
    public int[] all(String pattern) {
        Pattern compiled = Pattern.compile(pattern);
        return IntStream.range(0, row.size())
                .filter(column -> compiled.matcher(key(row.cell(column))).matches())
                .toArray();
    }

    /** Returns the first column that matches the earliest pattern that any does, or -1. */
    public int first(String... patterns) {
        return Stream.of(patterns)
                .map(this::all)
                .flatMapToInt(Arrays::stream)
                .findFirst()
                .orElse(-1);
    }

    /** Whether every pattern has a column. */
    public boolean has(String... patterns) {
        return Stream.of(patterns).allMatch(pattern -> first(pattern) >= 0);
    }

    public static String key(String heading) {
        return heading.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "");
    }
}
