package org.pcipg.folding;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.network.Network;
import org.pcipg.protein.Chains;
import org.pcipg.run.Complex;
import org.pcipg.run.Prediction;

/** Turns a run's complexes into jobs, or says why they cannot be folded. */
final class Planner {
    /** A control's member is drawn from so many proteins that are closest in length to the one that it replaces. */
    private static final int POOL = 20;

    private final Network network;
    private final List<int[]> sets;
    private final List<Subunit> subunits;
    private final int mostResidues;

    Planner(Prediction run, Chains given, int mostResidues) {
        network = run.network();
        sets = run.sets();
        subunits = IntStream.range(0, network.size())
                .mapToObj(p -> Subunit.of(
                        network.names().get(p),
                        given.list().get(p),
                        run.chains().list().get(p)))
                .toList();
        this.mostResidues = mostResidues;
    }

    int complexes() {
        return sets.size();
    }

    String key(int place) {
        return Job.key(network.names().of(sets.get(place)));
    }

    Job job(int place) {
        return job(Job.name(place, key(place)), Arrays.stream(sets.get(place)));
    }

    private Job job(String name, IntStream proteins) {
        return new Job(name, proteins.mapToObj(p -> subunits.get(p).sequence()).toList());
    }

    Fold plan(int place) {
        Job job = job(place);
        List<Subunit> members =
                Arrays.stream(sets.get(place)).mapToObj(subunits::get).toList();
        Optional<Status> obstacle =
                members.stream().map(Subunit::obstacle).filter(Objects::nonNull).min(Comparator.naturalOrder());
        Status status = obstacle.orElse(job.residues() > mostResidues ? Status.TOO_LARGE : Status.READY);
        String size =
                status == Status.READY && job.residues() > Job.SERVER_RESIDUES ? "too large for AlphaFold Server" : "";
        String note = Stream.concat(members.stream().map(Subunit::note), Stream.of(size))
                .filter(text -> !text.isEmpty())
                .collect(joining("; "));
        Integer residues = obstacle.isPresent() ? null : job.residues();
        double none = Double.NaN;
        return new Fold(Complex.id(place), job.name(), residues, status, none, none, "", none, none, "", note);
    }

    /** Returns a job of proteins like the members in length, no two of which interact, if the run has enough. */
    Optional<Job> control(int place) {
        int[] members = sets.get(place);
        Random random = new Random(key(place).hashCode());
        List<Integer> drawn = new ArrayList<>();
        int room = job(place).suitsServer() ? Math.min(mostResidues, Job.SERVER_RESIDUES) : mostResidues;
        int spare = room - job(place).residues();
        for (int member : members) {
            int longest = length(member) + spare;
            List<Integer> pool = IntStream.range(0, network.size())
                    .filter(p -> subunits.get(p).note().isEmpty()
                            && length(p) <= longest
                            && Arrays.binarySearch(members, p) < 0)
                    .filter(p -> drawn.stream()
                            .noneMatch(other -> other == p || network.graph().arc(p, other) >= 0))
                    .boxed()
                    .sorted(Comparator.comparingInt(p -> Math.abs(length(p) - length(member))))
                    .limit(POOL)
                    .toList();
            if (pool.isEmpty()) {
                return Optional.empty();
            }
            int protein = pool.get(random.nextInt(pool.size()));
            drawn.add(protein);
            spare = longest - length(protein);
        }
        return Optional.of(job(job(place).name() + Job.CONTROL, drawn.stream().mapToInt(p -> p)));
    }

    private int length(int protein) {
        return subunits.get(protein).sequence().length();
    }
}
