package org.magicsquares.format.read.table;

import static java.util.Comparator.comparingInt;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.MessageCode;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Window;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.read.line.Expected;
import org.magicsquares.format.read.line.Place;
import org.magicsquares.format.read.line.Row;

/**
 * Takes the headings and totals off a table. It collects every {@link MarginReading} that fits, and then chooses by these rules.
 *
 * <ol>
 *   <li>If the order was given, a reading of that order wins, even if its totals are only nearly right.
 *   <li>The reading with the most totals wins. A column may count by chance, but hardly holds every row's sum by chance.
 *   <li>Totals after their lines beat totals before them.
 *   <li>The smaller square wins, since more of its margins are proved.
 * </ol>
 *
 * It refuses a table in which totals that are nearly right would have won. But a puzzle's largest clues may lie along two edges
 * by chance. So a table that is a square as it stands is taken whole if such totals are far-fetched, and a note names them.
 */
final class Margins {

    /** A heading, an empty line and the totals. */
    private static final int MOST_EXTRA_LINES = 3;

    private static final Comparator<MarginReading> STRENGTH = comparingInt(MarginReading::totalCount)
            .thenComparing(MarginReading::hasTotalsOnlyAfterLines)
            .thenComparing(MarginReading::order, Comparator.reverseOrder());

    private Margins() {}

    /** The square inside the margins, or null if no reading fits. */
    static @Nullable Table remove(Table rows, Expected expected) {
        Table table = Headings.withCorner(rows);
        List<MarginReading> readings = readings(table, expected);
        MarginReading proved = strongest(readings, MarginReading::isProved);
        MarginReading nearly = strongest(readings, reading -> !reading.isProved());
        if (nearly == null || proved != null && proved.totalCount() > 0) {
            return proved == null ? null : proved.square();
        }
        Operation operation = expected.operation();
        boolean isSquareAsItStands = proved != null && !proved.hasMargins();
        if (isSquareAsItStands && readings.stream().allMatch(each -> each.isProved() || each.isFarFetched())) {
            return table.noting(Words.format(
                    "Took the large numbers at the edges as cells. If they are the lines' %ss, give n=%d.",
                    operation.result(), nearly.order()));
        }
        Place last = table.rows().get(table.height() - 1).place();
        if (proved != null && proved.hasMargins()) {
            throw last.unreadable(
                    "the numbers at one edge count like headings, and those at the other look like %ss. Send the grid without either.",
                    operation.result());
        }
        if (expected.hasOrder(nearly.order())) {
            return nearly.square();
        }
        throw last.unreadable(
                        "the numbers at the edge look like %ss, but the lines cannot be shown to %s them.",
                        operation.result(), operation == Operation.SUM ? "add up to" : operation.comeTo())
                .suggest(MessageCode.GIVE_ORDER, Option.ORDER.to());
    }

    private static @Nullable MarginReading strongest(List<MarginReading> readings, Predicate<MarginReading> test) {
        MarginReading best = null;
        for (MarginReading reading : readings) {
            if (test.test(reading) && (best == null || STRENGTH.compare(reading, best) > 0)) {
                best = reading;
            }
        }
        return best;
    }

    /** The readings that are proved or nearly proved. If some have the given order, only those. */
    private static List<MarginReading> readings(Table table, Expected expected) {
        int width = table.width();
        List<MarginReading> readings = new ArrayList<>();
        for (int order = smallestOrder(table, width, expected); order <= Math.min(width, table.height()); order++) {
            for (int top = 0; top <= 1; top++) {
                for (int left = 0; left <= 1; left++) {
                    MarginReading.of(table, width, new Window(top, left, order, order), expected.operation())
                            .ifPresent(readings::add);
                }
            }
        }
        if (expected.order() != null && readings.stream().anyMatch(reading -> expected.hasOrder(reading.order()))) {
            readings.removeIf(reading -> !expected.hasOrder(reading.order()));
        }
        return readings;
    }

    /**
     * A square of order 2 must have a margin on two sides, and an empty corner between them unless its order was given. A full
     * 3×3 such as "1 2 3; 2 4 6; 3 6 9" is too often one by chance.
     */
    private static int smallestOrder(Table table, int width, Expected expected) {
        boolean isFull = !table.any(row -> row.width() < width || !row.cells().isNumbers());
        boolean mayHaveMarginsRoundTwo = !isFull || expected.hasOrder(2);
        boolean mayHoldOrderTwo = width == table.height() && (width == 2 || mayHaveMarginsRoundTwo);
        int least = mayHoldOrderTwo ? 2 : Row.LEAST_ORDER;
        return Math.max(least, Math.max(width, table.height()) - MOST_EXTRA_LINES);
    }
}
