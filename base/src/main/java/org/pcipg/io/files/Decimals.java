package org.pcipg.io.files;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.regex.Pattern;

/** Numbers in text, the same in every locale. */
public final class Decimals {
    private static final Pattern GROUPED =
            Pattern.compile("\\d{1,3}([,.'\\h])\\d{3}(\\1\\d{3}|(?!\\1)[.,]\\d|(?<=\\h\\d{3}))[\\d,.'\\h]*");

    private Decimals() {}

    /** Whether a number is as a spreadsheet displays it, such as 1,234,567 or 1.234,5. Beside those, 1,234 would be misread. */
    public static boolean isGrouped(String text) {
        return GROUPED.matcher(text).matches();
    }

    /** Reads a number with a decimal point or comma, an exponent or a percent sign. Anything else is NaN. */
    public static double parse(String text) {
        return text.endsWith("%")
                ? parsePlain(text.substring(0, text.length() - 1).strip()) / 100
                : parsePlain(text);
    }

    private static double parsePlain(String text) {
        double simple = text.startsWith("-") ? -parseSimple(text, 1) : parseSimple(text, 0);
        // Java would take "1f", "NaN" and "0x1p0".
        if (!Double.isNaN(simple) || text.isEmpty() || text.charAt(text.length() - 1) > '9' || text.indexOf('x') >= 0) {
            return simple;
        }
        try {
            return Double.parseDouble(text.replace(',', '.'));
        } catch (NumberFormatException e) {
            return Double.NaN;
        }
    }

    /** Up to 15 digits and their power of ten are exact, so one division rounds as {@code parseDouble} does, sooner. */
    private static double parseSimple(String text, int start) {
        long digits = 0;
        long divisor = 0;
        for (int i = start; i < text.length(); i++) {
            char letter = text.charAt(i);
            if (letter >= '0' && letter <= '9' && i < 15) {
                digits = 10 * digits + letter - '0';
                divisor *= 10;
            } else if (letter == '.' && divisor == 0 && i > start) {
                divisor = 1;
            } else {
                return Double.NaN;
            }
        }
        return start == text.length() ? Double.NaN : digits / (double) Math.max(1, divisor);
    }

    /** Writes a number to four decimal places. It is many times faster than {@code String.format}. */
    public static String format(double value) {
        return append(value, new StringBuilder()).toString();
    }

    static StringBuilder append(double value, StringBuilder text) {
        long units = Math.round(Math.abs(value) * 10_000);
        int fraction = (int) (units % 10_000);
        if (value < 0 && units > 0) {
            text.append('-');
        }
        text.append(units / 10_000).append(10_000 + fraction).setCharAt(text.length() - 5, '.');
        return text;
    }

    /** Rounds to a table's four places, but never up to the next hundredth, so that it passes only the filters that it should. */
    public static double confidence(float value) {
        return Math.min((double) Math.round(value * 10_000.0), 100 * Math.floor(value * 100.0) + 99) / 10_000;
    }

    /** A confidence for a reader: two places, rounded down, so that it passes every filter that it seems to. */
    public static String floored(double confidence) {
        return Double.isNaN(confidence) ? "" : format(confidence).substring(0, 4);
    }

    /** Rounds to three significant digits, for numbers that may be tiny. NaN gives an empty string. */
    public static String significant(double value) {
        return Double.isNaN(value) ? "" : new BigDecimal(value, new MathContext(3)).toString();
    }

    /** A p-value for a sentence, such as {@code p = 0.0123}. */
    public static String pValue(double p) {
        return p < 1e-300 ? "p < 1E-300" : "p = " + significant(p);
    }

    /** Three decimal places, for a sentence. */
    public static String brief(double value) {
        return rounded(value, 3);
    }

    /** A share as a percentage, for a sentence. */
    public static String percent(double share) {
        return rounded(100 * share, share < 0.1 ? 1 : 0) + "%";
    }

    private static String rounded(double value, int places) {
        return Double.isFinite(value)
                ? BigDecimal.valueOf(value)
                        .setScale(places, RoundingMode.HALF_UP)
                        .toPlainString()
                : Double.toString(value);
    }
}
