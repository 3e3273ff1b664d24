package org.pcipg.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A table that is refused gets advice, and is read once the advice is followed. */
class AdviceTest {
    @TempDir
    Path folder;

    private String run(int code, String command) {
        StringWriter text = new StringWriter();
        PrintWriter both = new PrintWriter(text);
        String[] words = Stream.of(command.split(" ", -1))
                .map(word -> word.equals("FILE") ? folder.resolve("in.csv").toString() : word)
                .toArray(String[]::new);
        assertThat(Main.run(both, both, words)).as(text.toString()).isEqualTo(code);
        return text.toString();
    }

    /** In a row, a is one of 12 proteins, b another, k one of 8 blocks, and x a number. */
    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            96 > what,where,height,width > $a,$k,$x,$x > predict --profiles FILE > --roles protein=COLUMN,fraction=COLUMN,amount=COLUMN > what where height > 12 proteins in 8 fractions
            24 > id,gel,1,2,3,4,5,6 > $a,g$k,$x,$x,$x,$x,$x,$x > predict --profiles FILE > --roles replicate=COLUMN > gel > 2 experiments of 6 fractions
            96 > id,tube,height,a,b,c,d,e > $a,$k,$x,$x,$x,$x,$x,$x > predict --profiles FILE > --roles fraction=COLUMN,amount=COLUMN > tube height > 12 proteins in 8 fractions
            12 > id,min,low,mid,mean,high,max > $a,$x,$x,$x,$x,$x,$x > predict --profiles FILE > --roles fraction=FIRST..LAST > min max > 12 proteins in 6 fractions
            12 > gene,effect,chance > $a,2.$x,0.00$x > inspect FILE > --roles fold-change=COLUMN,p-value=COLUMN > effect chance > 13 proteins, 12 pairs
            24 > gene,tube,log2FC,FDR > $a,B$k,2.$x,0.00$x > inspect FILE > --roles contrast=COLUMN > tube > 14 proteins, 24 pairs
            12 > name,iptm > $a+$b,0.$x > inspect FILE > --columns 1,1,2 > none > 12 proteins, 12 pairs with strengths
            12 > gene1,gene2,pvalue > $a,$b,0.00$x > inspect FILE > --columns 1,2 > none > 12 proteins, 12 pairs
            """)
    void followingItWorks(
            int rows, String header, String row, String command, String advice, String columns, String read)
            throws IOException {
        Files.writeString(
                folder.resolve("in.csv"),
                IntStream.range(0, rows)
                        .mapToObj(r -> row.replace("$a", "GEN" + r % 12)
                                .replace("$b", "GEN" + (r + 1) % 12)
                                .replace("$k", "" + (1 + r / 12))
                                .replaceFirst("\\$x", "" + (100 + r * r % 89))
                                .replace("$x", "" + (200 + r)))
                        .collect(joining("\n", header + "\n", "\n")));
        assertThat(run(1, command)).contains("in.csv", advice);
        String followed = advice;
        for (String column : columns.split(" ", -1)) {
            followed = followed.replaceFirst("COLUMN|FIRST|LAST", column);
        }
        assertThat(run(0, command + " " + followed)).contains(read);
    }
}
