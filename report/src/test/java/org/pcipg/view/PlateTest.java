package org.pcipg.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.image.BufferedImage;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pcipg.Pcipg;
import org.pcipg.calling.Selection;
import org.pcipg.export.Format;
import org.pcipg.network.Network;
import org.pcipg.run.Complex;
import org.pcipg.run.RunFolder;
import org.pcipg.run.StoredRun;

class PlateTest {
    @TempDir
    Path folder;

    /** Cliques of 3 to 12 proteins, whose names run from short to longer than a column is wide. */
    private Path figure(int cliques) {
        Random random = new Random(1);
        Network.Builder builder = Network.builder();
        for (int c = 0; c < cliques; c++) {
            String stem = "<&Wm".repeat(c % 40 == 0 ? 9 : 1) + c + "-";
            for (int i = 2 + random.nextInt(10); i > 0; i--) {
                for (int j = 0; j < i; j++) {
                    builder.add(stem + i, stem + j, 0.9);
                }
            }
        }
        StoredRun run = RunFolder.write(
                new Pcipg().threads(1).selection(new Selection(0.0, 3)).predict(builder.build()),
                folder.resolve("run"));
        Format.SVG.write(run, folder.resolve("figure.svg"), false);
        return folder.resolve("figure.svg");
    }

    @Test
    void everyDiscIsNumberedAtSixPointsEvenOnACrowdedMap() throws Exception {
        Svg figure = Svg.read(figure(400));

        assertThat(figure.width()).isEqualTo("180mm");
        assertThat(figure.root().getAttribute("viewBox")).startsWith("0 0 510 ");
        assertThat(Type.SIZE * 180 / 510 * 72 / 25.4).isGreaterThanOrEqualTo(6);
        assertThat(figure.discs())
                .isEqualTo(IntStream.range(0, 400).mapToObj(Complex::id).toList());
        assertThat(figure.texts())
                .containsAll(figure.discs().stream().map(id -> id.substring(1)).toList())
                .contains("Confidence below 0.40", "Protein", "Measured pair");
    }

    @Test
    void wrappingLosesNoLetterAndKeepsToItsWidth() {
        Random random = new Random(1);
        for (int trial = 0; trial < 200; trial++) {
            StringBuilder text = new StringBuilder();
            random.ints(1 + random.nextInt(120), 0, 12).forEach(i -> text.append("WiaM01/β-lx ".charAt(i)));
            List<String> lines = Type.wrap(text.toString(), 60);

            assertThat(String.join("", lines).replace(" ", ""))
                    .isEqualTo(text.toString().replace(" ", ""));
            assertThat(lines).allMatch(line -> Type.width(line) <= 60);
        }
    }

    /** With the labels alone, half transparent, any pixel that two of them share is darker than one can make it. */
    @Test
    void anotherRendererDrawsNoLabelOverAnotherOrPastTheEdge() throws Exception {
        assumeTrue(Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .anyMatch(bin -> new File(bin, "rsvg-convert").canExecute()));
        String labels = Files.readString(figure(150))
                .replace(
                        "<defs>",
                        "<style>use, rect, path, circle { display: none } text { opacity: 0.5 }</style><defs>");

        assertThat(flaws(labels)).isZero();
        assertThat(flaws(labels.replace("font-size='6.10'", "font-size='10'")))
                .as("larger type")
                .isPositive();
    }

    private long flaws(String svg) throws Exception {
        Path png = folder.resolve("figure.png");
        Process renderer = new ProcessBuilder(
                        "rsvg-convert",
                        "-w",
                        "1500",
                        "-o",
                        png.toString(),
                        Files.writeString(folder.resolve("labels.svg"), svg).toString())
                .inheritIO()
                .start();
        assertThat(renderer.waitFor()).isZero();
        BufferedImage image = ImageIO.read(png.toFile());
        int width = image.getWidth();
        int[] pixels = image.getRGB(0, 0, width, image.getHeight(), null, 0, width);
        assertThat(IntStream.of(pixels).anyMatch(pixel -> pixel >>> 24 > 100))
                .as("there is text")
                .isTrue();
        return IntStream.range(0, pixels.length)
                .filter(i -> {
                    boolean edge = i < width || i >= pixels.length - width || (i + 1) % width < 2;
                    return pixels[i] >>> 24 > (edge ? 0 : 135);
                })
                .count();
    }
}
