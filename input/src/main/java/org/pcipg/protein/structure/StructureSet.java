package org.pcipg.protein.structure;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.apache.commons.compress.archivers.tar.TarFile;
import org.jspecify.annotations.Nullable;
import org.pcipg.io.InputException;
import org.pcipg.io.files.Disk;
import org.pcipg.io.files.InputFile;
import org.pcipg.network.Names;
import org.pcipg.protein.Structure;

/** The structure files in a folder or a tar, by the proteins that they are named after. */
public final class StructureSet implements AutoCloseable {
    /** Its first group is the name without the extensions. */
    private static final Pattern FILE =
            Pattern.compile("(?i)(?:.*/)?([^./][^/]*?)\\.(?:pdb|ent|cif|mmcif|bcif)(?:\\.gz|\\.zip)?");

    /** What AlphaFold DB, AlphaFold Server, AlphaFold 3, Boltz and ColabFold put around a name. */
    private static final List<String> DECORATED =
            List.of("AF-(.+)-F1-model_.*", "fold_(.+)_model_\\d+", "(.+)_model(?:_\\d+)?", "(.+?)_(?:un)?relaxed_.*");

    private final Path path;
    private final @Nullable TarFile tar;
    private final SortedMap<String, Supplier<Structure>> files = new TreeMap<>();

    /** Lists the files, and reads none. */
    public StructureSet(Path path) {
        this.path = path;
        if (Files.isRegularFile(path)) {
            TarFile archive = Disk.get(path, () -> open(path));
            tar = archive;
            archive.getEntries().stream()
                    .filter(TarArchiveEntry::isFile)
                    .forEach(entry -> files.put(entry.getName(), () -> member(archive, entry)));
        } else {
            tar = null;
            Disk.files(path, 1)
                    .forEach(file -> files.put(String.valueOf(file.getFileName()), () -> Structure.read(file)));
        }
        files.keySet().removeIf(name -> !isStructure(name));
    }

    /** The library takes a tar that stops short for a whole one. A whole one ends in a block of zeros. */
    private static TarFile open(Path path) throws IOException {
        if (!path.toString().endsWith(".tar")) {
            boolean packed = path.toString().matches("(?is).*\\.(tar\\.\\w+|tgz)");
            throw new IOException((packed ? "this is a packed tar. Unpack it first; a" : "this is a file, and a")
                    + " folder of structures or a plain .tar of them is needed");
        }
        byte[] block = new byte[TarConstants.DEFAULT_RCDSIZE];
        try (InputStream in = Files.newInputStream(path)) {
            in.skipNBytes(Math.max(0, Files.size(path) - block.length));
            if (Files.size(path) % block.length != 0 || !Arrays.equals(in.readAllBytes(), block)) {
                throw new IOException("the tar is damaged or cut short");
            }
        }
        return new TarFile(path);
    }

    /** Whether a file's name is that of a structure. */
    public static boolean isStructure(String name) {
        return FILE.matcher(name).matches();
    }

    private Structure member(TarFile archive, TarArchiveEntry entry) {
        String name = path + "/" + entry.getName();
        byte[] bytes;
        synchronized (files) {
            bytes = Disk.get(name, () -> archive.getInputStream(entry).readNBytes(Structure.MAX_BYTES + 1));
        }
        return InputFile.read(name, bytes, Structure.MAX_BYTES, StructureReader::read);
    }

    /** The files' names, sorted. */
    public List<String> files() {
        return List.copyOf(files.keySet());
    }

    /** Returns the names that a file may be called after: its own, then what a predictor's naming leaves of that. */
    public static List<String> proteinNames(String file) {
        String stem = FILE.matcher(file).replaceFirst("$1");
        Stream<String> bare = DECORATED.stream().map(form -> stem.replaceFirst("(?i)^" + form + "$", "$1"));
        return Stream.concat(Stream.of(stem), bare.filter(name -> !name.equals(stem)))
                .toList();
    }

    /** Returns each protein's file. Where it has several, the first by name is used, which is a predictor's best. */
    public Map<Integer, String> byProtein(Names names) {
        if (files.isEmpty()) {
            throw new InputException(path + ": holds no .pdb, .cif or .bcif file");
        }
        Map<Integer, String> found = new HashMap<>();
        for (String file : files.keySet()) {
            IntStream proteins = proteinNames(file).stream().mapToInt(names::find);
            proteins.filter(p -> p >= 0).limit(1).forEach(p -> found.putIfAbsent(p, file));
        }
        if (Names.shareTooFew(found.size(), names.size(), files.size())) {
            List<String> example = proteinNames(files.lastKey());
            throw names.mismatch(path, example.get(example.size() - 1));
        }
        return found;
    }

    public Structure read(String file) {
        return requireNonNull(files.get(file)).get();
    }

    @Override
    public void close() {
        if (tar != null) {
            Disk.change(path, tar::close);
        }
    }
}
