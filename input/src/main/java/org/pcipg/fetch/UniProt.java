package org.pcipg.fetch;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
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
record UniProt(Cache cache, Organism organism, Progress progress) {
    private static final String BASE = "https://rest.uniprot.org";
    private static final String TABLE = "format=tsv&size=500&fields=" + Entry.FIELDS;
    private static final int NAMES_PER_JOB = 1000;
    private static final int MOST_POLLS = 200;
    private static final int MOST_CHARACTERS = 128 << 20;

    private record Job(
            @Nullable String jobId,
            @Nullable String jobStatus,
            @Nullable List<Failure> errors) {}

    private record Failure(@Nullable String message) {}

    /** Returns the organism's Swiss-Prot entries. */
    List<Entry> reviewed() {
        Path place = folder("reviewed").resolve("entries.tsv");
        String query = Request.encode("organism_id:" + organism.taxon() + " AND reviewed:true");
        String address = BASE + "/uniprotkb/search?query=" + query + "&" + TABLE;
        Cached table = Cached.at(place).orElseGet(() -> store(place, address, List.of()));
        return rows(table).flatMap(cells -> Entry.of(cells, table).stream()).toList();
    }

    private Path folder(String name) {
        return cache.place("uniprot", String.valueOf(organism.taxon()), name);
    }

    /** Returns the entries for names from one database. Only names that were never asked about are submitted. */
    Map<String, List<Entry>> map(String database, Collection<String> keys) {
        Map<String, List<Entry>> known = new HashMap<>();
        cache.files(folder(database)).forEach(table -> index(table, known));
        List<String> unknown = new ArrayList<>(new TreeSet<>(keys));
        unknown.removeIf(known::containsKey);
        String stage = "Mapping " + database + " at UniProt";
        for (int from = 0; from < unknown.size(); from += NAMES_PER_JOB) {
            progress.step(stage, from, unknown.size());
            List<String> batch = unknown.subList(from, Math.min(unknown.size(), from + NAMES_PER_JOB));
            Path place = folder(database).resolve(Source.hash(String.join(",", batch)) + ".tsv");
            index(
                    store(place, BASE + "/idmapping/uniprotkb/results/" + run(database, batch) + "?" + TABLE, batch),
                    known);
        }
        if (!unknown.isEmpty()) {
            progress.step(stage, unknown.size(), unknown.size());
        }
        return known;
    }

    /** Returns an entry's isoform, given by a suffix such as {@code -2}. */
    Optional<Entry> isoform(Entry entry, String suffix) {
        String name = entry.accession() + suffix + ".fasta";
        Path place = cache.place("uniprot", "isoforms", name);
        Request request = Request.get(BASE + "/uniprotkb/" + name).absentOn(404);
        Optional<Cached> fasta = cache.fetch(
                place, request, Packing.AS_IT_IS, file -> !sequence(file).isEmpty());
        return fasta.map(file -> entry.isoform(suffix, sequence(place), file));
    }

    /** Runs a mapping job, and returns its name. A finished job redirects to its results, which have no status. */
    private String run(String database, List<String> keys) {
        String form = "from=" + database + "&to=UniProtKB&ids=" + Request.encode(String.join(",", keys))
                + (database.equals(Identifier.GENES) ? "&taxId=" + organism.taxon() : "");
        Job started = ask(Request.post(BASE + "/idmapping/run", "application/x-www-form-urlencoded", form));
        if (started.jobId == null || !started.jobId.matches("[\\w-]+")) {
            throw new InputException("UniProt did not start a job to map the names");
        }
        Request status =
                Request.get(BASE + "/idmapping/status/" + started.jobId).failingWith("\"ERROR\"");
        for (int poll = 1; poll <= MOST_POLLS; poll++) {
            Job job = ask(status);
            if (Reply.printable(job.jobStatus).matches("|FINISHED")) {
                return started.jobId;
            }
            if ("ERROR".equals(job.jobStatus)) {
                Stream<Failure> errors = Stream.ofNullable(job.errors).flatMap(List::stream);
                throw new InputException("UniProt's job to map the names ended in an error"
                        + errors.map(error -> ": " + Reply.printable(error.message))
                                .collect(joining()));
            }
            cache.pause(status, Math.min(poll, 3));
        }
        throw new InputException("UniProt's job to map the names is taking too long");
    }

    private Job ask(Request request) {
        Reply reply = cache.ask(request);
        try (reply) {
            return Reply.json(reply.body(), Job.class);
        } catch (InputException e) {
            throw reply.error("the reply is not JSON, or is cut short");
        }
    }

    /** Stores all the pages of a table without their headers. Each name that was mapped gets a row to itself, to show that. */
    private Cached store(Path place, String first, List<String> mapped) {
        Pattern header =
                Pattern.compile("(Entry|From)(\t[^\t\n]*){" + (Entry.COLUMNS - (mapped.isEmpty() ? 1 : 0)) + "}\n");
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
                String count = page.headers().firstValue("X-Total-Results").orElse("");
                if (text.isEmpty()
                        ? !count.equals("0")
                        : !text.endsWith("\n") || !header.matcher(text).lookingAt()) {
                    throw page.error("the reply is not the table that was asked for, or is cut short");
                }
                text.lines().skip(1).forEach(rows::add);
                int total = count.matches("\\d{1,9}") ? Integer.parseInt(count) : rows.size();
                if (mapped.isEmpty()) {
                    progress.step("Listing proteins at UniProt", Math.min(rows.size(), total), total);
                }
                if (page.nextPage().isPresent()) {
                    address = page.nextPage().get();
                } else if (rows.size() < total) {
                    throw page.error("only " + rows.size() + " of " + total + " rows came");
                } else {
                    rows.addAll(mapped);
                    return cache.store(place, rows, page);
                }
            }
        }
    }

    private static void index(Cached table, Map<String, List<Entry>> known) {
        for (List<String> cells : rows(table).toList()) {
            List<Entry> entries = known.computeIfAbsent(Names.fold(cells.get(0)), key -> new ArrayList<>());
            Entry.of(cells.subList(1, cells.size()), table).ifPresent(entries::add);
        }
    }

    private static String sequence(Path fasta) {
        List<Fasta> records = new ArrayList<>();
        return fasta.toFile().length() == 0
                ? ""
                : InputFile.read(fasta, file -> {
                    Fasta.read(file, records::add);
                    if (records.size() > 1 || records.get(0).letters().isEmpty()) {
                        throw file.error("not one sequence in FASTA format");
                    }
                    return records.get(0).residues();
                });
    }

    /** UniProt quotes nothing, though names may hold quotation marks. */
    private static Stream<List<String>> rows(Cached table) {
        List<String> lines = Disk.get(table.file(), () -> Files.readAllLines(table.file()));
        return lines.stream().map(line -> List.of(line.split("\t", -1)));
    }
}
