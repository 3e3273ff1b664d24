package org.pcipg.export;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.pcipg.io.Source;
import org.pcipg.io.files.Fields;
import org.pcipg.run.Settings;
import org.pcipg.run.StoredRun;
import org.pcipg.run.store.Manifest;
import org.pcipg.view.Listed;
import tools.jackson.jr.ob.JSON;

/** The complexes as JSON, with the settings and inputs that gave them. */
final class JsonExport {
    private static final JSON MAPPER = JSON.builder()
            .enable(JSON.Feature.WRITE_RECORD_FIELDS_IN_DECLARATION_ORDER)
            .build();

    private record Document(String version, Settings settings, List<Source> inputs, List<Fields> complexes) {}

    private JsonExport() {}

    static void write(StoredRun run, List<Listed> listed, OutputStream out) throws IOException {
        List<Fields> complexes = listed.stream()
                .map(complex -> complex.fields()
                        .without("members")
                        .with("members", complex.subunits())
                        .with("terms", complex.terms().isEmpty() ? null : complex.terms()))
                .toList();
        Manifest manifest = Manifest.of(run);
        write(new Document(manifest.version(), manifest.settings(), manifest.inputs(), complexes), out);
    }

    static void write(Object value, OutputStream out) throws IOException {
        out.write(MAPPER.asBytes(value));
        out.write('\n');
    }
}
