package org.pcipg.run.answers;

/** Puts a complex's forms into rows and words. */
public final class Forms {
    private Forms() {}

    /** Returns the forms of each of a run's complexes. */
    public static List<List<Form>> of(Prediction run) {
        Names names = run.network().names();
        KnownComplexes known = run.known() == null ? null : new KnownComplexes(run.known(), names);
        List<Family> families = run.families();
        return IntStream.range(0, families.size()).mapToObj(c -> of(Complex.id(c), families.get(c), names, known)).toList();
    }

    public static List<Form> of(String complex, Family family, Names names, @Nullable KnownComplexes known) {
        List<Form> rows = new ArrayList<>();
        for (int[] members : family.forms()) {
            boolean alone = family.arms().isEmpty();
            rows.add(new Form(
                    complex,
                    alone ? complex : id(complex, rows.size()),
                    members.length,
                    names.of(members),
                    alone ? List.of() : names.of(family.arms().get(rows.size())),
                    family.support(),
                    family.slotsIn(members).stream().map(slot -> String.join("|", names.of(slot))).toList(),
                    names.of(family.core()),
                    known == null ? "" : known.label(members).knownAs(),
                    names.genes(members)));
        }
        return rows;
    }

    private static String id(String complex, int arm) {
        return complex + (char) ('a' + arm);
    }

    /** Returns a line for the core, each arm and each slot, or none if the complex has neither arms nor slots. */
    public static List<String> lines(Family family, List<Form> forms, Names names) {
        List<String> lines = new ArrayList<>();
        for (int arm = 0; arm < family.arms().size(); arm++) {
            Form form = forms.get(arm);
            lines.add("Only in form " + form.form() + (form.knownAs().isEmpty() ? "" : ", which is like " + form.knownAs()) + ": " + symbols(family.arms().get(arm), " ", names));
        }
        family.slots().forEach(slot -> lines.add("Slot: " + symbols(slot, " or ", names)));
        if (!lines.isEmpty() && family.core().length > 0) {
            lines.add(0, "Core: " + symbols(family.core(), " ", names));
        }
        return lines;
    }

    /** Returns what is to be noted of a protein: its form, and those that it stands in for. */
    public static List<String> clauses(String complex, Family family, int protein, Names names) {
        int arm = family.armOf(protein);
        int[] others = family.alternativesTo(protein);
        return Stream.of(
                        arm < 0 ? "" : "only in form " + id(complex, arm),
                        others.length == 0 ? "" : "alternative to " + symbols(others, ", ", names))
                .filter(clause -> !clause.isEmpty())
                .toList();
    }

    private static String symbols(int[] proteins, String between, Names names) {
        return Arrays.stream(proteins).mapToObj(names::symbol).collect(Collectors.joining(between));
    }
}
