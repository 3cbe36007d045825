package org.magicsquares.format.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.magicsquares.format.read.Bodies.LIMITS;
import static org.magicsquares.format.read.Bodies.typed;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.magicsquares.Sweep;
import org.magicsquares.algorithm.find.RandomSquare;
import org.magicsquares.algorithm.square.Dice;
import org.magicsquares.format.read.block.Found;

/** What is true of every dressed grid, whichever route reads it and whatever stands round it. */
class OneReaderTest {
    private static final List<String> TITLES = List.of(
            "Magic square",
            "Square 7:",
            "Order %d",
            "n = %d",
            "# seed 42",
            "Lo Shu (650 BC)",
            "Try 2 (from the book",
            "Size %1$d x %1$d");
    private static final List<String> FOOTERS = List.of("Total: 34", "The end", "Time taken\n0.003", "Made in 0.25 s");
    private static final List<String> EXPRESSIONS = List.of("x+1", "2(x+1)", "(n+3)", "a-b", "x/2");
    private static final List<String> VALUES = List.of("x+1", "2x+2", "n+3", "a-b", "x/2");

    private static final Map<String, Function<List<List<String>>, String>> FORMS =
            ImmutableMap.<String, Function<List<List<String>>, String>>builder()
                    .put("spaces", rows -> lines(rows, "%2$s", " ", "\n"))
                    .put("CSV", rows -> lines(rows, "%2$s", ",", "\r\n"))
                    .put("tabs at the ends too", rows -> lines(rows, "%2$s\t", "\t", "\n"))
                    .put("semicolons", rows -> lines(rows, "%2$s", ";", "\n"))
                    .put("bars", rows -> lines(rows, "| %2$s |", " | ", "\n"))
                    .put("lists", rows -> lines(rows, "[%2$s]", ", ", "\n"))
                    .put("nested lists", rows -> "array([" + lines(rows, "[%2$s]", ", ", ",\n") + "])")
                    .put("MATLAB", rows -> "A = [" + lines(rows, "%2$s", " ", "; ") + "];")
                    .put("labels", rows -> lines(rows, "Row %d: %s", " ", "\n"))
                    .put("named lists", rows -> lines(rows, "r%d = [%s]", ", ", "\n"))
                    .put("a name beside", rows -> "Group A" + lines(rows, ",%2$s", ",", "\n"))
                    .put(
                            "LaTeX",
                            rows -> "\\begin{pmatrix}\n" + lines(rows, "%2$s \\\\", " & ", "\n") + "\n\\end{pmatrix}")
                    .build();

    /** @param cells as they are typed, and {@code grid} as they should be read */
    private record Dressed(List<List<String>> cells, String grid, String form) {
        static Dressed of(Random random, String form) {
            int n = 3 + random.nextInt(4);
            int[] numbers = RandomSquare.find(n, 0, new Dice(random.nextLong())).cells();
            if (random.nextBoolean()) {
                new Dice(random.nextLong()).shuffle(numbers);
            }
            String decimals = pick(random, List.of("", "", ".5"));
            boolean puzzle = random.nextInt(3) == 0;
            List<String> typed = new ArrayList<>();
            List<String> read = new ArrayList<>();
            for (int number : numbers) {
                int kind = puzzle ? random.nextInt(3 * EXPRESSIONS.size()) - EXPRESSIONS.size() : Integer.MAX_VALUE;
                boolean lettered = kind >= 0 && kind < EXPRESSIONS.size();
                typed.add(kind < 0 ? "?" : lettered ? EXPRESSIONS.get(kind) : number + decimals);
                read.add(kind < 0 ? "?" : lettered ? VALUES.get(kind) : number + decimals);
            }
            return new Dressed(Lists.partition(typed, n), lines(Lists.partition(read, n), "%2$s", " ", "; "), form);
        }

        String text() {
            return FORMS.get(form).apply(cells);
        }

        String withWords(Random random) {
            return (random.nextBoolean() ? pick(random, TITLES).formatted(cells.size()) + "\n" : "")
                    + text()
                    + (random.nextBoolean() ? "\n" + pick(random, FOOTERS) : "");
        }
    }

    @Test
    void holdsOnASample() throws IOException {
        holds(250);
    }

    @Test
    @Sweep
    void holdsOnManyBodies() throws IOException {
        holds(10_000);
    }

    private static void holds(int trials) throws IOException {
        for (int trial = 0; trial < trials; trial++) {
            Random random = new Random(new Dice(trial).nextLong());
            aBodyGivesItsGridAloneAndInABatch(random);
            joinedBodiesGiveTheirGridsInTurn(random);
            aRunOfRowsIsNeverDroppedWithOnlyANote(random);
            aMistypedCellSpoilsItsOwnSquareAndNoOther(random);
        }
    }

    private static void aBodyGivesItsGridAloneAndInABatch(Random random) throws IOException {
        Dressed grid = Dressed.of(random, anyForm(random));
        String body = grid.withWords(random);
        assertThat(batch(body)).as(body).containsExactly(grid.grid);
        for (boolean puzzle : List.of(false, true)) {
            assertThat(Bodies.text(Bodies.read(typed(body), puzzle).square()))
                    .as(body)
                    .isEqualTo(grid.grid);
        }
    }

    private static void joinedBodiesGiveTheirGridsInTurn(Random random) throws IOException {
        List<Dressed> grids = Stream.generate(() -> Dressed.of(random, anyForm(random)))
                .limit(2 + random.nextInt(3))
                .toList();
        String body = grids.stream()
                .map(grid -> separator(random, grid.cells.size()) + grid.text())
                .collect(Collectors.joining("\n"));
        assertThat(batch(body)).as(body).isEqualTo(Lists.transform(grids, Dressed::grid));
    }

    /** Two rows of a larger grid stand between two squares. */
    private static void aRunOfRowsIsNeverDroppedWithOnlyANote(Random random) throws IOException {
        Dressed whole = Dressed.of(random, anyForm(random));
        Dressed other = Dressed.of(random, anyForm(random));
        String part = FORMS.get(other.form).apply(other.cells.subList(0, 2));
        String body = String.join("\n" + separator(random, 7), whole.text(), part, whole.text());
        assertThat(batch(body)).as(body).containsExactly(whole.grid, "fault", whole.grid);
    }

    private static void aMistypedCellSpoilsItsOwnSquareAndNoOther(Random random) throws IOException {
        int n = 3 + random.nextInt(3);
        String form = pick(random, List.of("spaces", "CSV", "bars", "lists"));
        List<String> bodies = new ArrayList<>();
        List<String> expected = new ArrayList<>();
        for (int k = 0; k < 4; k++) {
            List<String> cells = Arrays.stream(
                            RandomSquare.find(n, 0, new Dice(random.nextLong())).cells())
                    .mapToObj(String::valueOf)
                    .collect(Collectors.toList());
            boolean slip = random.nextInt(4) > 0;
            if (slip) {
                cells.set(random.nextInt(n * n), pick(random, List.of("1o6", "l2", "ten", "1..5")));
            }
            bodies.add(FORMS.get(form).apply(Lists.partition(cells, n)));
            expected.add(slip ? "fault" : lines(Lists.partition(cells, n), "%2$s", " ", "; "));
        }
        String body = String.join("\n\n", bodies);
        assertThat(batch(body)).as(body).isEqualTo(expected);
    }

    private static String separator(Random random, int order) {
        return pick(random, List.of("", pick(random, TITLES), "-----", "*********", "_____", "%d"))
                        .formatted(order)
                + "\n";
    }

    private static List<String> batch(String body) throws IOException {
        return Lists.transform(
                Bodies.batch(typed(body), null, LIMITS).value(),
                found -> found instanceof Found.Square square ? Bodies.text(square) : "fault");
    }

    /** @param row a template, for the row's number and its cells */
    private static String lines(List<List<String>> rows, String row, String betweenCells, String betweenRows) {
        return IntStream.range(0, rows.size())
                .mapToObj(k -> row.formatted(k + 1, String.join(betweenCells, rows.get(k))))
                .collect(Collectors.joining(betweenRows));
    }

    private static String anyForm(Random random) {
        return pick(random, List.copyOf(FORMS.keySet()));
    }

    private static String pick(Random random, List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
