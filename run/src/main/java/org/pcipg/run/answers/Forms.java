package org.pcipg.run.answers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.pcipg.network.Names;
import org.pcipg.run.Complex.Family;
import org.pcipg.run.Complex.Form;

/** Puts a complex's forms into rows and words. */
public final class Forms {
    private Forms() {}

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
                    family.slotsIn(members).stream()
                            .map(slot -> String.join("|", names.of(slot)))
                            .toList(),
                    names.of(family.core()),
                    known == null ? "" : known.label(members).knownAs(),
                    names.genes(members)));
        }
        return rows;
    }

    private static String id(String complex, int arm) {
        return complex + (char) ('a' + arm);
    }

    /** Returns a paragraph with a line for the core, each arm and each slot, or nothing if the complex has neither arms nor slots. */
    static String text(Family family, List<Form> forms, Names names) {
        List<String> lines = new ArrayList<>();
        for (int arm = 0; arm < family.arms().size(); arm++) {
            Form form = forms.get(arm);
            lines.add("Only in form " + form.form()
                    + (form.knownAs().isEmpty() ? "" : ", which is like " + form.knownAs()) + ": "
                    + symbols(family.arms().get(arm), " ", names));
        }
        family.slots().forEach(slot -> lines.add("Slot: " + symbols(slot, " or ", names)));
        if (!lines.isEmpty() && family.core().length > 0) {
            lines.add(0, "Core: " + symbols(family.core(), " ", names));
        }
        return lines.isEmpty() ? "" : "\n\n  " + String.join("\n  ", lines);
    }

    /** Notes a protein's form, and those that it stands in for. */
    static void note(String complex, Family family, int protein, Names names, List<String> clauses) {
        if (family.armOf(protein) >= 0) {
            clauses.add("only in form " + id(complex, family.armOf(protein)));
        }
        if (family.alternativesTo(protein).length > 0) {
            clauses.add("alternative to " + symbols(family.alternativesTo(protein), ", ", names));
        }
    }

    private static String symbols(int[] proteins, String between, Names names) {
        return Arrays.stream(proteins).mapToObj(names::symbol).collect(Collectors.joining(between));
    }
}
