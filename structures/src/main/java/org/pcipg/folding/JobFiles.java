package org.pcipg.folding;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.pcipg.io.InputException;
import tools.jackson.jr.ob.JSON;

/** The input formats of AlphaFold Server, AlphaFold 3, Boltz and ColabFold. */
final class JobFiles {
    private static final String FOLDER = "fold/";

    /** Boltz folds a whole folder, which must hold nothing else. */
    private static final String BOLTZ = "fold-boltz/";

    private static final int JOBS_PER_UPLOAD = 100;
    private static final String CHAIN_NAMES = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

    private JobFiles() {}

    /** Returns the text of each file, by path. */
    static Map<String, String> of(List<Job> jobs) {
        Map<String, String> files = new TreeMap<>(uploads(jobs));
        StringBuilder fasta = new StringBuilder();
        for (Job job : jobs) {
            files.put(FOLDER + job.name() + ".json", json(local(job)));
            files.put(BOLTZ + job.name() + ".yaml", boltz(job));
            fasta.append(">" + job.name() + "\n" + String.join(":", job.sequences()) + "\n");
        }
        if (!jobs.isEmpty()) {
            files.put(FOLDER + "colabfold.fasta", fasta.toString());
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

    /** Returns the ids of the chains that have each sequence. */
    private static Map<String, List<String>> copies(Job job) {
        Map<String, List<String>> ids = new LinkedHashMap<>();
        for (int c = 0; c < job.sequences().size(); c++) {
            ids.computeIfAbsent(job.sequences().get(c), sequence -> new ArrayList<>())
                    .add(chainId(c));
        }
        return ids;
    }

    private static Map<String, Object> server(Job job) {
        return job(job, "alphafoldserver", List.of(), "proteinChain", ids -> Map.of("count", ids.size()));
    }

    private static Map<String, Object> local(Job job) {
        return job(job, "alphafold3", List.of(1), "protein", ids -> Map.of("id", ids.size() == 1 ? ids.get(0) : ids));
    }

    /** CombFold wants one character for each chain, and no underscore in a subunit's name. Takes each chain's protein. */
    static String combFold(Job job, List<String> proteins) {
        if (proteins.size() > CHAIN_NAMES.length()) {
            throw new InputException(
                    "CombFold takes at most " + CHAIN_NAMES.length() + " chains, and " + job.name() + " has more");
        }
        Map<String, Object> subunits = new LinkedHashMap<>();
        for (String sequence : copies(job).keySet()) {
            int first = job.sequences().indexOf(sequence);
            String name = proteins.get(first).replaceAll("[^A-Za-z0-9]", "-");
            String ids = CHAIN_NAMES.substring(first, job.sequences().lastIndexOf(sequence) + 1);
            List<String> chains = ids.chars().mapToObj(Character::toString).toList();
            var subunit = Map.of("name", name, "chain_names", chains, "start_res", 1, "sequence", sequence);
            subunits.put(name, new TreeMap<>(subunit));
        }
        return json(subunits);
    }

    /** Everything is quoted, or YAML would read a chain NO as false. */
    private static String boltz(Job job) {
        return copies(job).entrySet().stream()
                .map(chain -> "  - protein:\n      id: " + JSON.std.asString(chain.getValue()) + "\n      sequence: "
                        + JSON.std.asString(chain.getKey()) + "\n")
                .collect(joining("", "version: 1\nsequences:\n", ""));
    }

    private static Map<String, Object> job(
            Job job, String dialect, List<Integer> seeds, String kind, Function<List<String>, Map<String, ?>> naming) {
        List<Object> chains = new ArrayList<>();
        copies(job).forEach((sequence, ids) -> {
            Map<String, Object> chain = new TreeMap<>(naming.apply(ids));
            chain.put("sequence", sequence);
            chains.add(Map.of(kind, chain));
        });
        return new TreeMap<>(
                Map.of("name", job.name(), "modelSeeds", seeds, "sequences", chains, "dialect", dialect, "version", 1));
    }

    /** A to Z, then AA. */
    private static String chainId(int place) {
        return (place < 26 ? "" : chainId(place / 26 - 1)) + (char) ('A' + place % 26);
    }

    private static String json(Object value) {
        return JSON.std.with(JSON.Feature.PRETTY_PRINT_OUTPUT).asString(value).replace("\r\n", "\n") + "\n";
    }
}
