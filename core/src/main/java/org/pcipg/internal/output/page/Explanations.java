package org.pcipg.internal.output.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import tools.jackson.jr.ob.JSON;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.pcipg.internal.base.io.Tsv;
import org.pcipg.internal.run.Explainer;
import org.pcipg.network.Names;
import org.pcipg.network.Network;
import org.pcipg.run.Explanation;

/** What {@code explain} says of every protein, compressed, so that the page gives the same answers. */
final class Explanations {
    private Explanations() {}

    /** Returns, as gzip in Base64, a line of JSON for each protein: its degree, its strongest partners and its ties. */
    static String packed(Network network, Explainer explainer) {
        Names names = network.names();
        StringBuilder lines = new StringBuilder();
        for (int protein = 0; protein < names.size(); protein++) {
            Explanation explanation = explainer.protein(protein);
            int[] partners = explanation.partners().stream()
                    .mapToInt(partner -> names.find(partner.protein()))
                    .toArray();
            List<List<Object>> ties = explanation.ties().stream().map(Explanations::row).toList();
            lines.append(JSON.std.asString(List.of(network.graph().degree(protein), partners, ties))).append('\n');
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(lines.toString().getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    /** The probability is in hundredths, and -1 if there is none. */
    private static List<Object> row(Explanation.Tie tie) {
        double probability = tie.support().probability();
        return List.of(
                Tsv.cell(tie.standing()).replaceAll("\\W", "_"),
                tie.complex().id(),
                Double.isNaN(probability) ? -1 : Math.round(100 * probability),
                tie.support().partnersInside(),
                tie.complex().size(),
                tie.reason());
    }
}
