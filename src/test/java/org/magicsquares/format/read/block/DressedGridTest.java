package org.magicsquares.format.read.block;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.magicsquares.format.read.Bodies.read;
import static org.magicsquares.format.read.Bodies.typed;
import static org.magicsquares.format.read.Bodies.workbook;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.magicsquares.Grids;
import org.magicsquares.algorithm.find.RandomSquare;
import org.magicsquares.algorithm.square.Dice;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Line;
import org.magicsquares.algorithm.square.Refusal;

/** Random grids, in random mixes of titles, footers, labels, totals, separators and offsets. */
class DressedGridTest {
    private static final int TRIALS = Integer.getInteger("trials", 2_000);
    private static final List<String> TITLES = List.of(
            "Magic square",
            "Puzzle 7",
            "Order %d",
            "Lo Shu (650 BC)",
            "n = %d",
            "# seed 42",
            "Homework for 4B: due 12 May");
    private static final List<String> FOOTERS =
            List.of("Total: 34", "The end", "Page 1 of 2", "Sums: [1, 2, 3]", "Made in 0.25 s");

    /** A grid as a table of fields, and where the grid is in it. A blank is a null. */
    private static final class Table {
        private final List<List<String>> rows = new ArrayList<>();
        private final Grid grid;
        private final boolean puzzle;
        private int top;
        private int left;

        Table(Random random, boolean margins) {
            int n = 3 + random.nextInt(6);
            int[] cells = RandomSquare.find(n, 0, new Dice(random.nextLong())).cells();
            if (random.nextBoolean()) {
                new Dice(random.nextLong()).shuffle(cells);
            }
            puzzle = random.nextBoolean();
            int kept = random.nextInt(n * n);
            int emptyRow = random.nextInt(2 * n);
            int emptyColumn = random.nextInt(2 * n);
            double share = random.nextDouble();
            grid = Grid.of(
                    n,
                    k -> puzzle
                                    && k != kept
                                    && (k / n == emptyRow || k % n == emptyColumn || random.nextDouble() < share)
                            ? null
                            : BigFraction.of(cells[k]));
            addRowsAndMargins(random, cells, margins);
        }

        private void addRowsAndMargins(Random random, int[] cells, boolean margins) {
            int n = grid.order();
            grid.asLists()
                    .forEach(row -> rows.add(
                            new ArrayList<>(Lists.transform(row, cell -> cell == null ? null : Exact.text(cell)))));
            List<String> sums = Line.all(n).stream()
                    .map(line ->
                            "" + Arrays.stream(line.cells(n)).map(k -> cells[k]).sum())
                    .toList();
            // Unequal totals that are no larger than a few clues cannot be told from a last row and column of clues.
            boolean telling = !puzzle
                    || Set.copyOf(sums).size() == 1
                    || grid.clues().size() >= n && sums.stream().allMatch(sum -> Integer.parseInt(sum) > n * n);
            int totals = margins && telling ? random.nextInt(6) : 0;
            if (totals == 1 || totals == 3) {
                IntStream.range(0, n).forEach(k -> rows.get(k).add(sums.get(k)));
            }
            if (totals == 2 || totals == 3) {
                rows.add(new ArrayList<>(sums.subList(n, 2 * n)));
                rows.get(n)
                        .addAll(
                                totals == 2
                                        ? List.of()
                                        : List.of(pick(
                                                random, List.of("", sums.get(2 * n), "" + n * n * (n * n + 1) / 2))));
            }
            if (random.nextInt(3) == 0) {
                String label = pick(random, List.of("Row %d:", "r%d", margins ? "%d" : "Line %d"));
                IntStream.range(0, rows.size())
                        .forEach(k ->
                                rows.get(k).add(0, k < n ? label.formatted(k + 1) : label.equals("%d") ? "" : "Total"));
                left++;
            }
        }

        void offset(int down, int right) {
            rows.forEach(row -> row.addAll(0, Collections.nCopies(right, "")));
            rows.addAll(
                    0, Collections.nCopies(down, Collections.nCopies(rows.get(0).size(), "")));
            top += down;
            left += right;
        }

        void addWords(Random random) {
            for (int k = random.nextInt(3); k > 0; k--, top++) {
                rows.add(0, List.of(pick(random, TITLES).formatted(grid.order())));
            }
            for (int k = random.nextInt(3); k > 0; k--) {
                rows.add(List.of(pick(random, FOOTERS)));
            }
        }

        String text(String separator, String blank) {
            String border = separator.equals("|") ? "|" : "";
            return rows.stream()
                    .map(row -> row.stream()
                            .map(field -> field == null ? blank : field)
                            .collect(Collectors.joining(separator, border, border)))
                    .collect(Collectors.joining("\n"));
        }

        void write(Worksheet sheet) {
            for (int row = 0; row < rows.size(); row++) {
                for (int column = 0; column < rows.get(row).size(); column++) {
                    String field = Objects.toString(rows.get(row).get(column), "");
                    if (field.matches("\\d+")) {
                        sheet.value(row, column, Integer.valueOf(field));
                    } else if (!field.isEmpty()) {
                        sheet.value(row, column, field);
                    }
                }
            }
            sheet.range(top, left, top + grid.order() - 1, left + grid.order() - 1)
                    .style()
                    .borderStyle("thin")
                    .set();
        }
    }

    @Test
    void textGivesTheSameGridOrARefusal() throws IOException {
        int same = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            Random random = new Random(new Dice(trial).nextLong());
            Table table = new Table(random, true);
            String separator = pick(random, List.of(",", ", ", ";", "\t", " ", "|", " & "));
            String blank =
                    separator.matches("[,;\t]") && random.nextBoolean() ? "" : pick(random, List.of("?", "_", "."));
            // A puzzle of empty fields that is moved down and right is, byte for byte, a larger puzzle.
            if (separator.matches("[,;\t]") && !(table.puzzle && blank.isEmpty())) {
                table.offset(random.nextInt(3), random.nextInt(3));
            }
            table.addWords(random);
            String text = table.text(separator, blank);
            try {
                assertThat(Grids.text(read(typed(text), table.grid.blanks().count() > 0)
                                .grid()))
                        .as(text)
                        .isEqualTo(Grids.text(table.grid));
                same++;
            } catch (Refusal refusal) {
                // Spaces cannot show that a row of totals has no heading.
                assertThat(table.puzzle || text.contains("\n "))
                        .as("%s%nis full, but %s", text, refusal.detail())
                        .isTrue();
            }
        }
        assertThat(same).isGreaterThan(TRIALS * 9 / 10);
    }

    @Test
    void aCsvWithEmptyFieldsIsAlwaysTheSameGrid() {
        for (int trial = 0; trial < TRIALS; trial++) {
            Random random = new Random(new Dice(trial).nextLong());
            Table table = new Table(random, false);
            table.addWords(random);
            assertSame(typed(table.text(",", "")), table);
        }
    }

    @Test
    void aRuledSheetIsAlwaysTheSameGrid() throws IOException {
        for (int trial = 0; trial < TRIALS / 10; trial++) {
            Random random = new Random(new Dice(trial).nextLong());
            Table table = new Table(random, true);
            table.offset(random.nextInt(4), random.nextInt(4));
            table.addWords(random);
            assertSame(workbook(table::write), table);
        }
    }

    private static void assertSame(byte[] body, Table table) {
        assertThatCode(() -> assertThat(Grids.text(read(body, true).grid())).isEqualTo(Grids.text(table.grid)))
                .as(table.text(",", ""))
                .doesNotThrowAnyException();
    }

    private static String pick(Random random, List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
