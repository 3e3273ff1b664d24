package org.pcipg.fetch;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.io.InputException;
import org.pcipg.io.Progress;
import org.pcipg.io.Source;
import org.pcipg.io.files.Disk;
import org.pcipg.io.files.Fasta;
import org.pcipg.io.files.InputFile;
import org.pcipg.network.Names;

/** What UniProt's REST service knows of one organism. */
final class UniProt {
    private static final String BASE = "https://rest.uniprot.org";
    private static final String TABLE = "format=tsv&size=500&fields=" + Entry.FIELDS;
    private static final int NAMES_PER_JOB = 1000;
    private static final int MOST_POLLS = 200;
    private static final int MOST_CHARACTERS = 128 << 20;

    private final Cache cache;
    private final String taxon;
    private final Progress progress;

    /** A table's rows from all its pages, without the headers. */
    private record Pages(List<String> rows, String url, String release) {}

    private record Job(
            @Nullable String jobId,
            @Nullable String jobStatus,
            @Nullable List<Failure> errors) {}

    private record Failure(@Nullable String message) {}

    UniProt(Cache cache, Organism organism, Progress progress) {
        this.cache = cache;
        this.progress = progress;
        taxon = String.valueOf(organism.taxon());
    }

    /** Returns the organism's Swiss-Prot entries. */
    List<Entry> reviewed() {
        Path folder = cache.place("uniprot", taxon, "reviewed");
        Cached table = cache.files(folder).stream().findFirst().orElseGet(() -> {
            String query = Request.encode("organism_id:" + taxon + " AND reviewed:true");
            String address = BASE + "/uniprotkb/search?query=" + query + "&" + TABLE;
            return store(folder.resolve("entries.tsv"), pages(address, Entry.COLUMNS, progress));
        });
        return rows(table).stream()
                .flatMap(cells -> Entry.of(cells, table).stream())
                .toList();
    }

    /** Returns the entries for names from one database. Only names that were never asked about are submitted. */
    Map<String, List<Entry>> map(String database, Collection<String> keys) {
        Path folder = cache.place("uniprot", taxon, database);
        Map<String, List<Entry>> known = new HashMap<>();
        cache.files(folder).forEach(table -> index(table, known));
        List<String> unknown = keys.stream()
                .filter(key -> !known.containsKey(key))
                .distinct()
                .sorted()
                .toList();
        String stage = "Mapping " + database + " at UniProt";
        for (int from = 0; from < unknown.size(); from += NAMES_PER_JOB) {
            progress.step(stage, from, unknown.size());
            List<String> batch = unknown.subList(from, Math.min(unknown.size(), from + NAMES_PER_JOB));
            Path place = folder.resolve(Source.hash(String.join(",", batch)) + ".tsv");
            index(store(place, mapped(database, batch)), known);
        }
        if (!unknown.isEmpty()) {
            progress.step(stage, unknown.size(), unknown.size());
        }
        return known;
    }

    /** Returns an entry's isoform, given by a suffix such as {@code -2}. */
    Optional<Entry> isoform(Entry entry, String suffix) {
        String file = entry.accession() + suffix + ".fasta";
        Request request = Request.get(BASE + "/uniprotkb/" + file).absentOn(404);
        return cache.fetch(cache.place("uniprot", "isoforms", file), request, Packing.AS_IT_IS, UniProt::hasSequence)
                .map(fasta -> entry.isoform(suffix, sequence(fasta.file()), fasta));
    }

    /** Runs a mapping job. Each name also gets a row to itself, which records that it was asked about. */
    private Pages mapped(String database, List<String> keys) {
        String form = "from=" + database + "&to=UniProtKB&ids=" + Request.encode(String.join(",", keys))
                + (database.equals(Identifier.GENES) ? "&taxId=" + taxon : "");
        String job = JsonReply.text(
                ask(Request.post(BASE + "/idmapping/run", "application/x-www-form-urlencoded", form)).jobId);
        if (!job.matches("[\\w-]+")) {
            throw new InputException("UniProt did not start a job to map the names");
        }
        await(job);
        Pages results =
                pages(BASE + "/idmapping/uniprotkb/results/" + job + "?" + TABLE, 1 + Entry.COLUMNS, Progress.SILENT);
        results.rows().addAll(keys);
        return results;
    }

    /** A finished job redirects to its results, which have no status. */
    private void await(String job) {
        Duration wait = cache.patience().firstWait();
        for (int poll = 1; poll <= MOST_POLLS; poll++) {
            Job reply = ask(Request.get(BASE + "/idmapping/status/" + job).failingWith("\"ERROR\""));
            String status = JsonReply.text(reply.jobStatus);
            if (status.isEmpty() || status.equals("FINISHED")) {
                return;
            }
            if (status.equals("ERROR")) {
                throw new InputException("UniProt's job to map the names ended in an error"
                        + Stream.ofNullable(reply.errors)
                                .flatMap(List::stream)
                                .map(error -> ": " + JsonReply.text(error.message))
                                .collect(joining()));
            }
            try {
                Thread.sleep(wait.toMillis() * Math.min(poll, 3));
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new CancellationException("interrupted");
            }
        }
        throw new InputException("UniProt's job to map the names is taking too long");
    }

    private Job ask(Request request) {
        try (Reply reply = cache.ask(request)) {
            try {
                return JsonReply.read(reply.body(), Job.class);
            } catch (InputException e) {
                throw reply.error("the reply is not JSON, or is cut short");
            }
        }
    }

    private Pages pages(String first, int columns, Progress listener) {
        List<String> rows = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        long characters = 0;
        for (String address = first; ; ) {
            try (Reply page = cache.ask(Request.get(address))) {
                String text = page.text();
                characters += text.length();
                if (!seen.add(address) || characters > MOST_CHARACTERS) {
                    throw page.error("the pages never end");
                }
                Optional<String> count =
                        page.headers().firstValue("X-Total-Results").filter(n -> n.matches("\\d{1,9}"));
                if (!isTable(text, columns) && !(text.isEmpty() && count.equals(Optional.of("0")))) {
                    throw page.error("the reply is not the table that was asked for, or is cut short");
                }
                text.lines().skip(1).forEach(rows::add);
                int total = count.map(Integer::parseInt).orElse(rows.size());
                listener.step("Listing proteins at UniProt", Math.min(rows.size(), total), total);
                Optional<String> next = page.nextPage();
                if (next.isEmpty()) {
                    if (rows.size() < total) {
                        throw page.error("only " + rows.size() + " of " + total + " rows came");
                    }
                    return new Pages(rows, page.uri().toString(), page.release());
                }
                address = next.get();
            }
        }
    }

    private static boolean isTable(String text, int columns) {
        return text.endsWith("\n")
                && (text.startsWith("Entry\t") || text.startsWith("From\t"))
                && cells(text.substring(0, text.indexOf('\n'))).size() == columns;
    }

    private Cached store(Path place, Pages pages) {
        String text = pages.rows().stream().map(row -> row + "\n").collect(joining());
        return cache.store(place, text, pages.url(), pages.release());
    }

    private static void index(Cached table, Map<String, List<Entry>> known) {
        for (List<String> cells : rows(table)) {
            List<Entry> entries = known.computeIfAbsent(Names.fold(cells.get(0)), key -> new ArrayList<>());
            Entry.of(cells.subList(1, cells.size()), table).ifPresent(entries::add);
        }
    }

    private static boolean hasSequence(Path fasta) {
        return !sequence(fasta).isEmpty();
    }

    private static String sequence(Path fasta) {
        if (lines(fasta).isEmpty()) {
            return "";
        }
        List<Fasta> records = new ArrayList<>();
        return InputFile.read(fasta, file -> {
            Fasta.read(file, records::add);
            if (records.size() > 1 || records.get(0).letters().isEmpty()) {
                throw file.error("not one sequence in FASTA format");
            }
            return records.get(0).residues();
        });
    }

    private static List<List<String>> rows(Cached table) {
        return lines(table.file()).stream().map(UniProt::cells).toList();
    }

    /** UniProt quotes nothing, though names may hold quotation marks. */
    private static List<String> cells(String line) {
        return List.of(line.split("\t", -1));
    }

    private static List<String> lines(Path file) {
        return Disk.get(file, () -> Files.readAllLines(file));
    }
}
