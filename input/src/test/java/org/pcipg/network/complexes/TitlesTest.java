package org.pcipg.network.complexes;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TitlesTest {
    @ParameterizedTest
    @CsvSource({"exosome,true", "Exosome complex,true", "cpx-12,true", "CPX-1,false", "Exo,false"})
    void anEntryIsFoundByItsNameOrItsAccession(String typed, boolean found) {
        assertThat(Titles.called(typed).test("Exosome complex (CPX-12)")).isEqualTo(found);
    }
}
