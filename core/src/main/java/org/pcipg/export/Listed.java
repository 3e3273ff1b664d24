package org.pcipg.export;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.pcipg.io.Decimals;
import org.pcipg.network.Names;
import org.pcipg.run.Complex;
import org.pcipg.run.Novelty;
import org.pcipg.run.StoredRun;

/**
 * A complex in a run's list, with what the analyses say of it.
 *
 * @param name from enrichment, or else the known complex's; it may be empty
 * @param proteins the members, as the network numbers them
 * @param novelty null if the run has no known complexes
 * @param roles {@code core} or {@code attachment}, by protein. Its isoforms may add proteins that are not members
 */
public record Listed(
        String id,
        String name,
        int[] proteins,
        Complex complex,
        @Nullable Novelty novelty,
        Map<String, String> roles) {

    /** Returns the run's complexes, best first. */
    public static List<Listed> of(StoredRun run) {
        Names names = run.prediction().network().names();
        List<Complex> complexes = run.prediction().complexes();
        List<Novelty> novelties = run.prediction().novelties();
        Map<String, String> enriched = new HashMap<>();
        run.table("enrich-names.tsv").forEach(row -> enriched.put(row.get("complex"), row.get("name")));
        Map<String, Map<String, String>> roles = new HashMap<>();
        for (Map<String, String> row : run.table("cores.tsv")) {
            roles.computeIfAbsent(row.get("complex"), id -> new TreeMap<>())
                    .putIfAbsent(row.get("protein"), row.get("role"));
        }
        List<Listed> list = new ArrayList<>();
        for (Complex complex : complexes) {
            String id = Complex.id(list.size());
            Novelty novelty = novelties.isEmpty() ? null : novelties.get(list.size());
            int[] proteins = complex.members().stream().mapToInt(names::find).toArray();
            String name = name(enriched.getOrDefault(id, ""), novelty);
            list.add(new Listed(id, name, proteins, complex, novelty, roles.getOrDefault(id, Map.of())));
        }
        return list;
    }

    /** A known complex from a plain list has only its line for a title, which is no name. */
    private static String name(String enriched, @Nullable Novelty novelty) {
        return !enriched.isEmpty() || novelty == null || novelty.knownAs().matches("line \\d+")
                ? enriched
                : novelty.knownAs();
    }

    /** Returns {@code known}, {@code extended}, {@code new}, or nothing. */
    public String status() {
        return novelty == null ? "" : novelty.status().label();
    }

    /** Returns its name and scores. */
    public Fields fields() {
        return new Fields()
                .with("id", id)
                .with("name", name)
                .with("size", proteins.length)
                .rounded("confidence", complex.confidence())
                .rounded("stability", complex.stability())
                .rounded("density", complex.density())
                .rounded("inside_weight", complex.inside())
                .rounded("boundary_weight", complex.boundary())
                .with("p_value", Decimals.parse(Decimals.significant(complex.pValue())))
                .with("status", status())
                .with("known_as", novelty == null ? "" : novelty.knownAs())
                .with("q_value", Decimals.parse(Decimals.significant(complex.qValue())));
    }

    /** Returns a row for each member. */
    List<Fields> subunits() {
        return complex.subunits().stream()
                .map(subunit -> new Fields()
                        .with("protein", subunit.name())
                        .rounded("firmness", subunit.firmness())
                        .with("partners_inside", subunit.partners())
                        .rounded("inside_weight", subunit.inside())
                        .rounded("outside_weight", subunit.outside())
                        .with("role", roles.get(subunit.name()))
                        .with(
                                "new_subunit",
                                novelty == null ? null : newSubunits().contains(subunit.name()))
                        .rounded("probability", subunit.probability())
                        .with("pulled_down_by", subunit.pulledDownBy()))
                .toList();
    }

    public List<String> newSubunits() {
        return novelty == null ? List.of() : novelty.newSubunits();
    }
}
