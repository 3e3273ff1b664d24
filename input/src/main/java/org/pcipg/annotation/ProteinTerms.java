package org.pcipg.annotation;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;
import org.pcipg.network.Names;
import org.pcipg.network.Network;

/**
 * The terms that a network's proteins are annotated to directly, in all three domains. Negated rows, roots, and terms
 * that are obsolete or unknown are left out; alternate identifiers are resolved.
 *
 * @param terms each protein's, ascending
 * @param summary one line on what was used
 */
public record ProteinTerms(Ontology ontology, List<int[]> terms, String summary, List<Source> sources) {
    private static final Pattern EVIDENCE_CODE = Pattern.compile(
            "EXP|I(DA|PI|MP|GI|EP|BA|BD|KR|RD|SS|SO|SA|SM|GC|EA|C)|H(TP|DA|MP|GI|EP)|RCA|[TN]AS|ND|NR|ECO:\\d{7}");

    /**
     * Reads GAFs or tables of genes and terms.
     *
     * @param excluded evidence codes to leave out. With IPI goes the bare term "protein binding", which only IPI gives.
     */
    public static ProteinTerms read(List<Path> files, Ontology ontology, Network network, Set<String> excluded) {
        return read(files, () -> ontology, network, excluded, 1);
    }

    /** The same, with an ontology that another thread reads meanwhile. */
    public static ProteinTerms read(
            List<Path> files, Supplier<Ontology> obo, Network network, Set<String> excluded, int threads) {
        Set<String> codes = excluded.stream().map(Names::fold).collect(Collectors.toCollection(TreeSet::new));
        for (String code : codes) {
            if (!EVIDENCE_CODE.matcher(code).matches()) {
                throw new InputException(InputException.quote(code) + " is not an evidence code such as IEA or IPI");
            }
        }
        GeneTerms read = new GeneTerms(files, obo, codes, network.names(), false, threads);
        Ontology ontology = read.ontology.get();

        int binding = codes.contains("IPI") ? ontology.find(Ontology.PROTEIN_BINDING) : -1;
        IntPredicate usable = term -> term >= 0 && term != binding && !ontology.isRoot(term);
        Function<String, int[]> meaning =
                id -> IntStream.of(ontology.find(id)).filter(usable).toArray();
        List<int[]> terms = read.byProtein(read.byGene(meaning), "term");
        String left = Stream.concat(Stream.of("NOT"), codes.stream()).collect(joining(", "));
        String summary = GeneTerms.annotated(terms) + " of " + network.size() + " proteins are annotated, leaving out "
                + read.excluded + " rows (" + left + ") and " + read.unknown() + " unknown or obsolete terms";
        return new ProteinTerms(ontology, terms, summary, List.copyOf(read.sources));
    }

    /** Returns each protein's terms in one domain. */
    public List<int[]> in(Ontology.Aspect aspect) {
        IntPredicate inDomain = term -> ontology.aspect(term) == aspect;
        return terms.stream()
                .map(some -> Arrays.stream(some).filter(inDomain).toArray())
                .toList();
    }
}
