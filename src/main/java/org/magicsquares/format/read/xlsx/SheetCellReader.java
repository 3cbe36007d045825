package org.magicsquares.format.read.xlsx;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.format.read.line.CellForm;
import org.magicsquares.format.read.line.CellType;
import org.magicsquares.format.read.line.ReadContext;
import org.magicsquares.format.read.line.RowBuilder;
import org.magicsquares.format.read.text.CellReader;
import org.magicsquares.format.read.text.Markup;

/** Reads a stored cell as its sheet shows it. */
final class SheetCellReader {
    /** A sheet shows 15 digits, and stores 9.1 as 9.0999999999999996. */
    private static final MathContext AS_SHOWN = new MathContext(15);

    /** Rounded to this many places, a formula's 7.400000000000006 ends in zeros, which shows the rest to be a float's error. */
    private static final int FORMULA_PLACES = 9;

    /** A smaller result than these places hold is no error of adding up cells, and is not rounded. */
    private static final int MOST_PLACES = 32;

    private static final int LARGEST_DENOMINATOR = 100_000;
    /** What a stored number may have besides the digits that count: a sign, a point, an exponent and a float's error. */
    private static final int SPARE_CHARACTERS = 100;

    private final CellReader cellReader;
    private final int mostDigits;

    SheetCellReader(ReadContext context) {
        this.cellReader = new CellReader(context);
        this.mostDigits = context.limits().digits();
    }

    static boolean showsNothing(SheetCell cell) {
        return cell.kind() == SheetCell.Kind.TEXT && Markup.plain(cell.value()).isBlank();
    }

    /** Adds one field to the row. */
    void read(SheetCell cell, RowBuilder row) {
        switch (cell.kind()) {
            case NUMBER -> readNumber(cell, row);
            case TEXT -> cellReader.read(Markup.plain(cell.value()).strip(), row);
            case DATE -> addDateFault(cell, row);
            case ERROR -> addErrorFault(cell, row);
            case UNCALCULATED ->
                row.addFault(
                        "the formula in %s was never calculated. Open the workbook in a spreadsheet, recalculate it, and save it.",
                        cell.address());
        }
    }

    /** The cell as it was typed, for a message to quote: 9.1 and 1/3, where the file has 9.0999999999999996 and 0.333…. */
    String text(SheetCell cell) {
        BigDecimal shown = cell.kind() == SheetCell.Kind.NUMBER && !isTooLong(cell) ? shown(cell) : null;
        if (shown == null) {
            return cell.value();
        }
        return switch (cell.style().format()) {
            case DECIMAL -> decimalText(shown);
            case DATE -> "(date)";
            case FRACTION -> fractionText(shown, Notation.FRACTIONS);
            case MIXED_NUMBER -> fractionText(shown, Notation.MIXED);
        };
    }

    private static String fractionText(BigDecimal shown, Notation notation) {
        BigFraction fraction = typedFraction(shown.doubleValue());
        return fraction == null ? decimalText(shown) : notation.text(fraction);
    }

    /** With an exponent only where the digits would be too many to show. */
    private static String decimalText(BigDecimal shown) {
        boolean isShort = -MOST_PLACES <= shown.scale() && shown.scale() <= MOST_PLACES;
        return isShort ? shown.toPlainString() : shown.toString();
    }

    /** Converting a number takes time as the square of its length. */
    private boolean isTooLong(SheetCell cell) {
        return cell.value().length() > mostDigits + SPARE_CHARACTERS;
    }

    private void readNumber(SheetCell cell, RowBuilder row) {
        if (isTooLong(cell)) {
            row.addFault("the number in %s has more than %,d digits, which is the limit.", cell.address(), mostDigits);
            return;
        }
        BigDecimal shown = shown(cell);
        if (shown == null) {
            addErrorFault(cell, row);
            return;
        }
        switch (cell.style().format()) {
            case DECIMAL -> cellReader.readExact(shown.toString(), row);
            case DATE -> addDateFault(cell, row);
            case FRACTION, MIXED_NUMBER -> readFraction(shown, cell.style().format(), row);
        }
    }

    private void readFraction(BigDecimal shown, NumberFormat format, RowBuilder row) {
        double value = shown.doubleValue();
        BigFraction fraction = typedFraction(value);
        if (fraction == null) {
            cellReader.readExact(shown.toString(), row);
            return;
        }
        boolean hasWholePart = format == NumberFormat.MIXED_NUMBER && Math.abs(value) > 1;
        cellReader.add(fraction, CellForm.of(hasWholePart ? CellType.MIXED_NUMBER : CellType.FRACTION), row);
    }

    /** The fraction that was typed, which a narrow format may show only roughly. Null if no simple one has this value. */
    private static @Nullable BigFraction typedFraction(double value) {
        if (Math.abs(value) >= LARGEST_DENOMINATOR) {
            return null;
        }
        BigFraction fraction = BigFraction.from(value % 1, LARGEST_DENOMINATOR).add((long) value);
        double tolerance = 1e-14 * Math.max(1, Math.abs(value));
        return Math.abs(fraction.doubleValue() - value) <= tolerance ? fraction : null;
    }

    /** Null if what is stored is no number. */
    private static @Nullable BigDecimal shown(SheetCell cell) {
        try {
            return shown(new BigDecimal(cell.value()), cell.calculated());
        } catch (NumberFormatException notANumber) {
            return null;
        }
    }

    private static BigDecimal shown(BigDecimal stored, boolean calculated) {
        if (stored.scale() <= 0 || stored.precision() < AS_SHOWN.getPrecision()) {
            return stored;
        }
        BigDecimal digits = stored.round(AS_SHOWN).stripTrailingZeros();
        if (!calculated || digits.scale() <= FORMULA_PLACES || digits.scale() > MOST_PLACES) {
            return digits;
        }
        BigDecimal rounded =
                digits.setScale(FORMULA_PLACES, RoundingMode.HALF_EVEN).stripTrailingZeros();
        return rounded.scale() < FORMULA_PLACES - 1 ? rounded : digits;
    }

    private static void addDateFault(SheetCell cell, RowBuilder row) {
        row.addFault(
                "the date in %s is not a number. If it was typed as a fraction, format the cell as one and type it again.",
                cell.address());
    }

    private static void addErrorFault(SheetCell cell, RowBuilder row) {
        row.addFault("cell %s holds an error, and no number.", cell.address());
    }
}
