package org.magicsquares.format.read.table;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.read.line.CellForm;
import org.magicsquares.format.read.line.CellType;
import org.magicsquares.format.read.line.Cells;
import org.magicsquares.format.read.line.Expected;
import org.magicsquares.format.read.line.FractionHabits;
import org.magicsquares.format.read.line.Row;

/** Decides, from the cells of one square alone, what its doubtful numbers mean and how it writes them. */
public final class SquareNotation {
    private SquareNotation() {}

    /** The table with each doubtful number decided. It refuses if nothing in it tells. */
    public static Table settle(Table table, Expected expected) {
        if (table.isIntegers()) {
            return table;
        }
        Table settled = settleThousands(table);
        // Brackets round every number only draw its cell.
        if (table.has(CellType.BRACKETED) && !isEveryNumber(table, CellType.BRACKETED)) {
            throw doubt(
                    table,
                    CellType.BRACKETED,
                    "a number in brackets may be negative, as in accounts. Write it with a minus sign, or without the brackets.");
        }
        if (table.has(CellType.LONG_OR_TIMES_L) && isLALetter(table, expected)) {
            settled = replace(
                    settled,
                    CellType.LONG_OR_TIMES_L,
                    (value, row) -> row.add(
                            null,
                            CellForm.of(CellType.EXPRESSION, Linear.of('L').times(value), List.of())));
        }
        return noteCurrency(settled, expected.operation());
    }

    /** Fractions if any cell is one or has one in its expression, and otherwise the decimal places that every number has. */
    public static Notation notation(Table square) {
        if (square.has(CellType.FRACTION) || square.has(CellType.MIXED_NUMBER) || hasFractionInExpression(square)) {
            return fractionHabits(square).notation();
        }
        int places = Integer.MAX_VALUE;
        for (Row row : square.rows()) {
            for (int k = 0; places > 0 && k < row.width(); k++) {
                if (row.cells().isNumber(k)) {
                    places = Math.min(places, row.cells().form(k).places());
                }
            }
        }
        return places == 0 || places == Integer.MAX_VALUE ? Notation.PLAIN : new Notation(false, places);
    }

    private static boolean hasFractionInExpression(Table square) {
        return square.has(CellType.EXPRESSION)
                && anyCell(square, (row, k) -> !row.form(k).fractions().isEmpty());
    }

    private static FractionHabits fractionHabits(Table square) {
        FractionHabits habits = new FractionHabits();
        for (Row row : square.rows()) {
            for (int k = 0; k < row.width(); k++) {
                BigFraction number = row.cells().numbers().get(k);
                CellForm form = row.cells().form(k);
                if (number != null) {
                    habits.add(number, form);
                } else if (form.expression() != null) {
                    habits.addExpression(form.expression(), form.fractions());
                }
            }
        }
        return habits;
    }

    /** "1,234" is over a thousand beside "2.5", and just over one beside "2,5". "1.234" is in doubt only among semicolons. */
    private static Table settleThousands(Table table) {
        boolean comma = table.has(CellType.DECIMAL_COMMA);
        boolean point = table.has(CellType.DECIMAL_POINT);
        Table settled = settleMark(table, CellType.COMMA_OR_THOUSANDS, "comma", comma, point);
        boolean mayUseDecimalCommas = !point && table.any(row -> row.is(Row.Trait.SEMICOLONS));
        if (comma || mayUseDecimalCommas) {
            settled = settleMark(settled, CellType.POINT_OR_THOUSANDS, "point", point, comma);
        }
        return comma ? settled.noting("Read commas inside numbers as decimal commas.") : settled;
    }

    private static Table settleMark(
            Table table, CellType doubtful, String mark, boolean isDecimal, boolean otherIsDecimal) {
        if (!table.has(doubtful) || isDecimal && !otherIsDecimal) {
            return table;
        }
        if (isDecimal == otherIsDecimal) {
            throw doubt(
                    table,
                    doubtful,
                    "the number with a " + mark
                            + " before three digits could be a decimal or a number of thousands, and nothing else in the grid tells which. Drop the thousands separators, or write a zero after the decimals.");
        }
        return replace(table, doubtful, (value, row) -> row.add(value.multiply(1000), CellForm.INTEGER))
                .noting("Read a " + mark + " before three digits as a thousands separator.");
    }

    /** "2L" is twice L if L stands elsewhere too, or in a puzzle whose other numbers have no L. */
    private static boolean isLALetter(Table table, Expected expected) {
        boolean isPuzzleOfPlainNumbers = expected.isPuzzle() && !isEveryNumber(table, CellType.LONG_OR_TIMES_L);
        return isPuzzleOfPlainNumbers
                || anyCell(table, (row, k) -> {
                    Linear expression = row.form(k).expression();
                    return expression != null && expression.terms().containsKey('L');
                });
    }

    /** It refuses amounts in two currencies. */
    private static Table noteCurrency(Table table, Operation operation) {
        String sign = null;
        for (Row row : table.rows()) {
            for (int column = 0; column < row.width(); column++) {
                String own = row.cells().form(column).currency();
                if (own != null && sign != null && !own.equals(sign)) {
                    String why = "amounts in %s and in %s cannot be %s. Write them all in one.";
                    String combined = operation == Operation.SUM ? "added" : "multiplied";
                    throw row.place().unreadable(why, Words.quote(sign), Words.quote(own), combined);
                }
                if (own != null) {
                    sign = own;
                }
            }
        }
        return sign == null ? table : table.noting("Read the amounts without their " + Words.quote(sign) + ".");
    }

    private static boolean isEveryNumber(Table table, CellType type) {
        return !anyCell(table, (row, k) -> row.isNumber(k) && row.type(k) != type);
    }

    private static boolean anyCell(Table table, BiPredicate<Cells, Integer> test) {
        return table.any(row -> IntStream.range(0, row.width()).anyMatch(k -> test.test(row.cells(), k)));
    }

    private static Refusal doubt(Table table, CellType type, String sentence) {
        Row row = table.rows().stream()
                .filter(each -> each.cells().has(type))
                .findFirst()
                .orElseThrow();
        return row.place().unreadable("in %s, %s", row.quoted(), sentence);
    }

    private static Table replace(Table table, CellType type, BiConsumer<BigFraction, Cells> addInstead) {
        return table.map(row -> {
            Cells cells = new Cells(row.width());
            for (int column = 0; column < row.width(); column++) {
                if (row.cells().type(column) == type) {
                    addInstead.accept(requireNonNull(row.cells().numbers().get(column)), cells);
                } else {
                    cells.addFrom(row.cells(), column, column + 1);
                }
            }
            return row.with(cells);
        });
    }
}
