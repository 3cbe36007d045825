package org.magicsquares.format.read.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Window;
import org.magicsquares.format.read.line.Expected;
import org.magicsquares.format.read.line.Place;
import org.magicsquares.format.read.line.Row;

/** Takes the headings and totals off a table. It tries each {@link MarginReading}, from the smallest square up. */
final class Margins {

    /** A heading, an empty line and the totals. */
    private static final int MOST_EXTRA_LINES = 3;

    private Margins() {}

    /**
     * The square inside the most margins that can be proved, or null.
     *
     * @throws Refusal if totals are nearly proved, unless the order was given
     */
    static @Nullable Table remove(Table rows, Expected expected) {
        Table table = Headings.withCorner(rows);
        List<MarginReading> readings = readings(table);
        Optional<MarginReading> ofGivenOrder = readings.stream()
                .filter(reading -> expected.hasOrder(reading.order()))
                .findFirst();
        if (ofGivenOrder.isPresent()) {
            return ofGivenOrder.get().square();
        }
        Optional<MarginReading> proved =
                readings.stream().filter(MarginReading::isProved).findFirst();
        boolean hasDoubtfulTotals = readings.stream().anyMatch(reading -> !reading.isProved());
        if (hasDoubtfulTotals && proved.filter(MarginReading::hasMargins).isEmpty()) {
            Place last = table.rows().get(table.height() - 1).place();
            throw last.unreadable(
                            "the numbers at the edge look like totals, but the lines cannot be shown to add up to them.")
                    .suggest(Option.ORDER.to());
        }
        return proved.map(MarginReading::square).orElse(null);
    }

    /** Every reading that is proved or nearly proved. */
    private static List<MarginReading> readings(Table table) {
        int width = table.width();
        int height = table.height();
        int smallestOrder = Math.max(width == height ? 2 : Row.LEAST_ORDER, Math.max(width, height) - MOST_EXTRA_LINES);
        List<MarginReading> readings = new ArrayList<>();
        for (int order = smallestOrder; order <= Math.min(width, height); order++) {
            for (int top = 1; top >= 0; top--) {
                for (int left = 1; left >= 0; left--) {
                    MarginReading.of(table, width, new Window(top, left, order, order))
                            .ifPresent(readings::add);
                }
            }
        }
        return readings;
    }
}
