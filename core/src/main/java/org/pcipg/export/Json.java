package org.pcipg.export;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import org.pcipg.run.Manifest;
import org.pcipg.run.StoredRun;
import tools.jackson.jr.ob.JSON;

/** The complexes as JSON, with the settings and inputs that gave them. */
final class Json {
    private static final JSON MAPPER = JSON.builder()
            .enable(JSON.Feature.WRITE_RECORD_FIELDS_IN_DECLARATION_ORDER)
            .build();

    private Json() {}

    static void write(StoredRun run, OutputStream out) throws IOException {
        Map<String, List<Fields>> terms = Terms.byComplex(run);
        List<Fields> complexes = Listed.of(run).stream()
                .map(complex ->
                        complex.fields().with("members", complex.subunits()).with("terms", terms.get(complex.id())))
                .toList();
        Manifest manifest = run.manifest();
        write(
                new Fields()
                        .with("version", manifest.version())
                        .with("settings", manifest.settings())
                        .with("inputs", manifest.inputs())
                        .with("complexes", complexes),
                out);
    }

    static void write(Object value, OutputStream out) throws IOException {
        out.write(MAPPER.asBytes(value));
        out.write('\n');
    }
}
