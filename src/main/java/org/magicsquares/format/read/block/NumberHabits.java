package org.magicsquares.format.read.block;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.read.line.CellForm;
import org.magicsquares.format.read.line.CellType;
import org.magicsquares.format.read.line.Cells;
import org.magicsquares.format.read.line.Expected;
import org.magicsquares.format.read.line.Row;

/** Decides, from the cells of one square alone, what its doubtful numbers mean and how it writes them. */
final class NumberHabits {
    private final Expected expected;
    private final List<String> notes = new ArrayList<>();
    private List<Row> rows;

    private NumberHabits(List<Row> rows, Expected expected) {
        this.rows = rows;
        this.expected = expected;
    }

    /** The rows with each doubtful number decided. It refuses if nothing in them tells. */
    static Layout settle(List<Row> rows, Expected expected) {
        boolean integers = true;
        for (Row row : rows) {
            integers &= row.cells().isIntegers();
        }
        if (integers) {
            return new Layout(rows);
        }
        NumberHabits habits = new NumberHabits(rows, expected);
        habits.settleThousands();
        habits.settleBrackets();
        habits.settleLongs();
        habits.settleCurrency();
        return new Layout(habits.rows, habits.notes);
    }

    /** Fractions if any cell is one, and otherwise the decimal places that every number has. */
    static Notation notation(List<Row> square) {
        int places = Integer.MAX_VALUE;
        for (Row row : square) {
            Cells cells = row.cells();
            if (cells.has(CellType.FRACTION) || cells.has(CellType.MIXED_NUMBER)) {
                return new Layout(square).has(CellType.MIXED_NUMBER) ? Notation.MIXED : Notation.FRACTIONS;
            }
            for (int column = 0; places > 0 && column < cells.width(); column++) {
                places = cells.isNumber(column)
                        ? Math.min(places, cells.form(column).places())
                        : places;
            }
        }
        return places == 0 || places == Integer.MAX_VALUE ? Notation.PLAIN : new Notation(false, places);
    }

    /** "1,234" is over a thousand beside "2.5", and just over one beside "2,5". "1.234" is in doubt only among semicolons. */
    private void settleThousands() {
        boolean comma = has(CellType.DECIMAL_COMMA);
        boolean point = has(CellType.DECIMAL_POINT);
        if (has(CellType.COMMA_OR_THOUSANDS)) {
            settleThousands(CellType.COMMA_OR_THOUSANDS, "comma", comma, point);
        }
        if (has(CellType.POINT_OR_THOUSANDS)
                && (comma || !point && rows.stream().anyMatch(row -> row.is(Row.Trait.SEMICOLONS)))) {
            settleThousands(CellType.POINT_OR_THOUSANDS, "point", point, comma);
        }
        if (comma) {
            notes.add("Read commas inside numbers as decimal commas.");
        }
    }

    private void settleThousands(CellType doubtful, String mark, boolean isDecimalMark, boolean otherIsDecimalMark) {
        if (isDecimalMark == otherIsDecimalMark) {
            throw doubt(
                    doubtful,
                    "the number with a " + mark
                            + " before three digits could be a decimal or a number of thousands, and nothing else in the grid tells which. Drop the thousands separators, or add a zero after the decimals.");
        }
        if (otherIsDecimalMark) {
            replace(doubtful, (value, row) -> row.add(value.multiply(1000), CellForm.INTEGER));
            notes.add("Read a " + mark + " before three digits as a thousands separator.");
        }
    }

    /** Brackets round every number only draw its cell. */
    private void settleBrackets() {
        if (has(CellType.BRACKETED) && !isEveryNumber(CellType.BRACKETED)) {
            throw doubt(
                    CellType.BRACKETED,
                    "a number in brackets may be negative, as in accounts. Write it with a minus sign, or without the brackets.");
        }
    }

    /** "2L" is twice L if L stands elsewhere too, or in a puzzle whose other numbers have no L. */
    private void settleLongs() {
        if (has(CellType.LONG_OR_TIMES_L)
                && (forms().anyMatch(form -> form.expression() != null
                                && form.expression().terms().containsKey('L'))
                        || expected.isPuzzle() && !isEveryNumber(CellType.LONG_OR_TIMES_L))) {
            replace(
                    CellType.LONG_OR_TIMES_L,
                    (value, row) -> row.add(
                            null,
                            CellForm.of(CellType.EXPRESSION, Linear.of('L').times(value))));
        }
    }

    private void settleCurrency() {
        String sign = null;
        for (Row row : rows) {
            for (int column = 0; column < row.cells().width(); column++) {
                String own = row.cells().form(column).currency();
                if (own != null && sign != null && !own.equals(sign)) {
                    throw row.place()
                            .unreadable(
                                    "amounts in %s and in %s cannot be added. Write them all in one.",
                                    Words.quote(sign), Words.quote(own));
                }
                sign = own == null ? sign : own;
            }
        }
        if (sign != null) {
            notes.add("Read the amounts without their " + Words.quote(sign) + ".");
        }
    }

    private boolean has(CellType type) {
        return new Layout(rows).has(type);
    }

    private boolean isEveryNumber(CellType type) {
        return rows.stream()
                .map(Row::cells)
                .allMatch(cells ->
                        IntStream.range(0, cells.width()).allMatch(k -> !cells.isNumber(k) || cells.type(k) == type));
    }

    private Stream<CellForm> forms() {
        return rows.stream()
                .flatMap(row -> IntStream.range(0, row.cells().width()).mapToObj(row.cells()::form));
    }

    private Refusal doubt(CellType type, String sentence) {
        Row row =
                rows.stream().filter(each -> each.cells().has(type)).findFirst().orElseThrow();
        return row.place().unreadable("in %s, %s", row.quoted(), sentence);
    }

    private void replace(CellType type, BiConsumer<BigFraction, Cells> addInstead) {
        rows = rows.stream()
                .map(row -> {
                    Cells cells = new Cells(row.cells().width());
                    for (int column = 0; column < row.cells().width(); column++) {
                        if (row.cells().type(column) == type) {
                            addInstead.accept(
                                    Objects.requireNonNull(row.cells().numbers().get(column)), cells);
                        } else {
                            cells.addFrom(row.cells(), column, column + 1);
                        }
                    }
                    return row.with(cells);
                })
                .toList();
    }
}
