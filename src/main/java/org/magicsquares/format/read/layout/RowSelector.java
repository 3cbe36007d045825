package org.magicsquares.format.read.layout;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.read.row.Notes;
import org.magicsquares.format.read.row.Row;

/**
 * Chooses the rows that hold the grid, and accounts for all the others. The grid's rows are alike: all bare, or all
 * labelled, or all on lines with words, as in {@code A = [8 1 6; …]}. Any other line must lie outside the grid.
 */
final class RowSelector {
    private static final String BARE = "";
    private static final String COUNTER = "\0";
    private static final Pattern DIGITS = Pattern.compile("\\d++");

    private final List<Row> all;
    private final Function<List<Row>, Layout> finder;
    private final String style;
    private final int width;
    private final Set<Row.Place> gridLines;

    private RowSelector(List<Row> all, Function<List<Row>, Layout> finder) {
        this.all = all;
        this.finder = finder;
        Row model = model(all);
        this.style = style(model);
        this.width = model.width();
        this.gridLines = all.stream()
                .filter(row -> style(row).equals(style)
                        && row.fault() == null
                        && (row.width() == width || style.contains(COUNTER)))
                .map(Row::place)
                .collect(Collectors.toSet());
    }

    /** @param finder gives the square in some rows of cells, or refuses them */
    static Layout select(List<Row> all, Function<List<Row>, Layout> finder) {
        List<Row> joined = ColumnBands.join(all);
        Layout layout = new RowSelector(joined, finder).select();
        return joined == all ? layout : layout.noting("Joined the bands of columns side by side.");
    }

    /** A row of the commonest style and width. Three bare rows are a grid, however many numbers the footers hold. */
    private static Row model(List<Row> all) {
        Map<String, List<Row>> alike = all.stream()
                .filter(row -> row.fault() == null && row.width() > 0 && row.role() != Row.Role.COMMENT)
                .collect(Collectors.groupingBy(
                        row -> style(row) + row.width(), LinkedHashMap::new, Collectors.toList()));
        return alike.values().stream()
                .filter(rows -> !filled(rows).isEmpty())
                .max(Comparator.comparing((List<Row> rows) -> style(rows.get(0)).equals(BARE)
                                && rows.get(0).width() > 1
                                && filled(rows).size() >= 3)
                        .thenComparing(rows -> rows.size() * rows.get(0).width())
                        .thenComparing(rows -> style(rows.get(0)).equals(BARE)))
                .orElseThrow(() -> ShapeFaults.noGrid(all))
                .get(0);
    }

    /** Labels that count, such as "Row 1" and "Row 2", share a style, and so do all labels with no number. */
    private static String style(Row row) {
        if (row.label() == null) {
            return row.caption() == null ? BARE : "captioned";
        }
        return row.label().chars().anyMatch(Character::isDigit)
                ? DIGITS.matcher(row.label()).replaceAll(COUNTER)
                : "labelled";
    }

    private boolean isCandidate(Row row) {
        return row.fault() == null
                && row.role() != Row.Role.COMMENT
                && (style(row).equals(BARE)
                        ? row.width() > 0
                        : style(row).equals(style) && gridLines.contains(row.place()));
    }

    private Layout select() {
        List<List<Row>> blocks = new ArrayList<>(List.of(new ArrayList<>()));
        for (Row row : all) {
            if (isCandidate(row)) {
                blocks.get(blocks.size() - 1).add(row);
            } else if (row.role() != Row.Role.COMMENT && !gridLines.contains(row.place())) {
                blocks.add(new ArrayList<>());
            }
        }
        blocks.removeIf(block -> filled(block).isEmpty());
        List<Row> largest = Collections.max(
                blocks,
                Comparator.comparing(
                        block -> block.stream().mapToInt(Row::width).sum()));
        requireOneSquare(blocks);
        // A single row beside a line of words is that line's value, as under "The sum is".
        if (blocks.stream().allMatch(block -> block == largest || filled(block).size() == 1)) {
            Optional<Layout> alone = attempt(() -> account(largest));
            if (alone.isPresent()) {
                return alone.get();
            }
        }
        // Otherwise any words are remarks between the grid's rows, or beside them.
        return account(all.stream()
                .filter(row -> isCandidate(row) || row.isCells() && row.label() == null && row.width() == width)
                .toList());
    }

    private void requireOneSquare(List<List<Row>> blocks) {
        Map<String, List<Row>> worded = all.stream()
                .filter(row -> row.isCells() && !isCandidate(row) && !style(row).equals("labelled"))
                .collect(Collectors.groupingBy(row -> style(row) + row.width()));
        List<List<Row>> groups = Stream.concat(
                        blocks.stream(), worded.values().stream().filter(rows -> rows.size() >= 3))
                .toList();
        List<List<Row>> squares = groups.stream()
                .filter(rows -> groups.size() > 1 && isSquare(rows))
                .limit(2)
                .toList();
        if (squares.size() > 1) {
            throw ShapeFaults.several(squares.get(0).get(0), squares.get(1).get(0));
        }
    }

    private boolean isSquare(List<Row> block) {
        return attempt(() -> finder.apply(block))
                .filter(layout -> layout.order() >= 3 || block.size() == 2 && layout.order() == 2)
                .isPresent();
    }

    /** The square in the block, if every other row can be skipped. */
    private Layout account(List<Row> block) {
        Set<Row> kept = Sets.newIdentityHashSet();
        kept.addAll(block);
        Set<Row.Place> lines = block.stream().map(Row::place).collect(Collectors.toSet());
        Predicate<Row> skipped = row -> !kept.contains(row) && !row.isEmpty();
        Predicate<Row> numbered = skipped.and(row -> row.role() != Row.Role.COMMENT
                && (lines.contains(row.place()) ? row.numbers() > 0 : row.holdsDigits() || row.isSpoiltPuzzleRow()));
        int last = all.size() - 1 - Iterables.indexOf(Lists.reverse(all), kept::contains);
        all.subList(Iterables.indexOf(all, kept::contains), last).stream()
                .filter(numbered)
                .findFirst()
                .ifPresent(inside -> {
                    throw style(inside).equals(style) && inside.isCells()
                            ? ShapeFaults.ragged(inside, -1, width)
                            : inside.notANumber();
                });
        List<Row> rows = block.stream().anyMatch(row -> row.label() != null) ? withoutLabels(block) : block;
        Layout layout = findBeside(rows, all.stream().filter(numbered).toList());
        Notes notes = new Notes();
        Set<Row.Place> noted = new HashSet<>();
        for (Row row : Iterables.filter(all, skipped::test)) {
            if (lines.contains(row.place())) {
                notes.add("Skipped part of %s: %s.", row.place(), Words.quote(row.text()));
            } else if (noted.add(row.place())) {
                notes.skipped(row);
            }
        }
        layout.notes().forEach(note -> notes.add("%s", note));
        Layout whole = new Layout(layout.rows(), notes.list());
        return rows == block ? whole : whole.noting("Skipped the label at the start of each row.");
    }

    /** A row of the grid with a slip in it looks like a title or a footer, and must not be skipped as one. */
    private Layout findBeside(List<Row> rows, List<Row> outside) {
        List<Row> wide = outside.stream()
                .filter(row -> row.filledWidth() + row.words() >= Math.max(2, width))
                .toList();
        Layout layout;
        try {
            layout = finder.apply(rows);
        } catch (Refusal refusal) {
            throw wide.stream()
                    .filter(row -> filled(rows).size() < width && row.caption() == null)
                    .map(Row::notANumber)
                    .findFirst()
                    .orElse(refusal);
        }
        // One cell, or four, prove little beside other lines of numbers.
        boolean outnumbered = layout.order() < 3 && outside.size() > 2 * (layout.order() - 1);
        Stream<Row> mostlyNumbers =
                wide.stream().filter(row -> row.fault() != null && row.label() == null && row.numbers() > row.words());
        (outnumbered ? outside.stream() : mostlyNumbers).findFirst().ifPresent(row -> {
            throw row.notANumber();
        });
        return layout;
    }

    /** A number in a label must count the rows. A bare row may head or total the labelled ones, and moves under them. */
    private List<Row> withoutLabels(List<Row> block) {
        List<Row> rows = block.stream().filter(row -> !row.isEmpty()).toList();
        List<Row> labelled = rows.stream().filter(row -> row.label() != null).toList();
        int start = rows.indexOf(labelled.get(0));
        for (int k = 0; k < labelled.size(); k++) {
            Row row = labelled.get(k);
            if (row != rows.get(start + k) || !counts(row, labelled.get(0), k) || row.width() == 1) {
                throw row.notANumber();
            }
        }
        return rows.stream()
                .map(row -> row.label() == null ? row.slice(row.firstFilled(), row.width()) : row)
                .toList();
    }

    private boolean counts(Row row, Row first, int index) {
        Function<Row, BigInteger> number =
                each -> new BigInteger("0" + CharMatcher.inRange('0', '9').retainFrom(requireNonNull(each.label())));
        return !style.contains(COUNTER)
                || number.apply(row).subtract(number.apply(first)).equals(BigInteger.valueOf(index));
    }

    private static List<Row> filled(List<Row> rows) {
        return rows.stream().filter(row -> row.filledWidth() > 0).toList();
    }

    private static Optional<Layout> attempt(Supplier<Layout> reading) {
        try {
            return Optional.of(reading.get());
        } catch (Refusal notThisWay) {
            return Optional.empty();
        }
    }
}
