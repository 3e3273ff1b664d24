package org.pcipg.io.files;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeadingTest {
    @ParameterizedTest
    @CsvSource({
        "P.Value,P_VALUE,true",
        "pValue,P_VALUE,true",
        "PVALUE,P_VALUE,true",
        "log2FoldChange,FOLD_CHANGE,true",
        "alphafold_confidence,MEASURE,false",
        "AlphaFold_confidence,MEASURE,false",
        "topology score,MEASURE,false",
        "concentration,FOLD_CHANGE,false",
        "N: Difference,FOLD_CHANGE,true",
        "FDR,LOWER_IS_BETTER,true",
        "1-FDR,LOWER_IS_BETTER,false",
        "-log10(p-value),LOWER_IS_BETTER,false",
        "Protein,PROTEIN,true",
        "Protein Length,PROTEIN,false"
    })
    void phrasesMatchWholeWords(String heading, Role role, boolean has) {
        assertThat(Heading.of(heading).is(role)).isEqualTo(has);
    }
}
