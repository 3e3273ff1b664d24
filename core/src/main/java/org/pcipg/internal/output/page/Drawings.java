package org.pcipg.internal.output.page;

import java.util.List;
import org.pcipg.internal.base.io.Fields;
import org.pcipg.internal.output.view.ComplexMap;
import org.pcipg.internal.output.view.Disc;
import org.pcipg.internal.output.view.Glyphs;
import org.pcipg.internal.output.view.Listed;
import org.pcipg.internal.output.view.Plate;
import org.pcipg.run.Prediction;

/** The map's marks and the parts of its figures, ready for the page to place. */
final class Drawings {
    private Drawings() {}

    static Fields of(Prediction prediction, ComplexMap map) {
        Glyphs glyphs = new Glyphs(prediction);
        Plate plate = new Plate(prediction, map);
        Fields discs = new Fields();
        for (int c = 0; c < map.discs().size(); c++) {
            Listed complex = map.complexes().get(c);
            Disc disc = map.discs().get(c);
            discs.with(
                    complex.id(),
                    new Fields()
                            .with("x", Glyphs.scaled(disc.x()))
                            .with("y", Glyphs.scaled(disc.y()))
                            .with("r", Glyphs.scaled(disc.radius()))
                            .with("seats", Glyphs.seats(complex))
                            .with("mark", glyphs.disc(complex).json())
                            .with("card", block(plate.card(complex))));
        }
        List<Fields> keys = glyphs.keys(map.complexes(), !map.links().isEmpty()).stream()
                .map(key -> new Fields().with("label", key.label()).with("mark", key.swatch().json()))
                .toList();
        return new Fields()
                .with("discs", discs)
                .with("links", Glyphs.links(map).json())
                .with("keys", keys)
                .with("figure", plate.figure().json())
                .with("width", Plate.WIDTH)
                .with("across", Plate.CARDS_ACROSS)
                .with("lettered", Plate.lettered().json())
                .with("legend", block(plate.cardLegend()));
    }

    private static Fields block(Plate.Block block) {
        return new Fields().with("mark", block.mark().json()).with("height", block.height());
    }
}
