package org.pcipg.run.answers;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.io.InputException;
import org.pcipg.io.files.Edits;
import org.pcipg.network.Names;
import org.pcipg.network.complexes.Titles;
import org.pcipg.network.pairs.Accessions;
import org.pcipg.run.Complex;

/** Guesses which of a run's proteins or complexes a name was meant for. */
public final class Suggestions {
    private static final int SHOWN = 5;
    private static final int MOST_EDITS = 2;
    private static final int FAR = Integer.MAX_VALUE;

    private Suggestions() {}

    /** Returns the complexes whose titles hold the name, and the proteins with a name that starts with it or is nearly it. */
    static List<String> of(String typed, Names names, List<String> titles) {
        String name = Names.fold(typed);
        int[] distances = IntStream.range(0, names.size())
                .map(p -> names.aliases().get(p).shared().contains(name)
                        ? 0
                        : Stream.concat(Stream.of(Names.fold(names.get(p))), otherNames(names, p))
                                .mapToInt(known -> distance(name, known))
                                .min()
                                .orElseThrow())
                .toArray();
        int least = Arrays.stream(distances).min().orElseThrow();
        return Stream.concat(
                        IntStream.range(0, titles.size())
                                .filter(c -> name.length() > 2
                                        && Titles.isName(titles.get(c))
                                        && Names.fold(titles.get(c)).contains(name))
                                .mapToObj(c -> Complex.id(c) + " " + InputException.quote(titles.get(c))),
                        IntStream.range(0, names.size())
                                .filter(p -> least < FAR && distances[p] <= Math.max(1, least))
                                .boxed()
                                .sorted(Comparator.comparingInt(p -> distances[p]))
                                .map(names::label))
                .distinct()
                .limit(SHOWN)
                .toList();
    }

    /** Returns in upper case what else finds a protein: its aliases, and the parts of a name that is a UniProt header. */
    public static Stream<String> otherNames(Names names, int protein) {
        Stream<String> parts = Accessions.inHeader(names.get(protein)).stream().map(Names::fold);
        return Stream.concat(names.aliases().get(protein).others().stream(), parts)
                .filter(name -> names.find(name) == protein);
    }

    private static int distance(String name, String known) {
        if (name.length() > 2 && known.startsWith(name)) {
            return 0;
        }
        int edits = Math.abs(name.length() - known.length()) > MOST_EDITS ? FAR : Edits.between(name, known);
        return edits <= Math.min(MOST_EDITS, name.length() / 3) ? edits : FAR;
    }
}
