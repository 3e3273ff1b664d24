package org.pcipg.view;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import org.pcipg.io.Source;
import org.pcipg.io.files.Decimals;
import org.pcipg.io.files.Examples;
import org.pcipg.run.Prediction;

/**
 * The figure of a map for a page 180 mm wide, laid out in points: a number on each disc, a legend, and a key to the
 * numbers. The report holds this same document, and takes the discs and the legend from it by their ids and classes.
 */
public final class Plate {
    private static final int WIDTH = 510;

    /** Of a figure, which is then 240 mm. */
    private static final int HEIGHT = 680;

    /** What the title and the legend leave of it, also when the report frames the map. */
    private static final int MAP_HEIGHT = HEIGHT - 120;

    /** One is usually enough. None would be, if a single disc were too wide. */
    private static final int MOST_PACKINGS = 4;

    private static final int KEY_COLUMNS = 4;
    private static final double MARGIN = 4;
    private static final double INNER = WIDTH - 2 * MARGIN;
    private static final double LARGEST_SCALE = 9;

    /** A part of a figure, whose top left corner is the origin. */
    private record Block(Mark mark, double height) {}

    private final Prediction prediction;
    private final ComplexMap map;
    private final Glyphs glyphs;

    private Plate(Prediction prediction, ComplexMap map) {
        this.prediction = prediction;
        this.map = map;
        this.glyphs = new Glyphs(prediction);
    }

    /** Returns a whole SVG document. */
    public static String svg(Prediction prediction, ComplexMap map) {
        return new Plate(prediction, map)
                .figure()
                .write(new StringBuilder())
                .append('\n')
                .toString();
    }

    private Mark figure() {
        List<Block> blocks = new ArrayList<>();
        if (!map.complexes().isEmpty()) {
            blocks.addAll(List.of(title(), numberedMap()));
        }
        blocks.addAll(List.of(
                legend(note(" One without a name goes by three members and the number of the others.")), key()));
        if (MARGIN + blocks.stream().mapToDouble(block -> block.height + MARGIN).sum() > HEIGHT) {
            blocks.subList(2, blocks.size()).clear();
            blocks.add(legend(
                    note(" Their names would not fit the page. A disc that is too small for its number has none.")));
        }
        Mark discs = new Mark("defs");
        for (Listed complex : map.complexes()) {
            discs.add(glyphs.disc(complex));
        }
        Mark content = new Mark("g", "font-family", Type.FONT, "font-size", Type.SIZE, "fill", Glyphs.INK);
        double height = MARGIN;
        for (Block block : blocks) {
            content.add(Mark.at(0, height).add(block.mark));
            height += block.height + MARGIN;
        }
        return new Mark("svg", "xmlns", "http://www.w3.org/2000/svg", "xmlns:xlink", "http://www.w3.org/1999/xlink")
                .with("width", "180mm", "height", Mark.number(height * 180 / WIDTH) + "mm")
                .with("viewBox", "0 0 " + WIDTH + " " + Mark.number(height))
                .add(new Mark("rect", "width", WIDTH, "height", height, "fill", "#ffffff"))
                .add(discs)
                .add(content);
    }

    private Block title() {
        String statuses =
                map.complexes().stream().map(Listed::status).distinct().sorted().collect(joining(", "));
        List<String> files = prediction.network().sources().stream()
                .filter(source -> !source.role().equals("identifiers"))
                .map(Source::name)
                .toList();
        double least = map.complexes().get(map.complexes().size() - 1).complex().confidence();
        String title = "Predicted complexes" + (statuses.isEmpty() ? "" : " (" + statuses + ")")
                + " with a confidence of " + Decimals.floored(least) + " or more"
                + (files.isEmpty() ? "" : ", from " + Examples.of(files));
        List<String> lines = Type.wrap(title, INNER);
        return new Block(Type.block(lines, MARGIN, 0), lines.size() * Type.LEADING);
    }

    private String note(String onNames) {
        int count = map.complexes().size();
        int listed = prediction.selected().size();
        return count == 0
                ? "There are no complexes to draw."
                : "A disc is a predicted complex, and its area grows with its proteins. Disc "
                        + numberOf(map.complexes().get(0)) + " is complex "
                        + map.complexes().get(0).id()
                        + " of the tables." + onNames
                        + (count < listed ? " Of " + listed + " complexes, " + count + " are drawn." : "");
    }

    private static String numberOf(Listed complex) {
        return complex.id().substring(1);
    }

    /** Returns the points to a unit from which each number lies inside its disc. */
    private double leastScale() {
        return map.complexes().stream()
                .mapToDouble(c -> Type.width(numberOf(c)) / 2 / (Disc.radiusFor(c.proteins().length) - 0.3))
                .max()
                .orElseThrow();
    }

    /** A map that is too wide for its numbers is packed again, narrower and as tall as the page allows. Its width goes with the root of its shape. */
    private Block numberedMap() {
        double widest = INNER / leastScale();
        ComplexMap packed = map;
        ComplexMap.Bounds box = map.bounds();
        double shape = ComplexMap.WIDTH_TO_HEIGHT;
        for (int tries = 0; tries < MOST_PACKINGS && box.width() > widest && shape > INNER / MAP_HEIGHT; tries++) {
            shape = Math.max(INNER / MAP_HEIGHT, 0.85 * shape * (widest / box.width()) * (widest / box.width()));
            packed = ComplexMap.of(prediction, map.complexes(), shape);
            box = packed.bounds();
        }
        double scale = Math.min(LARGEST_SCALE, Math.min(INNER / box.width(), MAP_HEIGHT / box.height()));
        Mark world = new Mark("g", "transform", "scale(" + Mark.number(1000 * scale / Glyphs.SCALE) + "e-3)");
        Mark backs = new Mark("g", "fill", "#ffffff", "opacity", 0.85);
        Mark numbers = new Mark("g", "text-anchor", "middle");
        for (int c = 0; c < packed.discs().size(); c++) {
            Disc disc = packed.discs().get(c);
            Listed complex = packed.complexes().get(c);
            world.add(new Mark("use", "xlink:href", "#" + complex.id())
                    .with("x", Glyphs.scaled(disc.x()), "y", Glyphs.scaled(disc.y())));
            double half = Type.width(numberOf(complex)) / 2;
            double x = scale * disc.x();
            double y = scale * disc.y();
            if (half <= scale * disc.radius()) {
                backs.add(new Mark("rect", "x", x - half, "y", y - 3, "width", 2 * half, "height", 6, "rx", 2.5));
                numbers.add(Mark.text(numberOf(complex), x, y + 2.2));
            }
        }
        Mark drawn = Mark.at(WIDTH / 2.0 - scale * (box.left() + box.width() / 2), -scale * box.top())
                .with("class", "map", "data-height", scale * box.height());
        return new Block(drawn.add(world.add(Links.mark(packed))).add(backs).add(numbers), scale * box.height());
    }

    private Block legend(String note) {
        Mark legend = new Mark("g");
        double x = MARGIN;
        double y = 0;
        for (Glyphs.Key key : glyphs.keys(map.complexes(), !map.links().isEmpty())) {
            double span = 20 + Type.width(key.label());
            if (x + span > WIDTH) {
                x = MARGIN;
                y += 11;
            }
            legend.add(Mark.at(x, y)
                    .with("class", "key")
                    .add(new Mark("g", "transform", "scale(0.6)").add(key.swatch()))
                    .add(Mark.text(key.label(), 12, 7)));
            x += span;
        }
        List<String> lines = Type.wrap(note, INNER);
        legend.add(Type.block(lines, MARGIN, y + 11).with("fill", Glyphs.MUTED));
        return new Block(legend, y + 13 + lines.size() * Type.LEADING);
    }

    /** Each number with its complex's title, down columns of about the same height. */
    private Block key() {
        double column = INNER / KEY_COLUMNS;
        DoubleStream widths = map.complexes().stream().mapToDouble(c -> Type.width(numberOf(c)));
        double indent = 3 + widths.max().orElse(0);
        List<List<String>> titles = map.complexes().stream()
                .map(complex -> Type.wrap(complex.title(prediction.network().names()), column - indent - 3))
                .toList();
        double share = (double) titles.stream().mapToInt(List::size).sum() / KEY_COLUMNS;
        Mark key = new Mark("g");
        int[] filled = new int[KEY_COLUMNS];
        int lines = 0;
        int deepest = 0;
        for (int c = 0; c < titles.size(); c++) {
            int place = (int) (lines / share);
            double x = MARGIN + place * column + indent;
            double top = filled[place] * Type.LEADING;
            key.add(Mark.text(numberOf(map.complexes().get(c)), x - 3, top + Type.SIZE)
                            .with("text-anchor", "end", "fill", Glyphs.MUTED))
                    .add(Type.block(titles.get(c), x, top));
            lines += titles.get(c).size();
            filled[place] += titles.get(c).size();
            deepest = Math.max(deepest, filled[place]);
        }
        return new Block(key, deepest * Type.LEADING);
    }
}
