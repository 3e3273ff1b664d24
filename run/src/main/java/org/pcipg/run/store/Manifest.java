package org.pcipg.run.store;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;
import org.pcipg.io.files.Resources;
import org.pcipg.model.Architecture;
import org.pcipg.model.Processor;
import org.pcipg.model.Training;
import org.pcipg.model.Variant;
import org.pcipg.run.Prediction;
import org.pcipg.run.Settings;
import org.pcipg.run.StoredRun;

/**
 * The content of {@code run.json}.
 *
 * @param files the SHA-256 of each file that the run wrote, by name
 * @param warnings what the user was told of the inputs; null if there was nothing
 */
public record Manifest(
        String program,
        int format,
        String version,
        Settings settings,
        List<Source> inputs,
        Map<String, String> files,
        @Nullable List<String> warnings) {
    /** This program's version. */
    public static final String VERSION =
            Resources.text(Manifest.class, "version.txt").strip();

    static final String FILE = "run.json";
    private static final int FORMAT = 4;

    /** Returns the manifest that a run had when it was opened. */
    public static Manifest of(StoredRun run) {
        return ((Store) run).manifest();
    }

    static Manifest of(Prediction run, Map<String, String> files) {
        List<Source> known = run.known() == null ? List.of() : run.known().sources();
        List<Source> inputs = Stream.of(run.network().sources(), run.chains().sources(), run.sources(), known)
                .flatMap(List::stream)
                .toList();
        return new Manifest(Index.PROGRAM, FORMAT, VERSION, run.settings(), inputs, new TreeMap<>(files), null);
    }

    static Manifest read(Path folder) {
        Manifest stored = Index.read(folder.resolve(FILE), Manifest.class, FORMAT, "settings", "inputs", "files");
        Architecture architecture = stored.settings.architecture();
        Training training = stored.settings.training();
        if (architecture == null
                || training == null
                || (stored.format > 1 && (architecture.variant() == null || training.processor() == null))) {
            throw new InputException(folder.resolve(FILE) + ": damaged");
        }
        return stored.format == 1 ? stored.migrated() : stored;
    }

    /** Format 1 names no variant and no processor, as it knew only the standard model on the CPU. */
    private Manifest migrated() {
        Settings s = settings;
        Architecture standard = s.architecture().with(Variant.STANDARD);
        Training onCpu = s.training().on(Processor.CPU);
        Settings whole = new Settings(
                s.profile(), s.seed(), standard, onCpu, s.completion(), s.calling(), s.selection(), s.statuses());
        return new Manifest(program, format, version, whole, inputs, files, warnings);
    }

    /** Returns this manifest with more files listed. */
    Manifest with(Map<String, String> more) {
        Map<String, String> all = new TreeMap<>(files);
        all.putAll(more);
        return new Manifest(program, format, version, settings, inputs, all, warnings);
    }

    /** Returns this manifest with warnings, which lose the folders of the inputs that they name. */
    Manifest warning(Stream<String> texts) {
        String folders =
                inputs.stream().map(input -> Pattern.quote(input.name())).collect(joining("|", "\\S*[/\\\\](?=", ")"));
        List<String> all = texts.map(text -> inputs.isEmpty() ? text : text.replaceAll(folders, ""))
                .distinct()
                .toList();
        return new Manifest(program, format, version, settings, inputs, files, all.isEmpty() ? null : all);
    }

    /** Returns the warnings that still hold for another list from this run, which may have other known complexes. */
    Stream<String> warningsFor(Manifest heir) {
        return Stream.ofNullable(warnings)
                .flatMap(List::stream)
                .filter(text ->
                        inputs.stream().allMatch(input -> heir.inputs.contains(input) || !text.contains(input.name())));
    }

    /** Ties a {@link Ledger} to its run. From format 3, a model that is trained later does not change it. */
    String fingerprint() {
        return Source.hash(new TreeSet<>(format < 3 ? files.keySet() : Set.of(RunFiles.LIST, RunFiles.DATA))
                .stream().map(name -> name + "=" + files.get(name)).collect(joining(", ", "{", "}")));
    }

    /** The checksums of what was predicted from. Known complexes only label the result. */
    List<String> data() {
        return inputs.stream()
                .filter(source -> !source.role().equals("complexes"))
                .map(Source::sha256)
                .sorted()
                .toList();
    }

    public List<Source> inputs(String... roles) {
        return inputs.stream()
                .filter(source -> List.of(roles).contains(source.role()))
                .toList();
    }
}
