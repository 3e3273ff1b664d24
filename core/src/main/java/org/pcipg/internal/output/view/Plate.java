package org.pcipg.internal.output.view;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import static java.util.stream.Collectors.joining;
import org.pcipg.run.Prediction;

/**
 * A figure of complexes for a page 180 mm wide, laid out in points.
 *
 * <p>The figure of all is the map, with a number on each disc and a key to the numbers. A figure of some is a grid of
 * {@link #card cards}, which the report puts together. Both refer to the discs by their complexes' ids.
 */
public final class Plate {
    public static final int WIDTH = 510;
    public static final int CARDS_ACROSS = 3;

    /** A key to more would not leave the figure on one page. */
    private static final int MOST_IN_KEY = 200;

    private static final int KEY_COLUMNS = 4;
    private static final double MARGIN = 4;
    private static final double INNER = WIDTH - 2 * MARGIN;
    private static final double LARGEST_SCALE = 9;
    private static final double CARD_DISC = 48;

    /** A part of a figure, whose top left corner is the origin. */
    public record Block(Mark mark, double height) {}

    private final Prediction prediction;
    private final ComplexMap map;
    private final Glyphs glyphs;

    public Plate(Prediction prediction, ComplexMap map) {
        this.prediction = prediction;
        this.map = map;
        this.glyphs = new Glyphs(prediction);
    }

    /** Returns the figure of all the complexes on the map, as a whole SVG document. */
    public Mark document() {
        Mark discs = new Mark("defs");
        map.complexes().forEach(complex -> discs.add(glyphs.disc(complex).with("id", complex.id())));
        return figure().with("xmlns", "http://www.w3.org/2000/svg").add(discs);
    }

    /** Returns the same without the discs that it refers to. */
    public Mark figure() {
        int count = map.complexes().size();
        int listed = prediction.complexes().size();
        String note = count == 0
                ? "There are no complexes to draw."
                : "A disc is a predicted complex, and its area grows with its proteins. Disc "
                        + numberOf(map.complexes().get(0)) + " is complex " + map.complexes().get(0).id()
                        + " of the tables."
                        + (count < listed ? " Of " + listed + " complexes, " + count + " are drawn." : "");
        List<Block> blocks = new ArrayList<>();
        if (count > 0) {
            blocks.add(numberedMap());
        }
        blocks.add(legend(!map.links().isEmpty(), note));
        if (count <= MOST_IN_KEY) {
            blocks.add(key());
        }
        Mark content = lettered();
        double height = MARGIN;
        for (Block block : blocks) {
            content.add(Mark.at(0, height).add(block.mark));
            height += block.height + MARGIN;
        }
        return new Mark("svg", "width", "180mm", "height", Mark.number(height * 180 / WIDTH) + "mm")
                .with("viewBox", "0 0 " + WIDTH + " " + Mark.number(height))
                .add(new Mark("rect", "width", WIDTH, "height", height, "fill", "#ffffff"))
                .add(content);
    }

    /** Returns the group that gives its type to a figure's blocks. */
    public static Mark lettered() {
        return new Mark("g", "font-family", Type.FONT, "font-size", Type.SIZE, "fill", Glyphs.INK);
    }

    private static String numberOf(Listed complex) {
        return complex.id().substring(1);
    }

    /** The map is packed again, narrower and taller, until every number fits inside its disc. */
    private Block numberedMap() {
        double needed = map.complexes().stream()
                .mapToDouble(complex -> (Type.width(numberOf(complex)) / 2 + 0.9)
                        / (Disc.radiusFor(complex.proteins().length) - 0.25))
                .max()
                .orElseThrow();
        ComplexMap packed = map;
        double shape = ComplexMap.WIDTH_TO_HEIGHT;
        while (INNER / packed.bounds().width() < needed) {
            double excess = needed * packed.bounds().width() / INNER;
            shape *= 0.9 / (excess * excess);
            packed = ComplexMap.of(prediction, map.complexes(), shape);
        }
        ComplexMap.Bounds bounds = packed.bounds();
        double scale = Math.min(LARGEST_SCALE, INNER / bounds.width());
        Mark drawn = Mark.at(WIDTH / 2.0 - scale * (bounds.left() + bounds.width() / 2), -scale * bounds.top());
        Mark world = shrunk(scale);
        Mark numbers = new Mark("g", "text-anchor", "middle");
        for (int c = 0; c < packed.discs().size(); c++) {
            Disc disc = packed.discs().get(c);
            Listed complex = packed.complexes().get(c);
            world.add(use(complex).with("x", Glyphs.scaled(disc.x()), "y", Glyphs.scaled(disc.y())));
            double half = Type.width(numberOf(complex)) / 2 + 0.3;
            double x = scale * disc.x();
            double y = scale * disc.y();
            numbers.add(new Mark("rect", "x", x - half, "y", y - 3, "width", 2 * half, "height", 6, "rx", 2.5)
                            .with("fill", "#ffffff", "opacity", 0.85))
                    .add(Mark.text(numberOf(complex), x, y + 2.2));
        }
        return new Block(drawn.add(world.add(Glyphs.links(packed))).add(numbers), scale * bounds.height());
    }

    private static Mark shrunk(double pointsPerUnit) {
        return new Mark("g", "transform", "scale(" + Math.round(1e4 * pointsPerUnit) / (1e4 * Glyphs.SCALE) + ")");
    }

    private static Mark use(Listed complex) {
        return new Mark("use", "href", "#" + complex.id());
    }

    /** Returns the legend under a grid of cards. */
    public Block cardLegend() {
        return legend(false, "A disc is a predicted complex. Its proteins are named clockwise from the top.");
    }

    private Block legend(boolean linked, String note) {
        Mark legend = new Mark("g");
        double x = MARGIN;
        double y = 0;
        for (Glyphs.Key key : glyphs.keys(map.complexes(), linked)) {
            double span = 20 + Type.width(key.label());
            if (x + span > WIDTH) {
                x = MARGIN;
                y += 11;
            }
            legend.add(Mark.at(x, y)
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
        double indent = 3 + map.complexes().stream().mapToDouble(c -> Type.width(numberOf(c))).max().orElse(0);
        List<List<String>> titles = map.complexes().stream()
                .map(complex -> Type.wrap(title(complex), column - indent - 3))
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

    private String title(Listed complex) {
        return complex.title(prediction.network().names());
    }

    /** Returns a complex's disc beside its title and all its members. */
    public Block card(Listed complex) {
        double left = MARGIN + CARD_DISC + 4;
        double width = (double) WIDTH / CARDS_ACROSS - left - 2;
        List<String> title = Type.wrap(complex.id() + " " + title(complex), width);
        List<String> members = Type.wrap(Arrays.stream(complex.proteins()).mapToObj(prediction.network().names()::symbol).collect(joining(" ")), width);
        double reach = Disc.radiusFor(complex.proteins().length) + 0.4;
        double scale = Math.min(6, CARD_DISC / 2 / reach);
        Mark card = new Mark("g")
                .add(Mark.at(MARGIN + CARD_DISC / 2, scale * reach).add(shrunk(scale).add(use(complex))))
                .add(Type.block(title, left, 0))
                .add(Type.block(members, left, title.size() * Type.LEADING + 1).with("fill", Glyphs.MUTED));
        return new Block(card, 8 + Math.max(2 * scale * reach, (title.size() + members.size()) * Type.LEADING));
    }
}
