package org.magicsquares.web.http;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.format.read.Bodies;
import org.magicsquares.format.read.block.Found;
import org.magicsquares.format.read.line.Expected;

/** Lists in which a comma or a space may both part the numbers and set off thousands. */
class ListTextTest {

    private static Found.Square blank(int n) throws IOException {
        return Bodies.read(Bodies.typed(("? ".repeat(n) + "¶").repeat(n)), true).square();
    }

    private static String read(String list, Found.Square grid) {
        return new ListText("numbers", list, 50, ListText.Target.of(grid))
                .read().value().stream().map(Exact::text).collect(joining(" "));
    }

    private static String written(List<Integer> numbers, String format, String separator) {
        return numbers.stream()
                .map(number -> String.format(Locale.ROOT, format, number))
                .collect(joining(separator));
    }

    @ParameterizedTest(name = "{1}")
    @CsvSource(delimiter = '|', textBlock = """
            3 | 200,300,400,500,600,700,800,900,1,000    | 200 300 400 500 600 700 800 900 1000
            2 | 700 800 900 1 000                        | 700 800 900 1000
            2 | 800,900,1,000,1,100                      | 800 900 1000 1100
            2 | 7,8,100,1,000                            | 7 8 100 1000
            2 | -25,000,025,050                          | -25 0 25 50
            2 | 100,075,050,025                          | 100 75 50 25
            2 | 100,000,200,000,300,000,400,000          | 100000 200000 300000 400000
            2 | 500,000,1,000,000,1,500,000,2,000,000    | 500000 1000000 1500000 2000000
            2 | -1,050,-50,950,1,950                     | -1050 -50 950 1950
            2 | 0.5,1 1/2,250,1,000.5                    | 0.5 1.5 250 1000.5
            2 | 5,1,000..1,002                           | 5 1000 1001 1002
            2 | £800,£900,£1,000,£1,100                  | 800 900 1000 1100
            2 | 1,2,3,4100                               | 1 2 3 4100
            2 | 1;2;3;4,100                              | 1 2 3 4100
            """)
    void aLeadingZeroProvesThousands(int n, String list, String numbers) throws IOException {
        assertThat(read(list, blank(n))).isEqualTo(numbers);
    }

    @ParameterizedTest(name = "{1}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            3 | 1,2,3,4,5,6,7,8,9,100                | has 10 numbers, and the grid has 9 cells. If '9,100' is one number, write it as '9100'
            2 | 50,100,1,000,2,000,3,000             | If '50,100' is one number
            2 | 1,100,1,200,1,300,1,400              | If '1,100' is one number
            3 | 1,2,3,4,5,6,7,8,100,1,000            | If '8,100' is one number
            3 | 200,300,400,500,600,700,800,1,000    | can be read as 8 numbers
            3 | 400,500,600,700,800,900,1,000,1,100  | can be read as 8 numbers
            2 | 1,5 1/2;3;4                          | can be read as 4 or 4
            """)
    void whatNothingProvesIsRefused(int n, String list, String reason) throws IOException {
        Found.Square grid = blank(n);
        assertThatThrownBy(() -> read(list, grid)).isInstanceOf(Refusal.class).hasMessageContaining(reason);
    }

    @Test
    void plainAndPaddedListsKeepTheirMeaning() throws IOException {
        Found.Square grid = blank(3);
        Random random = new Random(1);
        for (int trial = 0; trial < 300; trial++) {
            int spread = List.of(120, 1_000, 20_000).get(trial % 3);
            List<Integer> numbers = random.ints(9, -spread / 2, spread).boxed().toList();
            for (String separator : List.of(",", " ", ", ", ";")) {
                for (String format : List.of("%d", "%03d")) {
                    String list = written(numbers, format, separator);
                    assertThat(read(list, grid)).as(list).isEqualTo(written(numbers, "%d", " "));
                }
            }
        }
    }

    @Test
    void evenStepsThroughAThousandAreReadInAnyOrderAndRefusedIfOneTooFewOrMany() throws IOException {
        Found.Square grid = blank(3);
        Random random = new Random(1);
        for (int step : List.of(1, 5, 10, 25, 50, 100, 250, 500, 1000)) {
            for (int below = 0; below < 8 && below * step <= 900; below++) {
                int first = 1000 - below * step;
                List<Integer> ten =
                        IntStream.range(0, 10).mapToObj(k -> first + k * step).toList();
                List<Integer> nine = new ArrayList<>(ten.subList(0, 9));
                assertThat(read(written(nine, "%,d", ","), grid)).isEqualTo(written(nine, "%d", " "));
                Collections.shuffle(nine, random);
                assertThat(read(written(nine, "%,d", ","), grid)).isEqualTo(written(nine, "%d", " "));
                for (List<Integer> wrong : List.of(ten.subList(0, 8), ten)) {
                    String list = written(wrong, "%,d", ",");
                    assertThatThrownBy(() -> read(list, grid), list).isInstanceOf(Refusal.class);
                }
            }
        }
    }

    @Test
    void besideASquareOfProductsAListAndATotalMayHoldPowers() throws IOException {
        Expected products = new Expected(Expected.Kind.PUZZLE, null).with(Operation.PRODUCT);
        Found.Square grid =
                Bodies.read(Bodies.typed("? ?¶? ?"), products, Bodies.LIMITS).square();
        assertThat(read("2^1,2^2,2³,16", grid)).isEqualTo("2 4 8 16");
        assertThat(read("2^1 2^2 2^3 2^100", grid)).isEqualTo("2 4 8 1267650600228229401496703205376");
        assertThat(read("2^1,100,2^3,200", grid)).isEqualTo("2 100 8 200");
        assertThat(new NumberText("sum", "6^3", 50, grid.operation()).require().value())
                .isEqualTo(Exact.of(216));
        assertThatThrownBy(() -> read("2^1,2^2,2^3,2^4", blank(2)))
                .hasMessageContaining("'2^1', which is not a number");
    }
}
