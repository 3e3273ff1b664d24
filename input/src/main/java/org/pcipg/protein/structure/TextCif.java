package org.pcipg.protein.structure;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.pcipg.io.InputException;
import org.pcipg.io.files.InputFile;

/**
 * The tables of a CIF 1.1 file's first block. Values stay as places in the bytes until they are asked for. The library
 * that reads BinaryCIF is not used here, as it lets a loop with a missing value through, its later columns shifted.
 */
final class TextCif implements CifTables.Values {
    private enum Token {
        BLOCK,
        LOOP,
        NAME,
        VALUE,
        END
    }

    private final InputFile file;
    private final byte[] bytes;
    private int position;

    // The current token. A value's range leaves out its quotes.
    private Token token = Token.END;
    private int start;
    private int end;

    /** The start and end of each value of the current row. */
    private int[] ranges = new int[128];

    private TextCif(InputFile file, byte[] bytes) {
        this.file = file;
        this.bytes = bytes;
        position = bytes.length >= 3 && bytes[0] == (byte) 0xef ? 3 : 0; // a byte-order mark
    }

    static void read(InputFile file, CifTables.Visitor visitor) throws IOException {
        TextCif cif = new TextCif(file, file.stream().readAllBytes());
        if (cif.advance() != Token.BLOCK) {
            throw cif.errorAt(cif.start, "a CIF file starts with data_");
        }
        cif.advance();
        while (cif.token != Token.END && cif.token != Token.BLOCK) {
            switch (cif.token) {
                case LOOP -> cif.loop(visitor);
                case NAME -> cif.singleRow(visitor);
                default -> throw cif.errorAt(cif.start, "a value that belongs to no name");
            }
        }
    }

    private void loop(CifTables.Visitor visitor) {
        int opening = start;
        List<String> columns = new ArrayList<>();
        String category = "";
        while (advance() == Token.NAME) {
            category = category();
            columns.add(column());
        }
        Consumer<CifTables.Values> taker = visitor.table(category, columns);
        int column = 0;
        for (; token == Token.VALUE; advance()) {
            keep(column++);
            if (column == columns.size()) {
                column = 0;
                if (taker != null) {
                    taker.accept(this);
                }
            }
        }
        // A table that we do not read may be as damaged as it likes, since the next name ends it.
        if (column != 0 && taker != null) {
            throw errorAt(
                    opening, "the values of this loop do not fill its rows; one is missing, or the file is cut short");
        }
    }

    /** Names of one category, each followed by its value. */
    private void singleRow(CifTables.Visitor visitor) {
        String category = category();
        List<String> columns = new ArrayList<>();
        while (token == Token.NAME && category().equals(category)) {
            String column = column();
            if (advance() == Token.VALUE) {
                keep(columns.size());
                columns.add(column);
                advance();
            }
        }
        Consumer<CifTables.Values> taker = visitor.table(category, columns);
        if (taker != null) {
            taker.accept(this);
        }
    }

    private void keep(int column) {
        if (2 * column == ranges.length) {
            ranges = Arrays.copyOf(ranges, 2 * ranges.length);
        }
        ranges[2 * column] = start;
        ranges[2 * column + 1] = end;
    }

    private String name() {
        return new String(bytes, start + 1, end - start - 1, ISO_8859_1).toLowerCase(Locale.ROOT);
    }

    private String category() {
        String name = name();
        return name.substring(0, Math.max(0, name.indexOf('.')));
    }

    private String column() {
        String name = name();
        return name.substring(name.indexOf('.') + 1);
    }

    private Token advance() {
        skipBlanksAndComments();
        start = position;
        if (position == bytes.length) {
            token = Token.END;
        } else if (bytes[position] == '\''
                || bytes[position] == '"'
                || (bytes[position] == ';' && startsLine(position))) {
            quoted(bytes[position]);
        } else {
            int at = position;
            while (at < bytes.length && !isBlank(at)) {
                at++;
            }
            position = at;
            end = at;
            token = bytes[start] == '_'
                    ? Token.NAME
                    : end - start > 4 && bytes[start + 4] == '_' ? keyword() : Token.VALUE;
        }
        return token;
    }

    private Token keyword() {
        return switch (new String(bytes, start, 4, ISO_8859_1).toLowerCase(Locale.ROOT)) {
            case "data" -> Token.BLOCK;
            case "loop" -> Token.LOOP;
            default -> Token.VALUE;
        };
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
            if (bytes[end] == mark && (mark == ';' ? startsLine(end) : end + 1 == bytes.length || isBlank(end + 1))) {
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

    private boolean startsLine(int at) {
        return at == 0 || endsLine(at - 1);
    }

    @Override
    public String text(int column) {
        String text = column < 0
                ? ""
                : new String(bytes, ranges[2 * column], ranges[2 * column + 1] - ranges[2 * column], ISO_8859_1);
        return text.equals(".") || text.equals("?") ? "" : text;
    }

    @Override
    public InputException error(String problem) {
        return errorAt(ranges[0], problem);
    }

    private InputException errorAt(int place, String problem) {
        return file.error(
                1 + IntStream.range(0, place).filter(at -> bytes[at] == '\n').count(), problem);
    }
}
