package org.pcipg.folding;

import static java.lang.Double.NaN;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.contacts.outputs.Outputs;
import org.pcipg.io.InputException;
import org.pcipg.network.Network;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Chains;
import org.pcipg.run.Complex;
import org.pcipg.run.Complex.Family;
import org.pcipg.run.Prediction;

/** Turns a run's complexes into jobs, or says why they cannot be folded. */
final class Planner {
    /** A control's member is drawn from so many proteins that are closest in length to the one that it replaces. */
    private static final int POOL = 20;

    private static final int MOST_COPIES = 100;
    private static final int WHOLE = -1;

    /**
     * Some proteins to fold for a complex.
     *
     * @param proteins ascending
     * @param subunit the one of them that is paired with a member, or {@link #WHOLE}
     */
    record Plan(int place, int[] proteins, int subunit) {}

    private final Network network;
    private final List<int[]> sets;
    private final List<Family> families;
    private final List<Subunit> subunits;
    private final int[] copies;
    private final int mostResidues;

    Planner(Prediction run, Chains given, Map<String, Integer> counts, int mostResidues) {
        network = run.network();
        sets = run.sets();
        List<Chain> stored = run.chains().list();
        subunits = IntStream.range(0, network.size())
                .mapToObj(p -> Subunit.of(network.names().get(p), given.list().get(p), stored.get(p)))
                .toList();
        // Sequences that come only now can still tell which members are paralogues.
        List<Chain> chains =
                subunits.stream().map(one -> Chain.ofSequence(one.sequence())).toList();
        families = run.with(Chains.of(chains)).families();
        copies = new int[network.size()];
        Arrays.fill(copies, 1);
        counts.forEach((name, count) -> {
            if (count < 1 || count > MOST_COPIES) {
                throw new InputException(
                        InputException.quote(name) + " must have from 1 to " + MOST_COPIES + " copies, not " + count);
            }
            copies[run.find(name)] = count;
        });
        this.mostResidues = mostResidues;
    }

    /** All the members, with every alternative. No such job is written, but a stored run may have its results. */
    Plan listed(int place) {
        return new Plan(place, sets.get(place), WHOLE);
    }

    /** Each form of a complex, with one protein in each slot. */
    Stream<Plan> forms(int place) {
        Family family = families.get(place);
        return family.forms().stream().map(form -> new Plan(place, family.particle(form), WHOLE));
    }

    /** Pairs a protein with each member, and first with those that it was measured with. */
    Stream<Plan> pairs(int place, int subunit) {
        return Arrays.stream(sets.get(place))
                .filter(member -> member != subunit)
                .boxed()
                .sorted(Comparator.comparing(member -> network.graph().arc(member, subunit) < 0))
                .map(member ->
                        new Plan(place, IntStream.of(member, subunit).sorted().toArray(), subunit));
    }

    Stream<Plan> allPairs(Plan form) {
        return Arrays.stream(form.proteins)
                .boxed()
                .flatMap(u -> Arrays.stream(form.proteins)
                        .filter(v -> u < v)
                        .mapToObj(v -> new Plan(form.place, new int[] {u, v}, u)));
    }

    private IntStream withCopies(Plan plan) {
        return Arrays.stream(plan.proteins)
                .flatMap(p -> IntStream.range(0, copies[p]).map(copy -> p));
    }

    /** Boltz and ColabFold put chains of one sequence together. Doing so here gives all programs' scores one order. */
    private int[] chains(Plan plan) {
        List<String> sequences =
                Arrays.stream(plan.proteins).mapToObj(this::sequence).toList();
        return withCopies(plan)
                .boxed()
                .sorted(Comparator.comparingInt(p -> sequences.indexOf(sequence(p))))
                .mapToInt(p -> p)
                .toArray();
    }

    Job job(Plan plan) {
        String name = Job.name(plan.place, network.names().of(withCopies(plan).toArray()), plan.subunit != WHOLE);
        return new Job(
                name, Arrays.stream(chains(plan)).mapToObj(this::sequence).toList());
    }

    Fold row(Plan plan) {
        Job job = job(plan);
        List<Subunit> members =
                Arrays.stream(plan.proteins).mapToObj(subunits::get).toList();
        Optional<Status> obstacle =
                members.stream().map(Subunit::obstacle).filter(Objects::nonNull).min(Comparator.naturalOrder());
        Status status = obstacle.orElse(job.residues() > mostResidues ? Status.TOO_LARGE : Status.READY);
        String size =
                status == Status.READY && job.residues() > Job.SERVER_RESIDUES ? "too large for AlphaFold Server" : "";
        String note = Stream.concat(members.stream().map(Subunit::note), Stream.of(size))
                .filter(text -> !text.isEmpty())
                .collect(joining("; "));
        Integer residues = obstacle.isPresent() ? null : job.residues();
        String complex = Complex.id(plan.place);
        String subunit = plan.subunit == WHOLE ? "" : network.names().get(plan.subunit);
        List<String> chains = network.names().of(chains(plan));
        return new Fold(complex, job.name(), residues, status, NaN, NaN, "", NaN, NaN, "", note, subunit, chains);
    }

    /**
     * Returns a job of proteins like these in length, no two of which interact, if the run has enough. That of a pair keeps
     * its subunit.
     */
    Optional<Job> control(Plan plan) {
        Job job = job(plan);
        Random random = new Random(Job.key(job.name()).orElseThrow().hashCode());
        Map<Integer, Integer> drawn =
                new HashMap<>(plan.subunit == WHOLE ? Map.of() : Map.of(plan.subunit, plan.subunit));
        int spare = (job.suitsServer() ? Math.min(mostResidues, Job.SERVER_RESIDUES) : mostResidues) - job.residues();
        for (int member :
                Arrays.stream(plan.proteins).filter(p -> p != plan.subunit).toArray()) {
            int longest = length(member) + spare / copies[member];
            List<Integer> pool = IntStream.range(0, network.size())
                    .filter(p -> subunits.get(p).note().isEmpty()
                            && length(p) <= longest
                            && Arrays.binarySearch(sets.get(plan.place), p) < 0)
                    .filter(p -> drawn.values().stream()
                            .noneMatch(other -> other == p || network.graph().arc(p, other) >= 0))
                    .boxed()
                    .sorted(Comparator.comparingInt(p -> Math.abs(length(p) - length(member))))
                    .limit(POOL)
                    .toList();
            if (pool.isEmpty()) {
                return Optional.empty();
            }
            int protein = pool.get(random.nextInt(pool.size()));
            drawn.put(member, protein);
            spare -= copies[member] * (length(protein) - length(member));
        }
        Stream<String> sequences = Arrays.stream(chains(plan)).mapToObj(p -> sequence(requireNonNull(drawn.get(p))));
        return Optional.of(new Job(job.name() + Outputs.CONTROL, sequences.toList()));
    }

    private String sequence(int protein) {
        return subunits.get(protein).sequence();
    }

    private int length(int protein) {
        return sequence(protein).length();
    }
}
