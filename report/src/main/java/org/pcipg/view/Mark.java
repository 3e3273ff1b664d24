package org.pcipg.view;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** An SVG element. Its attributes are ours, and its text may be a user's. */
final class Mark {
    /** XML has no way to write these. */
    private static final Pattern UNWRITABLE = Pattern.compile("[\\x00-\\x1F\\uFFFE\\uFFFF]");

    private final String tag;
    private final StringBuilder attributes = new StringBuilder();
    private final List<Mark> children = new ArrayList<>();
    private String text = "";

    /** The attributes' names and values alternate. */
    Mark(String tag, Object... attributes) {
        this.tag = tag;
        with(attributes);
    }

    static Mark text(String text, double x, double y) {
        Mark mark = new Mark("text", "x", x, "y", y);
        mark.text = text;
        return mark;
    }

    static Mark at(double x, double y) {
        return new Mark("g", "transform", "translate(" + number(x) + " " + number(y) + ")");
    }

    static String number(double value) {
        long hundredths = Math.abs(Math.round(100 * value));
        StringBuilder digits = new StringBuilder(value < 0 ? "-" : "").append(hundredths / 100);
        if (hundredths % 100 > 0) {
            digits.append('.').append(hundredths / 10 % 10).append(hundredths % 10);
        }
        return digits.toString();
    }

    Mark with(Object... pairs) {
        for (int i = 0; i < pairs.length; i += 2) {
            attributes.append(' ').append(pairs[i]).append("='");
            attributes
                    .append(pairs[i + 1] instanceof Double value ? number(value) : pairs[i + 1])
                    .append('\'');
        }
        return this;
    }

    Mark add(Mark child) {
        children.add(child);
        return this;
    }

    /** Appends it as XML, and returns the builder. */
    StringBuilder write(StringBuilder xml) {
        xml.append('<').append(tag).append(attributes);
        if (text.isEmpty() && children.isEmpty()) {
            return xml.append("/>");
        }
        xml.append('>');
        String legal = UNWRITABLE.matcher(text).replaceAll("?");
        xml.append(legal.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;"));
        children.forEach(child -> child.write(xml));
        return xml.append("</").append(tag).append('>');
    }
}
