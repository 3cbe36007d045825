package org.magicsquares.format.read.layout;

import static java.util.Objects.requireNonNull;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.read.row.CellType;
import org.magicsquares.format.read.row.Row;

/**
 * One way to divide a table into a square and the margins round it. Each margin must be proved: headings count from 0
 * or 1 or are letters, and totals equal their lines' sums. An empty row or column may lie before the totals.
 *
 * @param top the rows above the square, and {@code left} the columns before it: 0 or 1
 */
record Margins(List<Row> table, int width, int top, int left, int order) {
    private static final int SAMPLED_TOTALS = 17;

    /** A number in a margin, and the line of the square that it stands beside. */
    private record Total(@Nullable BigFraction stated, List<@Nullable BigFraction> line) {}

    /** The square inside the most margins that can be proved. */
    static Optional<Layout> remove(List<Row> rows) {
        List<Row> table = Headings.withCorner(rows);
        int width = table.stream().mapToInt(Row::width).max().orElseThrow();
        List<Margins> ways = new ArrayList<>();
        for (int order = Math.max(1, Math.max(width, table.size()) - 3);
                order <= Math.min(width, table.size());
                order++) {
            for (int side = 3; side >= 0; side--) {
                ways.add(new Margins(table, width, side / 2, side % 2, order));
            }
        }
        ways.removeIf(way -> !way.fits());
        Optional<Margins> proved = ways.stream().filter(Margins::isProved).findFirst();
        for (Margins way : ways) {
            if (way.order < proved.map(found -> found.order).orElse(Integer.MAX_VALUE) && way.looksLikeTotals()) {
                throw Row.unreadable(
                        table.get(table.size() - 1).place(),
                        "the numbers at the edge look like totals, but the lines cannot be shown to add up to them. Send the grid without totals or, if they are its cells, as JSON.");
            }
        }
        return proved.map(Margins::layout);
    }

    /** The sum of a line, or null if it has a blank. */
    static @Nullable BigFraction sum(List<@Nullable BigFraction> line) {
        List<BigFraction> numbers = line.stream().filter(Objects::nonNull).toList();
        return numbers.size() < line.size() ? null : Exact.sum(numbers);
    }

    private int below() {
        return table.size() - top - order;
    }

    private int beside() {
        return width - left - order;
    }

    private boolean fits() {
        boolean whole = order == width && order == table.size();
        return below() >= 0
                && below() <= 2
                && beside() >= 0
                && beside() <= 2
                && (whole || order >= (width == table.size() ? 2 : 3))
                && inner().stream().allMatch(row -> row.width() >= left + order)
                && (below() < 2 || table.get(top + order).filledWidth() == 0)
                && (beside() < 2 || table.stream().allMatch(row -> row.isEmpty(left + order)));
    }

    private boolean headsColumns() {
        return top == 1
                && Headings.headsColumns(table.get(0).slice(left, left + order), left == 0 ? table.get(1) : null);
    }

    private boolean headsRows() {
        boolean allLetters =
                top == 1 && IntStream.of(0, 1).allMatch(k -> table.get(k).type(0) == CellType.LETTER);
        return left == 1 && !allLetters && Headings.headsRows(inner());
    }

    /** Every cell of the margins that are not headings. */
    private List<Total> totals() {
        List<Total> totals = new ArrayList<>();
        for (int row : new int[] {top == 1 && !headsColumns() ? 0 : -1, below() > 0 ? table.size() - 1 : -1}) {
            IntStream.range(0, row < 0 ? 0 : order)
                    .forEach(k -> totals.add(new Total(at(row, left + k), line(0, k, 1, 0))));
        }
        for (int column : new int[] {left == 1 && !headsRows() ? 0 : -1, beside() > 0 ? width - 1 : -1}) {
            IntStream.range(0, column < 0 ? 0 : order)
                    .forEach(k -> totals.add(new Total(at(top + k, column), line(k, 0, 0, 1))));
        }
        return totals;
    }

    private boolean isProved() {
        List<Total> totals = totals();
        if (!totals.stream().allMatch(total -> total.stated != null && agrees(total))) {
            return false;
        }
        if (totals.isEmpty() || totals.stream().allMatch(total -> sum(total.line) != null)) {
            // Zeros equal the sums of zeros, and prove nothing.
            return cornersFit(totals) && (totals.isEmpty() || clues().anyMatch(clue -> clue.signum() != 0));
        }
        // Lines with blanks have no sums to go by, so a puzzle's totals need other evidence.
        boolean ruledApart = IntStream.range(0, table.size())
                .allMatch(k -> (table.get(k).role() == Row.Role.RULED) == (k >= top && k < top + order));
        boolean oneTooMany = totals.size() == order && width != table.size();
        boolean usualSides = (top == 0 || headsColumns()) && (left == 0 || headsRows());
        return order >= 3
                && usualSides
                && (areAlike(totals) || ruledApart || agreeing(totals) > 0 && (oneTooMany || exceedTheClues(totals)));
    }

    /** Not proved, but too like totals to be judged as cells. */
    private boolean looksLikeTotals() {
        List<Total> totals = totals();
        if (order < 3 || totals.isEmpty() || totals.stream().anyMatch(total -> total.stated == null)) {
            return false;
        }
        boolean possible = totals.stream().allMatch(Margins::agrees);
        long agreeing = agreeing(totals);
        return 2 * agreeing > totals.size() + 1
                || possible && agreeing >= 2
                || (areAlike(totals) || possible && clues().count() >= order) && exceedTheClues(totals);
    }

    /** Where two margins meet there is no number, or else a diagonal's total or the grand total. */
    private boolean cornersFit(List<Total> totals) {
        return IntStream.of(0, table.size() - 1)
                .filter(row -> row < top || row >= top + order)
                .allMatch(row -> IntStream.of(0, width - 1)
                        .filter(column -> column < left || column >= left + order)
                        .allMatch(column -> {
                            BigFraction corner = at(row, column);
                            return corner == null
                                    || !totals.isEmpty()
                                            && (corner.equals(sum(line(0, 0, 1, 1)))
                                                    || corner.equals(sum(line(0, order - 1, 1, -1)))
                                                    || corner.equals(Exact.sum(clues().toList())));
                        }));
    }

    private static boolean agrees(Total total) {
        BigFraction sum = sum(total.line);
        return sum == null || sum.equals(total.stated);
    }

    /** How many of a sample of the totals equal their lines' sums, scaled to them all. Zeros do not count. */
    private static long agreeing(List<Total> totals) {
        int stride = 1 + totals.size() / SAMPLED_TOTALS;
        return stride
                * IntStream.iterate(0, k -> k < totals.size(), k -> k + stride)
                        .mapToObj(totals::get)
                        .filter(total -> total.stated != null
                                && total.stated.signum() != 0
                                && total.stated.equals(sum(total.line)))
                        .count();
    }

    private static boolean areAlike(List<Total> totals) {
        return totals.stream()
                .allMatch(total -> total.stated != null
                        && total.stated.signum() != 0
                        && total.stated.equals(totals.get(0).stated));
    }

    /** Whether each total is more than any clue and, where its line has blanks, more than that line's clues together. */
    private boolean exceedTheClues(List<Total> totals) {
        BigFraction least = totals.stream()
                .map(total -> requireNonNull(total.stated))
                .min(Comparator.naturalOrder())
                .orElseThrow();
        return least.signum() > 0
                && clues().allMatch(clue -> clue.compareTo(least) < 0)
                && totals.stream()
                        .allMatch(total -> sum(total.line) != null
                                || Exact.sum(total.line.stream()
                                                        .filter(Objects::nonNull)
                                                        .toList())
                                                .compareTo(total.stated)
                                        < 0);
    }

    private Layout layout() {
        Layout layout = new Layout(
                inner().stream().map(row -> row.slice(left, left + order)).toList(), List.of());
        if (headsColumns()) {
            layout = layout.noting(
                    "Skipped %s as the column headings: %s.",
                    table.get(0).place(), Words.quote(table.get(0).text()));
        }
        layout = headsRows() ? layout.noting("Skipped the first column as the row headings.") : layout;
        return totals().isEmpty()
                ? layout
                : layout.noting("Skipped the %,d numbers in the margins as the lines' totals.", totals().size());
    }

    private List<Row> inner() {
        return table.subList(top, top + order);
    }

    private Stream<BigFraction> clues() {
        return IntStream.range(0, order * order)
                .mapToObj(k -> at(top + k / order, left + k % order))
                .filter(Objects::nonNull);
    }

    /** A view of the square's cells from one place on, in one direction. */
    private List<@Nullable BigFraction> line(int row, int column, int down, int right) {
        return new AbstractList<>() {
            @Override
            public @Nullable BigFraction get(int k) {
                return at(top + row + k * down, left + column + k * right);
            }

            @Override
            public int size() {
                return order;
            }
        };
    }

    private @Nullable BigFraction at(int row, int column) {
        return column < table.get(row).width() ? table.get(row).cells().get(column) : null;
    }
}
