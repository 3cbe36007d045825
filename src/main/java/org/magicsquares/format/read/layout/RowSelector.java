package org.magicsquares.format.read.layout;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.read.row.CellType;
import org.magicsquares.format.read.row.Notes;
import org.magicsquares.format.read.row.Row;

/** Picks the rows of the grid out of a file's rows, and passes over titles, footers and a line that gives the order. */
public final class RowSelector {

    private final List<Row> all;
    private final Notes notes;
    private final List<Row> rows = new ArrayList<>();

    private RowSelector(List<Row> all, Notes notes) {
        this.all = all;
        this.notes = notes;
    }

    public static List<Row> of(List<Row> all, Notes notes) {
        return new RowSelector(joinBands(all, notes), notes).pick();
    }

    private static List<Row> joinBands(List<Row> all, Notes notes) {
        List<List<Row>> bands = new ArrayList<>();
        List<Row> rest = new ArrayList<>();
        for (Row row : all) {
            if (!row.isCells() && row.role() == Row.Role.BAND_HEADING) {
                bands.add(new ArrayList<>());
            } else if (row.isCells() && !bands.isEmpty()) {
                bands.get(bands.size() - 1).add(row);
            } else {
                rest.add(row);
            }
        }
        if (bands.size() < 2
                || bands.stream().anyMatch(band -> band.size() != bands.get(0).size())) {
            return all;
        }
        for (int k = 0; k < bands.get(0).size(); k++) {
            Row.Builder joined = bands.get(0).get(k).emptyCopy(bands.get(0).size());
            for (List<Row> band : bands) {
                joined.addFrom(band.get(k), IntStream.range(0, band.get(k).width()));
            }
            rest.add(joined.build());
        }
        notes.add("Joined %d bands of columns side by side.", bands.size());
        return rest;
    }

    private List<Row> pick() {
        all.stream().filter(Row::isCells).forEach(rows::add);
        if (rows.stream().allMatch(Row::isEmpty)) {
            throw noGrid();
        }
        int width = usualWidth();
        boolean labelled = 2
                        * rows.stream()
                                .filter(row -> row.label() != null && row.numbers() > 1)
                                .count()
                > rows.stream().filter(row -> row.numbers() > 1).count();
        Predicate<Row> remark = row -> row.label() != null && !labelled
                || (row.label() != null || row.caption() != null) && row.filledWidth() < width - 1
                || row.caption() != null && row.width() != width;
        dropAtEnd(rows, remark, true);
        dropAtEnd(rows, remark, false);
        dropSizeLine(true);
        dropSizeLine(false);
        accountForTheRest(width, labelled);
        return rows;
    }

    private Refusal noGrid() {
        Row best = all.stream()
                .filter(row -> !row.isCells())
                .max(Comparator.comparingInt(Row::numbers))
                .orElse(null);
        if (best != null && (best.numbers() > 0 || best.words() > 1)) {
            return best.notANumber();
        }
        return new Refusal(
                Refusal.Kind.UNREADABLE_GRID,
                "The body holds %s. Send a grid, such as 8 1 6; 3 5 7; 4 9 2.",
                best == null
                        ? "no numbers"
                        : "only words and comments, such as " + best.place() + ": " + Words.quote(best.text()));
    }

    /** Notes every line that was left out, unless it looks like a row of the grid, which is refused. */
    private void accountForTheRest(int width, boolean labelled) {
        Set<Row> kept = Sets.newIdentityHashSet();
        kept.addAll(rows);
        Set<Row.Place> places = rows.stream().map(Row::place).collect(Collectors.toSet());
        int first = Iterables.indexOf(all, kept::contains);
        int last = all.size() - 1 - Iterables.indexOf(Lists.reverse(all), kept::contains);
        for (int k = 0; k < all.size(); k++) {
            Row row = all.get(k);
            boolean inside = k > first && k < last;
            if (kept.contains(row)
                    ? row.label() != null && !labelled && rows.size() > 1
                    : isSpoiltRow(row, width, inside)) {
                throw row.notANumber();
            }
            if (kept.contains(row) || row.isEmpty() || row.text().chars().allMatch(c -> c == '`')) {
                continue;
            }
            if (places.contains(row.place())) {
                if (width == 1 && rows.size() == 1 && row.numbers() > 0 && row.words() > 0) {
                    // A sentence with a number in brackets is no square of order 1.
                    throw row.notANumber();
                }
                notes.add("Skipped part of %s: %s.", row.place(), Words.quote(row.text()));
            } else {
                notes.skipped(row);
            }
        }
        if (labelled) {
            notes.add("Skipped the label at the start of each row.");
        }
    }

    /** Whether a line that is not cells is a row of the grid with a slip in it, and no title or total. */
    private boolean isSpoiltRow(Row row, int width, boolean inside) {
        boolean gridIsShort =
                rows.stream().filter(other -> !other.isEmpty()).limit(width).count() < width;
        if (row.isCells()) {
            return row.label() != null && gridIsShort && row.filledWidth() + 1 == width;
        }
        return row.numbers() > 0
                && (inside
                        || row.filledWidth() + row.words() >= width
                                && (gridIsShort || row.numbers() > row.words())
                                && row.label() == null);
    }

    /** The width that the most numbers are in. */
    private int usualWidth() {
        Map<Integer, Long> numbers = new TreeMap<>();
        rows.forEach(row -> numbers.merge(row.filledWidth(), (long) row.numbers() + row.filledWidth(), Long::sum));
        return Collections.max(numbers.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    /** Drops remarks from one end, together with the empty rows that separate them from the grid. */
    private static void dropAtEnd(List<Row> rows, Predicate<Row> remark, boolean top) {
        List<Row> inward = top ? rows : Lists.reverse(rows);
        int end = 0;
        for (int k = 0; k < inward.size() - 1 && (inward.get(k).isEmpty() || remark.test(inward.get(k))); k++) {
            end = inward.get(k).isEmpty() ? end : k + 1;
        }
        inward.subList(0, end).clear();
    }

    /** A line of "3", "3 3" or "3 x 3" beside a grid of order 3, which may be written as one flat list. */
    private void dropSizeLine(boolean top) {
        List<Row> filled = rows.stream().filter(row -> !row.isEmpty()).toList();
        if (filled.size() < 2) {
            return;
        }
        Row edge = filled.get(top ? 0 : filled.size() - 1);
        List<Row> rest = top ? filled.subList(1, filled.size()) : filled.subList(0, filled.size() - 1);
        boolean flat = rest.size() == 1 || rest.stream().allMatch(row -> row.width() == 1);
        double order = flat ? Math.sqrt(rest.stream().mapToInt(Row::filledWidth).sum()) : rest.size();
        boolean smaller = edge.numbers() < order || edge.width() < rest.get(0).width();
        if (order % 1 == 0
                && (top || edge.caption() != null || flat && rest.size() == 1)
                && (smaller || order == 1 && edge.width() == 1)
                && givesOrder(edge, (long) order)) {
            rows.removeIf(row -> row == edge);
        }
    }

    private static boolean givesOrder(Row row, long order) {
        return row.numbers() >= 1
                && row.numbers() <= 2
                && IntStream.range(0, row.width())
                        .allMatch(
                                k -> row.holds(k, order) || row.isEmpty(k) || k == 1 && row.type(k) == CellType.LETTER);
    }
}
