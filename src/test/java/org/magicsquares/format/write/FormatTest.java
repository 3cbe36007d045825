package org.magicsquares.format.write;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.math.LongMath;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.magicsquares.algorithm.construct.Catalogue;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Progression;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Window;
import org.magicsquares.format.print.PageSetup;
import org.magicsquares.format.read.Bodies;
import org.magicsquares.format.read.line.Expected;
import org.magicsquares.format.read.line.ReadLimits;

class FormatTest {

    private static byte[] written(Format format, int n, Window window, Progression numbers, boolean path)
            throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        format.write(
                new SquareView(
                        Catalogue.auto(n).square(n),
                        window,
                        window.cells() < (long) n * n,
                        numbers,
                        (long) n * n,
                        new SquareView.Facts("any", numbers.total(n, Square.magicConstant(n)), List.of(), null),
                        path,
                        PageSetup.PLAIN),
                bytes);
        return bytes.toByteArray();
    }

    @ParameterizedTest
    @EnumSource(names = {"JSON", "CSV", "TXT", "NPY", "TEX"})
    void writingThenReadingIsTheIdentity(Format format) throws IOException {
        Random random = new Random(4);
        for (int trial = 0; trial < 150; trial++) {
            int n = 3 + random.nextInt(trial % 10 == 0 ? 98 : 9);
            int side = trial % 2 == 0 ? n : 1 + random.nextInt(n);
            Window window = new Window(random.nextInt(n - side + 1), random.nextInt(n - side + 1), side, side);
            Progression numbers = trial % 3 == 0
                    ? Progression.NATURAL
                    : new Progression(
                            random.nextLong() >> 1 + random.nextInt(63),
                            random.nextLong() >> 16 + random.nextInt(48) | 1);
            Square square = numbers.applyTo(Catalogue.auto(n).square(n));
            Bodies.Read read = Bodies.read(
                    written(format, n, window, numbers, false),
                    new Expected(Expected.Kind.SQUARE, null),
                    new ReadLimits(1000, 1000, 100, 0, 0, 0));
            assertThat(read.grid().asLists())
                    .isEqualTo(Grid.of(
                                    side,
                                    k -> BigFraction.of(square.at(window.top() + k / side, window.left() + k % side)))
                            .asLists());
        }
    }

    @Test
    void theNumberWriterAgreesWithTheLibrary() throws IOException {
        Random random = new Random(5);
        LongStream edges = IntStream.range(0, 19)
                .mapToLong(k -> LongMath.pow(10, k))
                .flatMap(power -> LongStream.of(power - 1, power, -power, 1 - power));
        long[] values = Stream.of(
                        edges,
                        LongStream.of(Long.MIN_VALUE, Long.MAX_VALUE),
                        random.longs(40_000).map(bits -> bits >> random.nextInt(64)))
                .flatMapToLong(Function.identity())
                .toArray();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        NumberWriter writer = new NumberWriter(bytes, values.length);
        StringBuilder expected = new StringBuilder();
        for (long value : values) {
            int width = Math.min(20, Long.toString(value).length() + random.nextInt(10));
            writer.separated(new long[] {value}, 1);
            writer.aligned(new long[] {value}, 1, width);
            expected.append(String.format(Locale.ROOT, "%d,%" + width + "d ", value, value));
        }
        for (int width = 1; width <= 10; width++) {
            long[] stretch = random.longs(SquareView.STRETCH, 0, LongMath.pow(10, Math.min(8, width)))
                    .map(value -> value >> random.nextInt(20))
                    .toArray();
            String field = "%" + width + "d ";
            writer.separated(stretch, stretch.length);
            writer.aligned(stretch, stretch.length, width);
            Arrays.stream(stretch).forEach(value -> expected.append(value).append(','));
            Arrays.stream(stretch).forEach(value -> expected.append(String.format(Locale.ROOT, field, value)));
        }
        writer.finish();
        assertThat(bytes.toString(US_ASCII)).isEqualTo(expected.toString());
    }

    @Test
    void npyIsNarrowWhenTheCellsFit() throws IOException {
        byte[] narrow =
                written(Format.NPY, 3, new Window(0, 0, 3, 2), new Progression(Integer.MAX_VALUE - 8, 1), false);
        assertThat(new String(narrow, ISO_8859_1)).contains("'<i4'", "(3, 2)").hasSize(128 + 24);
        assertThat(new String(
                        written(
                                Format.NPY,
                                3,
                                new Window(0, 0, 3, 2),
                                new Progression(Integer.MAX_VALUE - 7, 1),
                                false),
                        ISO_8859_1))
                .contains("'<i8'")
                .hasSize(128 + 48);
    }

    @Test
    void theHeatMapGrowsLighterWithTheNumbers() throws IOException {
        BufferedImage image = ImageIO.read(
                new ByteArrayInputStream(written(Format.PNG, 3, new Window(0, 0, 3, 3), Progression.NATURAL, false)));
        assertThat(Stream.of(1, 8, 3, 6, 4, 2, 5, 0, 7)
                        .map(cell -> image.getRGB(cell % 3 * 200 + 100, cell / 3 * 200 + 100) >> 8 & 0xFF))
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @Test
    void aWindowOfAHugeSquareUsesEveryShade() throws IOException {
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(
                written(Format.PNG, 999_999, new Window(0, 0, 600, 600), Progression.NATURAL, false)));
        assertThat(IntStream.range(0, 600)
                        .map(k -> image.getRGB(k, k))
                        .distinct()
                        .count())
                .isGreaterThan(200);
    }

    @Test
    void thePathJoinsTheNumbersInOrder() throws IOException {
        assertThat(new String(written(Format.SVG, 3, new Window(0, 0, 3, 3), Progression.NATURAL, true), UTF_8))
                .contains("M84 28L140 140L28 84L28 140L84 84L140 28L140 84L28 28L84 140", ">8</text>");
    }
}
