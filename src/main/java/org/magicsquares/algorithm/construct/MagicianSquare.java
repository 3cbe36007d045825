package org.magicsquares.algorithm.construct;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.MessageCode;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Step;
import org.magicsquares.algorithm.square.Window;

/**
 * The square that a performer writes for a total T that someone calls out. Twelve cells are learnt by heart.
 *
 * <pre>
 *    8    11  T−20     1
 * T−21     2     7    12
 *    3  T−18     9     6
 *   10     5     4  T−19
 * </pre>
 *
 * Each row, column, diagonal and quarter has just one cell that changes, so they all rise together with T. Its numbers
 * are 1 to 16 only at 34, so it is no {@link Construction}, and is not in the {@link Catalogue}.
 */
public record MagicianSquare(long total) implements Square {
    public static final int ORDER = 4;
    /** The least total at which the smallest changing cell, T−21, is above the fixed ones. */
    private static final long LEAST_TOTAL = 34;

    public static final Construction.Description DESCRIPTION = new Construction.Description(
            "magician",
            List.of(),
            "Magician's square",
            "A square for any total from 34 that can be made by heart: twelve cells never change, and four are worked out from the total.",
            new Orders("order 4", n -> n == ORDER));

    /** A 0 stands for a cell that changes. */
    private static final int[][] FIXED = {{8, 11, 0, 1}, {0, 2, 7, 12}, {3, 0, 9, 6}, {10, 5, 4, 0}};

    /** The cells that change, from the smallest to the largest. Each is one more than the one before. */
    private static final List<Position> CHANGING =
            List.of(new Position(1, 0), new Position(0, 2), new Position(3, 3), new Position(2, 1));

    /** What is taken from the total to give the first cell that changes. */
    private static final int FIRST_TAKEN = 21;

    public MagicianSquare {
        requireReaches(total);
    }

    /** @param total null for the least */
    public static void requireReaches(@Nullable Long total) {
        if (total != null && total < LEAST_TOTAL) {
            throw new Refusal(
                            Refusal.Kind.UNREACHABLE_SUM,
                            "The magician's square needs a total of 34 or more, not %d. Below 34 a number would repeat, or be less than 1.",
                            total)
                    .suggest(MessageCode.LEAST_TOTAL_OR_AUTO, Option.SUM.to(LEAST_TOTAL), Option.METHOD.to("auto"));
        }
    }

    /** @param total null for the least */
    public static MagicianSquare of(@Nullable Long total) {
        return new MagicianSquare(Objects.requireNonNullElse(total, LEAST_TOTAL));
    }

    @Override
    public int order() {
        return ORDER;
    }

    @Override
    public void fill(int row, int from, int to, long[] into, int offset) {
        for (int column = from; column < to; column++) {
            int rank = CHANGING.indexOf(new Position(row, column));
            into[offset + column - from] = rank < 0 ? FIXED[row][column] : changing(rank);
        }
    }

    public long largestNumber() {
        return changing(CHANGING.size() - 1);
    }

    private long changing(int rank) {
        return total - FIRST_TAKEN + rank;
    }

    /** The fixed cells a row at a time, and then the four that change. */
    public List<Step> steps() {
        StepRecorder grid = new StepRecorder(ORDER);
        CHANGING.forEach(cell -> grid.mark(new Window(cell.row(), cell.column(), 1, 1), ""));
        grid.endStep(
                "layout",
                "Twelve cells always hold 1 to 12, so learn them by heart. Only the four shaded cells change with the total. Each row, column and diagonal has one of them.");
        for (int row = 0; row < ORDER; row++) {
            writeFixedCells(grid, row);
        }
        for (int rank = 0; rank < CHANGING.size(); rank++) {
            writeChangingCell(grid, rank);
        }
        return List.copyOf(grid.steps());
    }

    private static void writeFixedCells(StepRecorder grid, int row) {
        String[] spoken = new String[ORDER];
        for (int column = 0; column < ORDER; column++) {
            int number = FIXED[row][column];
            spoken[column] = number == 0 ? "a gap" : String.valueOf(number);
            if (number != 0) {
                grid.write(row, column, number);
            }
        }
        grid.endStep("fixed", "Row %d is always %s.", row + 1, String.join(", ", spoken));
    }

    private void writeChangingCell(StepRecorder grid, int rank) {
        Position cell = CHANGING.get(rank);
        grid.write(cell.row(), cell.column(), changing(rank));
        String template = rank == 0
                ? "Take %2$d from the total: %1$d − %2$d = %3$d. Write it in the gap in row %4$d."
                : "Count on by one, and write %3$d in the gap in row %4$d. That is %1$d − %2$d.";
        grid.endStep("from-total", template, total, FIRST_TAKEN - rank, changing(rank), cell.row() + 1);
    }
}
