package org.magicsquares.format.read.layout;

import com.google.common.collect.Sets;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.magicsquares.format.read.line.Row;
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
 * there are two signs of lists: the lines repeat each other's numbers, and they fold into squares with equal sums.
 *
 * <ul>
 *   <li>With both signs they are lists, and with neither they are not.
 *   <li>With one sign they are lists, unless they are just enough for one square.
 *   <li>If they are just enough, they are that square when only one is expected, when its order stands above it, or when
 *       its rows and columns have equal sums, as a sudoku's do.
 * </ul>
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
        List<Row> sample = run.sample(SAMPLE);
        boolean repeat = repeatEachOther(sample, run.cells());
        boolean fold = Most.of(sample, list -> 2 * numbersOf(list).size() > run.cells() && foldsEvenly(list));
        if (repeat == fold) {
            return repeat;
        }
        return !areOneSquare(run, cursor);
    }

    private static boolean areOneSquare(ListRun run, Cursor cursor) {
        int order = run.cells();
        boolean justEnough = run.length(Math.min(order, cursor.limits().heldOrder()) + 1) == order;
        if (!justEnough) {
            return false;
        }
        return !cursor.expected().isBatch()
                || cursor.isUnderOrder(order)
                || cursor.rows().withSpacers(run.model(), order).isSemiMagic();
    }

    /** Whether most lines share over half of their numbers with the next. The last is compared with the first. */
    private static boolean repeatEachOther(List<Row> lists, int cells) {
        List<Set<Double>> numbers = lists.stream().map(FlatLists::numbersOf).toList();
        List<Integer> shared = IntStream.range(0, numbers.size())
                .mapToObj(k -> Sets.intersection(numbers.get(k), numbers.get((k + 1) % numbers.size()))
                        .size())
                .toList();
        return lists.size() > 1 && Most.of(shared, count -> 2 * count > cells);
    }

    private static Set<Double> numbersOf(Row list) {
        return new Table(List.of(list)).differentNumbers();
    }

    /** Whether a row folds into a square whose rows and columns have one sum. */
    static boolean foldsEvenly(Row list) {
        return Table.isSquareNumber(list.width()) && Table.folded(list).isSemiMagic();
    }
}
