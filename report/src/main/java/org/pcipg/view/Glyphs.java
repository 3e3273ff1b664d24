package org.pcipg.view;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.graph.Graph;
import org.pcipg.run.Prediction;

/** The marks of the map, and the keys that explain them. The page takes them from the figure. */
public final class Glyphs {
    /** Marks are drawn in hundredths of the map's unit. */
    static final int SCALE = 100;

    static final String INK = "#17212b";
    static final String MUTED = "#566270";
    static final String GREY = "#98a2ad";
    private static final int DOT = 24;

    /** A line of a legend. Its swatch is 16 wide and high. */
    record Key(String label, Mark swatch) {}

    private record Shade(String label, String colour, boolean dashed) {}

    /** From Okabe and Ito's palette. */
    private static final List<Shade> STATUSES = List.of(
            new Shade("Known: a curated complex", "#0072b2", false),
            new Shade("Extended: one with new subunits", "#e69f00", false),
            new Shade("New: matches none", "#009e73", true));

    /** Steps that differ in hue and in lightness, so they can be told apart in grey too. */
    private static final List<Shade> CONFIDENCES = List.of(
            new Shade("Confidence below 0.40", "#e3b505", false),
            new Shade("0.40 to 0.59", "#3fae6a", false),
            new Shade("0.60 to 0.79", "#2470b3", false),
            new Shade("0.80 or more", "#440154", false));

    private final Prediction prediction;
    private final Map<Integer, String[]> seatsBySize = new HashMap<>();

    Glyphs(Prediction prediction) {
        this.prediction = prediction;
    }

    private static Shade shade(Listed complex) {
        if (complex.complex().status() == null) {
            int step = (int) (5 * complex.complex().confidence()) - 1;
            return CONFIDENCES.get(Math.max(0, Math.min(CONFIDENCES.size() - 1, step)));
        }
        return STATUSES.get(List.of("known", "extended", "new").indexOf(complex.status()));
    }

    /** Returns the points at which so many members sit, from the centre of their disc. */
    private static String[] seats(int size) {
        Stream<double[]> seats = Stream.of(new Disc(0, 0, Disc.radiusFor(size)).seats(size));
        return seats.map(Glyphs::point).toArray(String[]::new);
    }

    static String point(double[] xy) {
        return scaled(xy[0]) + " " + scaled(xy[1]);
    }

    static int scaled(double units) {
        return (int) Math.round(SCALE * units);
    }

    /** Draws a complex about the origin, with its members on the rim and their measured pairs across it. */
    Mark disc(Listed complex) {
        int[] members = complex.proteins();
        String[] seats = seatsBySize.computeIfAbsent(members.length, Glyphs::seats);
        Graph graph = prediction.network().graph();
        StringBuilder chords = new StringBuilder();
        StringBuilder dots = new StringBuilder();
        StringBuilder added = new StringBuilder();
        for (int i = 0; i < members.length; i++) {
            String seat = seats[i];
            for (int j = 0; j < i; j++) {
                if (graph.arc(members[j], members[i]) >= 0) {
                    chords.append('M').append(seat).append(' ').append(seats[j]);
                }
            }
            if (complex.complex()
                    .newSubunits()
                    .contains(complex.complex().members().get(i))) {
                added.append(diamond(seat, 34));
            }
            dots.append('M').append(seat).append("h.1");
        }
        Shade shade = shade(complex);
        String faint = tint(shade.colour, 0.9 - Math.min(0.4, 3.5 / members.length));
        Mark disc = new Mark("g", "id", complex.id())
                .add(rim(shade, scaled(Disc.radiusFor(members.length)), 7, 0.86))
                .add(line(chords.toString(), faint, 5))
                .add(line(dots.toString(), shade.colour, 2 * DOT).with("stroke-linecap", "round", "class", "dots"));
        return added.isEmpty() ? disc : disc.add(new Mark("path", "d", added, "fill", INK));
    }

    /** Returns x and y for each of a map's discs in turn. */
    public static int[] centres(ComplexMap map) {
        return map.discs().stream()
                .flatMapToInt(disc -> IntStream.of(scaled(disc.x()), scaled(disc.y())))
                .toArray();
    }

    /** Explains the marks of these complexes, and the links if there are any. */
    List<Key> keys(List<Listed> complexes, boolean linked) {
        List<Key> keys = new ArrayList<>();
        for (Shade shade : prediction.known() == null ? CONFIDENCES : STATUSES) {
            keys.add(new Key(shade.label, rim(shade, 6, 1.5, 0.35).with("cx", 8, "cy", 8)));
        }
        keys.add(new Key("Protein", new Mark("circle", "cx", 8, "cy", 8, "r", 2.5, "fill", MUTED)));
        if (complexes.stream()
                .anyMatch(complex -> !complex.complex().newSubunits().isEmpty())) {
            keys.add(new Key("New subunit", new Mark("path", "d", diamond("8 8", 4), "fill", INK)));
        }
        keys.add(new Key("Measured pair", line("M1 8h14", GREY, 0.6)));
        if (linked) {
            keys.add(new Key(
                    "Most closely linked complex",
                    line("M1 10Q8 3 15 10", GREY, 2).with("class", "link")));
        }
        return keys;
    }

    private static Mark rim(Shade shade, int radius, double width, double paleness) {
        Mark rim = new Mark("circle", "r", radius, "fill", tint(shade.colour, paleness))
                .with("stroke", tint(shade.colour, 0.35 * paleness), "stroke-width", width);
        return shade.dashed ? rim.with("stroke-dasharray", Mark.number(3 * width) + " " + Mark.number(2 * width)) : rim;
    }

    static Mark line(String path, String colour, double width) {
        return new Mark("path", "d", path, "fill", "none", "stroke", colour, "stroke-width", width);
    }

    private static String diamond(String centre, int r) {
        return "M" + centre + "m0 " + -r + "l" + r + " " + r + " " + -r + " " + r + " " + -r + " " + -r + "z";
    }

    /** Mixes a share of white into a colour. */
    private static String tint(String colour, double share) {
        int rgb = Integer.parseInt(colour.substring(1), 16);
        int mixed = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            mixed |= (int) Math.round(((rgb >> shift) & 255) * (1 - share) + 255 * share) << shift;
        }
        return "#" + Integer.toHexString(mixed | 1 << 24).substring(1);
    }
}
