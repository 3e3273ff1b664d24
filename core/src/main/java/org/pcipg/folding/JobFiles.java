package org.pcipg.folding;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import tools.jackson.jr.ob.JSON;

/** The input formats of AlphaFold Server, AlphaFold 3 and ColabFold. */
final class JobFiles {
    private static final String FOLDER = "fold/";
    private static final int JOBS_PER_UPLOAD = 100;

    private JobFiles() {}

    /** Returns the text of each file, by path. */
    static Map<String, String> of(List<Job> jobs) {
        Map<String, String> files = new TreeMap<>(uploads(jobs));
        jobs.forEach(job -> files.put(FOLDER + job.name() + ".json", json(local(job))));
        if (!jobs.isEmpty()) {
            files.put(
                    FOLDER + "colabfold.fasta",
                    jobs.stream()
                            .map(job -> ">" + job.name() + "\n" + String.join(":", job.sequences()) + "\n")
                            .collect(joining()));
        }
        return files;
    }

    /** The Server's files. The first is written even if it is empty, so that an earlier one is not taken for it. */
    static Map<String, String> uploads(List<Job> jobs) {
        List<Map<String, Object>> suitable =
                jobs.stream().filter(Job::suitsServer).map(JobFiles::server).toList();
        Map<String, String> files = new LinkedHashMap<>();
        for (int from = 0; from < suitable.size() || (from == 0 && !jobs.isEmpty()); from += JOBS_PER_UPLOAD) {
            files.put(
                    FOLDER + "server" + (from == 0 ? "" : "-" + (from / JOBS_PER_UPLOAD + 1)) + ".json",
                    json(suitable.subList(from, Math.min(suitable.size(), from + JOBS_PER_UPLOAD))));
        }
        return files;
    }

    private static Map<String, Object> server(Job job) {
        return job(
                job,
                "alphafoldserver",
                List.of(),
                c -> chain("proteinChain", job.sequences().get(c), "count", 1));
    }

    private static Map<String, Object> local(Job job) {
        return job(
                job,
                "alphafold3",
                List.of(1),
                c -> chain("protein", job.sequences().get(c), "id", chainId(c)));
    }

    private static Map<String, Object> job(Job job, String dialect, List<Integer> seeds, IntFunction<Object> chain) {
        List<Object> chains =
                IntStream.range(0, job.sequences().size()).mapToObj(chain).toList();
        return new TreeMap<>(
                Map.of("name", job.name(), "modelSeeds", seeds, "sequences", chains, "dialect", dialect, "version", 1));
    }

    private static Object chain(String kind, String sequence, String field, Object value) {
        return Map.of(kind, new TreeMap<>(Map.of("sequence", sequence, field, value)));
    }

    /** A to Z, then AA. */
    private static String chainId(int place) {
        return (place < 26 ? "" : chainId(place / 26 - 1)) + (char) ('A' + place % 26);
    }

    private static String json(Object value) {
        return JSON.std.with(JSON.Feature.PRETTY_PRINT_OUTPUT).asString(value).replace("\r\n", "\n") + "\n";
    }
}
