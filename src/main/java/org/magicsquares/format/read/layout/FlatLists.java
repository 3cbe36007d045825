package org.magicsquares.format.read.layout;

import com.google.common.collect.Sets;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.format.read.line.Row;
import org.magicsquares.format.read.table.EmptyFields;
import org.magicsquares.format.read.table.RoughSums;
import org.magicsquares.format.read.table.Table;

/**
 * Lines that each list a whole square.
 *
 * <pre>
 * 8 1 6 3 5 7 4 9 2
 * 2 7 6 9 5 1 4 3 8
 * </pre>
 *
 * Such lines could also be the rows of one square of order 9, 16, 25 and so on. The order decides, if it was given. Otherwise
 * there are two signs of lists: the lines repeat each other's numbers, and they fold into squares with equal sums
 * and mostly different numbers.
 *
 * <ul>
 *   <li>With neither sign they are not lists.
 *   <li>They are not lists if they make one square that has totals, or whose rows and columns have equal sums, as a Latin
 *       square's do.
 *   <li>With both signs they are lists.
 *   <li>With one sign they are lists too, unless they are just enough for one square, and one is expected. It is
 *       expected outside a batch, and under a line that gives its order.
 * </ul>
 *
 * A cube needs no signs. Its n layers are n lists of n² cells, so lines are lists if there are far too few to be a layer's rows.
 */
public final class FlatLists implements Layout {

    /** The cells of the smallest magic square. */
    static final int SHORTEST = 9;

    /** So many lines are looked at for the two signs. */
    private static final int SAMPLE = 5;

    @Override
    public Optional<Match> match(Cursor cursor) {
        return ListRun.at(cursor)
                .filter(run -> run.hasGivenOrder() || areLists(run, cursor))
                .map(ListRun::firstList);
    }

    private static boolean areLists(ListRun run, Cursor cursor) {
        if (cursor.expected().isCube()) {
            return run.isFarTooShortForASquare();
        }
        Operation operation = cursor.expected().operation();
        List<Row> sample = run.sample(SAMPLE);
        boolean repeat = repeatEachOther(sample, run.cells());
        boolean fold =
                Majority.of(sample, list -> 2 * numbersOf(list).size() > run.cells() && foldsEvenly(list, operation));
        if (!repeat && !fold) {
            return false;
        }
        if (asOneSquare(run, cursor)
                .filter(square -> square.hadTotals() || RoughSums.isSemiMagic(square, operation))
                .isPresent()) {
            return false;
        }
        boolean hasBothSigns = repeat && fold;
        return hasBothSigns || !isOneSquareExpected(run, cursor);
    }

    /** The square that the lines make, if they are about as many as they are long. */
    private static Optional<Table> asOneSquare(ListRun run, Cursor cursor) {
        if (cursor.isTooWideToHold(run.model())) {
            return Optional.empty();
        }
        int width = cursor.rows().span(run.model());
        int lines = run.length(width + BlockEnds.MOST_MARGIN_ROWS);
        if (Math.abs(lines - width) >= BlockEnds.MOST_MARGIN_ROWS) {
            return Optional.empty();
        }
        if (cursor.shape().isExact()) {
            return lines == width ? Optional.of(cursor.rows().first(lines)) : Optional.empty();
        }
        return new BlockEnds(cursor).square(0, EmptyFields.MARGINS).map(BlockEnds.Extent::square);
    }

    private static boolean isOneSquareExpected(ListRun run, Cursor cursor) {
        // As one square, each line is a row, so the order is a line's length.
        int order = run.cells();
        boolean justEnough = run.length(Math.min(order, cursor.limits().heldOrder()) + 1) == order;
        return justEnough && (!cursor.expected().isBatch() || cursor.isUnderOrder(order));
    }

    /** Whether most lines share over half of their numbers with the next. The last is compared with the first. */
    private static boolean repeatEachOther(List<Row> lists, int cells) {
        List<Set<Double>> numbers = lists.stream().map(FlatLists::numbersOf).toList();
        List<Integer> shared = IntStream.range(0, numbers.size())
                .mapToObj(k -> Sets.intersection(numbers.get(k), numbers.get((k + 1) % numbers.size()))
                        .size())
                .toList();
        return lists.size() > 1 && Majority.of(shared, count -> 2 * count > cells);
    }

    private static Set<Double> numbersOf(Row list) {
        return new Table(List.of(list)).differentNumbers();
    }

    /** Whether a row folds into a square whose rows and columns have one sum. */
    static boolean foldsEvenly(Row list, Operation operation) {
        return Table.isSquareNumber(list.width()) && RoughSums.isSemiMagic(Table.folded(list), operation);
    }
}
