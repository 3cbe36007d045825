package org.magicsquares.format.read.block;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Lists;
import java.math.BigInteger;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.magicsquares.format.read.line.CellForm;
import org.magicsquares.format.read.line.CellType;
import org.magicsquares.format.read.line.Cells;
import org.magicsquares.format.read.line.Row;

/** Tells the numbers, letters and words that head rows and columns from those that are cells. */
final class Headings {
    static final String SKIPPED_FIRST_COLUMN = "Skipped the first column as the row headings.";

    private Headings() {}

    /** Whether some columns of a row count from 0 or 1, or are different letters. */
    static boolean headColumns(Cells row, int from, int to) {
        return counts(row, from, to, 0) || counts(row, from, to, 1) || areLetters(row, from, to);
    }

    /** Whether the top row heads the columns. It does not if the next takes up its count, as "4 5 6" does under "1 2 3". */
    static boolean headColumns(Cells top, Cells next, int width) {
        return areLetters(top, 0, width) || headColumns(top, 0, width) && !countsOn(next);
    }

    /** Whether the first cells of these rows count from 0 or 1, or are different letters. */
    static boolean headRows(List<Row> rows) {
        Cells top = rows.get(0).cells();
        if (top.type(0) == CellType.LETTER) {
            return areDifferentLetters(Lists.transform(rows, row -> row.cells().form(0)));
        }
        int first = top.holds(0, 0) ? 0 : 1;
        return top.holds(0, first)
                && IntStream.range(1, rows.size())
                        .allMatch(k -> rows.get(k).cells().holds(0, first + k));
    }

    /** Whether a print with both kinds of heading leaves out the corner between them, as that of pandas does. */
    static boolean lacksCorner(Table table) {
        Cells top = table.cells(0);
        return table.height() >= 3
                && top.width() == table.cells(1).width() - 1
                && headColumns(top, 0, top.width())
                && headRows(table.rows().subList(1, table.height()));
    }

    static Table withCorner(Table table) {
        if (!lacksCorner(table)) {
            return table;
        }
        Cells top = table.cells(0);
        Cells padded = new Cells(top.width() + 1);
        padded.add(null, CellForm.EMPTY);
        return table.map(row -> row.cells() == top ? row.with(padded.addFrom(top, 0, top.width())) : row);
    }

    /** Whether a whole row counts on from its first number, as "4 5 6" does. */
    static boolean countsOn(Cells row) {
        return row.width() > 0 && counts(row, 0, row.width(), row.numbers().longs()[0]);
    }

    private static boolean counts(Cells row, int from, int to, long first) {
        return to > from
                && row.holds(from, first)
                && IntStream.range(from, to).allMatch(k -> row.holds(k, first + k - from));
    }

    private static boolean areLetters(Cells row, int from, int to) {
        return row.has(CellType.LETTER)
                && areDifferentLetters(
                        IntStream.range(from, to).mapToObj(row::form).toList());
    }

    /** "x x x" is three blanks. */
    private static boolean areDifferentLetters(List<CellForm> cells) {
        return cells.stream().allMatch(cell -> cell.type() == CellType.LETTER)
                && Set.copyOf(cells).size() == cells.size();
    }

    /**
     * Whether a label stands before every row, or the first alone, or none. Numbers in labels must count, or be all one.
     * Otherwise they are mistyped cells, as in "x8 1 6" above "x3 5 7", and it refuses them.
     */
    static boolean labelsFit(List<Row> square) {
        List<Row> labelled = square.stream()
                .filter(row -> row.label() != null && row.label().indent() > 0)
                .toList();
        if (labelled.size() < square.size()) {
            return labelled.isEmpty()
                    || labelled.equals(square.subList(0, 1)) && !square.get(0).is(Row.Trait.PROSE);
        }
        List<BigInteger> numbers = Lists.transform(
                square,
                row -> new BigInteger(
                        "0" + Row.DIGIT.retainFrom(requireNonNull(row.label()).text())));
        BigInteger step = numbers.get(0).equals(numbers.get(1)) ? BigInteger.ZERO : BigInteger.ONE;
        for (int k = 1; k < square.size(); k++) {
            if (!numbers.get(k - 1).add(step).equals(numbers.get(k))) {
                throw Faults.spoilt(square.get(k).withLabelAsCell());
            }
        }
        return true;
    }

    /** The name beside a square, which is the one label that its rows have; or else the words above it. */
    static @Nullable String title(List<Row> square, @Nullable String above) {
        String name = null;
        for (Row row : square) {
            Row.Label label = row.label();
            if (label != null
                    && (name != null && !name.equals(label.text())
                            || label.text().startsWith("["))) {
                return above;
            }
            name = label == null ? name : label.text();
        }
        return name == null ? above : bareName(name);
    }

    /** "A" for "A =". */
    static String bareName(String name) {
        return CharMatcher.anyOf(" :=<-").trimTrailingFrom(name);
    }
}
