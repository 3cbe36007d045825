package org.magicsquares.format.read.text;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.read.row.CellType;
import org.magicsquares.format.read.row.Notes;
import org.magicsquares.format.read.row.Row;

/** Learns how a file writes its decimals, and from that decides what 1,234 and 1.234 mean in it. */
final class DecimalMarks {
    private boolean decimalComma;
    private boolean decimalPoint;
    private boolean semicolons;
    private final Map<CellType, String> doubts = new EnumMap<>(CellType.class);

    void sawSemicolons() {
        semicolons = true;
    }

    void sawDecimal(String digits) {
        decimalComma |= digits.indexOf(',') >= 0;
        decimalPoint |= digits.indexOf('.') >= 0;
    }

    void sawThousands(String separator) {
        decimalPoint |= separator.equals(",");
        decimalComma |= separator.equals(".");
    }

    /** A number that is read as a decimal for now, but may be one of thousands. */
    void sawDoubtful(CellType mark, String example) {
        doubts.putIfAbsent(mark, example);
    }

    boolean usesDecimalComma() {
        return decimalComma;
    }

    /** The rows with their doubtful numbers decided. It refuses if nothing in the file tells. */
    List<Row> settle(List<Row> grid, Notes notes) {
        List<Row> rows = doubts.isEmpty() ? grid : new ArrayList<>(grid);
        doubts.forEach((mark, example) -> {
            Optional<Row> first = rows.stream()
                    // A line with words and one number is a title or a footer.
                    .filter(row -> row.isCells()
                            && row.has(mark)
                            && (row.width() > 1 || row.words() == 0 && row.caption() == null))
                    .findFirst();
            boolean comma = mark == CellType.COMMA_OR_THOUSANDS;
            if (first.isEmpty() || (!comma && !decimalComma && (decimalPoint || !semicolons))) {
                return;
            }

            if (decimalComma == decimalPoint) {
                throw Row.unreadable(
                        first.get().place(),
                        "%s could be a decimal or a number of thousands, and nothing else in the grid tells which. Drop the thousands separators, or add a zero after the decimals.",
                        Words.quote(example));
            }
            if (comma == decimalPoint) {
                rows.replaceAll(row -> row.isCells() && row.has(mark) ? inThousands(row, mark) : row);
                notes.add(
                        "Read the %s in numbers like %s as a thousands separator.",
                        comma ? "comma" : "point", Words.quote(example));
            }
        });
        return rows;
    }

    private static Row inThousands(Row row, CellType doubtful) {
        Row.Builder read = row.emptyCopy(row.width());
        for (int k = 0; k < row.width(); k++) {
            BigFraction value = row.cells().get(k);
            read.add(value != null && row.type(k) == doubtful ? value.multiply(1000) : value, row.type(k));
        }
        return row.caption() == null ? read.build() : read.build().captioned(row.caption());
    }
}
