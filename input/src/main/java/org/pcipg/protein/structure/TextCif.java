package org.pcipg.protein.structure;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.pcipg.io.InputException;
import org.pcipg.io.files.InputFile;

/**
 * The tables of a CIF 1.1 file's first block. Values stay as places in the bytes until they are asked for. The library
 * that reads BinaryCIF is not used here, as it lets a loop with a missing value through, its later columns shifted.
 */
final class TextCif {
    private enum Token {
        BLOCK,
        LOOP,
        NAME,
        VALUE,
        END
    }

    private final InputFile file;
    private final byte[] bytes;
    private final Map<String, Consumer<CifRow>> takers;
    private int position;

    // The current token. A value's range leaves out its quotes.
    private Token token = Token.END;
    private int start;
    private int end;

    /** The start and end of each value of the current row. */
    private int[] ranges = new int[128];

    TextCif(InputFile file, byte[] bytes, Map<String, Consumer<CifRow>> takers) {
        this.file = file;
        this.bytes = bytes;
        this.takers = takers;
        position = bytes.length >= 3 && bytes[0] == (byte) 0xef ? 3 : 0; // a byte-order mark
    }

    void read() {
        if (advance() != Token.BLOCK) {
            throw errorAt(start, "a CIF file starts with data_");
        }
        for (advance(); token != Token.END && token != Token.BLOCK; ) {
            switch (token) {
                case LOOP -> loop();
                case NAME -> singleRow();
                default -> throw errorAt(start, "a value that belongs to no name");
            }
        }
    }

    private void loop() {
        int opening = start;
        CifRow row = row();
        String category = "";
        int width = 0;
        while (advance() == Token.NAME) {
            category = name()[0];
            row.columns().putIfAbsent(name()[1], width++);
        }
        Consumer<CifRow> taker = takers.get(category);
        int column = 0;
        // A table that we do not read may be as damaged as it likes, since the next name ends it.
        for (; token == Token.VALUE; advance()) {
            if (taker != null) {
                keep(column++);
                if (column == width) {
                    column = 0;
                    taker.accept(row);
                }
            }
        }
        if (column != 0) {
            throw errorAt(
                    opening, "the values of this loop do not fill its rows; one is missing, or the file is cut short");
        }
    }

    /** Names of one category, each followed by its value. */
    private void singleRow() {
        String category = name()[0];
        CifRow row = row();
        while (token == Token.NAME && name()[0].equals(category)) {
            String column = name()[1];
            if (advance() == Token.VALUE) {
                keep(row.columns()
                        .computeIfAbsent(column, fresh -> row.columns().size()));
                advance();
            }
        }
        takers.getOrDefault(category, unwanted -> {}).accept(row);
    }

    private CifRow row() {
        return new CifRow(new HashMap<>(), this::text, problem -> errorAt(ranges[0], problem));
    }

    private void keep(int column) {
        if (2 * column == ranges.length) {
            ranges = Arrays.copyOf(ranges, 2 * ranges.length);
        }
        ranges[2 * column] = start;
        ranges[2 * column + 1] = end;
    }

    /** Returns the current name's category and column. */
    private String[] name() {
        String name = new String(bytes, start + 1, end - start - 1, ISO_8859_1).toLowerCase(Locale.ROOT);
        return (name.contains(".") ? name : "." + name).split("\\.", 2);
    }

    private Token advance() {
        skipBlanksAndComments();
        start = position;
        byte first = position < bytes.length ? bytes[position] : 0;
        if (position == bytes.length) {
            token = Token.END;
        } else if (first == '\'' || first == '"' || (first == ';' && (position == 0 || endsLine(position - 1)))) {
            quoted(first);
        } else {
            int at = position;
            while (at < bytes.length && !isBlank(at)) {
                at++;
            }
            position = at;
            end = at;
            String word = end - start > 4 && bytes[start + 4] == '_' ? new String(bytes, start, 4, ISO_8859_1) : "";
            Token unnamed = word.equalsIgnoreCase("data")
                    ? Token.BLOCK
                    : word.equalsIgnoreCase("loop") ? Token.LOOP : Token.VALUE;
            token = bytes[start] == '_' ? Token.NAME : unnamed;
        }
        return token;
    }

    private void skipBlanksAndComments() {
        for (boolean comment = false; position < bytes.length; position++) {
            comment = bytes[position] == '#' || (comment && !endsLine(position));
            if (!comment && !isBlank(position)) {
                return;
            }
        }
    }

    /** A quote closes only before a blank, and within its line. A semicolon closes only at the start of a line. */
    private void quoted(byte mark) {
        start = position + 1;
        for (end = start; end < bytes.length && (mark == ';' || !endsLine(end)); end++) {
            if (bytes[end] == mark && (mark == ';' ? endsLine(end - 1) : end + 1 == bytes.length || isBlank(end + 1))) {
                position = end + 1;
                token = Token.VALUE;
                return;
            }
        }
        throw errorAt(position, "a quoted value is never closed");
    }

    private boolean isBlank(int at) {
        return (bytes[at] & 0xff) <= ' ';
    }

    private boolean endsLine(int at) {
        return bytes[at] == '\n' || bytes[at] == '\r';
    }

    private String text(int column) {
        String text = new String(bytes, ranges[2 * column], ranges[2 * column + 1] - ranges[2 * column], ISO_8859_1);
        return text.equals(".") || text.equals("?") ? "" : text;
    }

    private InputException errorAt(int place, String problem) {
        return file.error(
                1 + IntStream.range(0, place).filter(at -> bytes[at] == '\n').count(), problem);
    }
}
