package org.pcipg.view;

import java.util.ArrayList;
import java.util.List;

/** Sets a figure's text, in points, without asking the computer for its fonts. */
final class Type {
    static final String FONT = "Arial, Helvetica, Liberation Sans, DejaVu Sans, sans-serif";
    static final double SIZE = 6.1;
    static final double LEADING = 7.3;

    /** Hundredths of an em for ASCII from the space on, in DejaVu Sans, which is the widest of those fonts. */
    private static final int[] WIDTHS = {
        32, 41, 46, 84, 64, 96, 78, 28, 40, 40, 50, 84, 32, 37, 32, 34, 64, 64, 64, 64, 64, 64, 64, 64, 64, 64, 34, 34,
        84, 84, 84, 54, 100, 69, 69, 70, 78, 64, 58, 78, 76, 30, 30, 66, 56, 87, 75, 79, 61, 79, 70, 64, 62, 74, 69, 99,
        69, 62, 69, 40, 34, 40, 84, 50, 50, 62, 64, 55, 64, 62, 36, 64, 64, 28, 28, 58, 28, 98, 64, 62, 64, 64, 42, 53,
        40, 64, 60, 82, 60, 60, 53, 64, 34, 64, 84
    };

    private static final int WIDEST = 110;

    private Type() {}

    static double width(String text) {
        int hundredths = 0;
        for (int i = 0; i < text.length(); i++) {
            int place = text.charAt(i) - ' ';
            hundredths += place >= 0 && place < WIDTHS.length ? WIDTHS[place] : WIDEST;
        }
        return SIZE * hundredths / 100;
    }

    /** Breaks text after spaces and slashes, and inside a word only if that is wider than a line. Nothing is left out. */
    static List<String> wrap(String text, double width) {
        List<String> lines = new ArrayList<>();
        StringBuilder line = new StringBuilder();
        for (String word : text.split("(?<=[ /])", -1)) {
            if (!line.isEmpty() && width(line + word.stripTrailing()) > width) {
                lines.add(line.toString().strip());
                line.setLength(0);
            }
            boolean tooLong = width(word.stripTrailing()) > width;
            word.codePoints().forEach(letter -> {
                if (tooLong && width(line.toString()) + SIZE * WIDEST / 100 > width) {
                    lines.add(line.toString());
                    line.setLength(0);
                }
                line.appendCodePoint(letter);
            });
        }
        lines.add(line.toString().strip());
        return lines;
    }

    /** Returns lines of text, one under another, from a top left corner. */
    static Mark block(List<String> lines, double x, double top) {
        Mark block = new Mark("g");
        for (int i = 0; i < lines.size(); i++) {
            block.add(Mark.text(lines.get(i), x, top + SIZE + i * LEADING));
        }
        return block;
    }
}
