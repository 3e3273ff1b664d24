package org.pcipg.view;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.pcipg.function.Enrichment;
import org.pcipg.io.files.Fields;
import org.pcipg.io.files.Tsv;
import org.pcipg.network.Names;
import org.pcipg.network.complexes.Overlaps;
import org.pcipg.network.complexes.Titles;
import org.pcipg.organisation.Cores;
import org.pcipg.run.Complex;
import org.pcipg.run.Novelty;
import org.pcipg.run.StoredRun;
import org.pcipg.statistics.Podium;

/**
 * A complex in a run's list, with what the analyses say of it.
 *
 * @param name the known complex's, or else its template's, or else from enrichment; it may be empty
 * @param proteins the members, as the network numbers them
 * @param roles {@code core} or {@code attachment}, by protein. Its other versions may add proteins that are not members
 * @param terms best first
 */
public record Listed(Complex complex, String name, int[] proteins, Map<String, String> roles, List<Fields> terms) {
    /** Returns the run's complexes, best first. */
    public static List<Listed> of(StoredRun run) {
        Names names = run.prediction().network().names();
        Map<String, String> enriched = new HashMap<>();
        run.rows(Enrichment.NAMES).forEach(row -> enriched.put(row.complex(), row.name()));
        Map<String, List<Enrichment.Hit>> hits = run.rows(Enrichment.TERMS, Enrichment.Hit::complex);
        Map<String, List<Cores.Role>> cores = run.rows(Cores.ROLES, Cores.Role::complex);
        List<Listed> list = new ArrayList<>();
        for (Complex complex : run.prediction().complexes()) {
            Map<String, String> roles = new TreeMap<>();
            cores.getOrDefault(complex.id(), List.of()).forEach(row -> roles.putIfAbsent(row.protein(), row.role()));
            String name = Titles.isName(complex.knownAs())
                    ? complex.knownAs()
                    : afterTemplate(complex).orElse(enriched.getOrDefault(complex.id(), ""));
            List<Fields> terms = hits.getOrDefault(complex.id(), List.of()).stream()
                    .map(hit -> Fields.of(hit).without("background", "members", "genes"))
                    .toList();
            int[] proteins = complex.members().stream().mapToInt(names::find).toArray();
            list.add(new Listed(complex, name, proteins, roles, terms));
        }
        return list;
    }

    private static Optional<String> afterTemplate(Complex complex) {
        return Optional.of(complex.template())
                .filter(template -> complex.templateAffinity() >= Overlaps.MATCH && Titles.isName(template))
                .map(template -> "like " + template);
    }

    /** Returns those of them that have one of these statuses, or all if none is given. */
    public static List<Listed> withStatus(StoredRun run, Novelty.Status... statuses) {
        Set<String> keys = Set.copyOf(run.prediction().only(statuses).keys());
        return of(run).stream()
                .filter(listed -> keys.contains(Complex.key(listed.complex.members())))
                .toList();
    }

    public String id() {
        return complex.id();
    }

    /** Returns its three best-connected members. */
    public int[] hubs() {
        Podium best = new Podium(3);
        for (int i = 0; i < proteins.length; i++) {
            best.offer(proteins[i], complex.subunits().get(i).partnersInside());
        }
        return best.entries();
    }

    /** Returns its name or, failing that, its hubs and the number of its other members. */
    public String title(Names names) {
        StringJoiner hubs = new StringJoiner(", ", "", proteins.length > 3 ? " +" + (proteins.length - 3) : "");
        for (int hub : hubs()) {
            hubs.add(names.symbol(hub));
        }
        return name.isEmpty() ? hubs.toString() : name;
    }

    /** Returns {@code known}, {@code extended}, {@code new}, or nothing. */
    public String status() {
        return complex.status() == null ? "" : Tsv.cell(complex.status());
    }

    /** Returns its row, with its name. */
    public Fields fields() {
        return Fields.of(complex).after("id", "name", name);
    }

    /** Returns a row for each member, with its role. */
    public List<Fields> subunits() {
        List<Fields> rows = new ArrayList<>();
        for (var subunit : complex.subunits()) {
            Boolean isNew =
                    complex.status() == null ? null : complex.newSubunits().contains(subunit.protein());
            Fields row = Fields.of(subunit).after("outside_weight", "role", roles.get(subunit.protein()));
            rows.add(row.after("role", "new_subunit", isNew));
        }
        return rows;
    }
}
