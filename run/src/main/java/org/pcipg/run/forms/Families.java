package org.pcipg.run.forms;

/** Divides a run's complexes into their forms, each when it is first asked for. The result does not depend on the selection. */
public final class Families implements Function<Candidate, Family> {
    /** The share of the members that it was tested with to which an outsider must be linked. */
    private static final double TIED = 0.25;

    /** The most proteins among which arms are sought. The time grows with the cube of their number. */
    private static final int LARGEST = 200;

    private final Chains chains;
    private final Grounds grounds;

    /** Whether a missing pair speaks against one particle. Among contacts or the closest profiles it does not. */
    private final boolean purified;

    private final Lazy<Study> study;
    private final Lazy<Overlaps> homes;
    private final Map<Candidate, Family> known = new ConcurrentHashMap<>();

    public Families(Network network, Chains chains, Calls calls, Method method, Grounds grounds) {
        this.chains = chains;
        this.grounds = grounds;
        purified = !ContactMap.made(network) && ProfileNetwork.origins(network).isEmpty();
        study = new Lazy<>(() -> Observations.of(network, List.of()).study());
        homes = new Lazy<>(() -> new Overlaps(calls.select(Selection.DEFAULT, method).stream().map(Candidate::members).toList()));
    }

    @Override
    public Family apply(Candidate complex) {
        return known.computeIfAbsent(complex, this::divided);
    }

    private Family divided(Candidate complex) {
        int[] members = complex.members();
        List<int[]> slots = slots(complex);
        int[] pool = pool(complex);
        boolean[] subunits = new boolean[pool.length];
        for (int u = 0; u < pool.length; u++) {
            subunits[u] = has(members, pool[u]) || arcs(pool[u], members).filter(arc -> study.get().direction(arc) <= 0).count() >= 2;
        }
        Optional<Arms.Split> split = purified && pool.length <= LARGEST ? new Arms(Sample.among(pool, study.get()), subunits).best() : Optional.empty();
        int[] places = split.map(Arms.Split::arms).orElse(new int[0]);
        List<int[]> arms = IntStream.of(places)
                .filter(arm -> arm != Arms.CORE)
                .distinct()
                .mapToObj(arm -> IntStream.range(0, pool.length).filter(u -> places[u] == arm && subunits[u]).map(u -> pool[u]).toArray())
                .toList();
        return new Family(members, slots, arms, split.map(Arms.Split::support).orElse(Double.NaN) / Math.log(10));
    }

    private List<int[]> slots(Candidate complex) {
        int[] members = complex.members();
        int[] proteins = IntStream.concat(Arrays.stream(members), Arrays.stream(complex.nearMisses().proteins())).toArray();
        return new Slots(study.get(), members, proteins, this::likenessTo)
                .find((u, v) -> Arrays.stream(grounds.contacts().clashes(u, v)).anyMatch(on -> has(members, on)));
    }

    /** Proteins that fill one place in a template are close paralogues, whatever their words say. */
    private IntToDoubleFunction likenessTo(int protein) {
        Words words = new Words(chains.list().get(protein).sequence());
        return other -> Math.max(
                words.likenessTo(chains.list().get(other).sequence()),
                grounds.shareAPlace(protein, other) ? Slots.CLOSE : 0);
    }

    /**
     * The members, and those near misses and proteins of suppressed sets that are tied to them. A protein of a listed complex that
     * reaches further is left out, as the list has told the two apart already.
     */
    private int[] pool(Candidate complex) {
        int[] members = complex.members();
        int[] tied = Stream.concat(Stream.of(members, complex.nearMisses().proteins()), complex.children().stream())
                .flatMapToInt(Arrays::stream)
                .distinct()
                .filter(protein -> has(members, protein) || isTied(protein, members))
                .sorted()
                .toArray();
        IntPredicate isWithin = home -> Arrays.stream(homes.get().get(home)).allMatch(protein -> has(tied, protein));
        return Arrays.stream(tied)
                .filter(protein -> has(members, protein) || Arrays.stream(homes.get().homes(protein)).allMatch(isWithin))
                .toArray();
    }

    private boolean isTied(int protein, int[] members) {
        long tested = Arrays.stream(members).filter(member -> study.get().tested(protein, member)).count();
        return arcs(protein, members).count() >= Math.max(2, TIED * (double) tested);
    }

    private IntStream arcs(int protein, int[] members) {
        return Arrays.stream(members).map(member -> study.get().graph.arc(protein, member)).filter(arc -> arc >= 0);
    }

    private static boolean has(int[] ascending, int protein) {
        return Arrays.binarySearch(ascending, protein) >= 0;
    }
}
