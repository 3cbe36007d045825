package org.magicsquares.format.read.table;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import java.math.BigInteger;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.magicsquares.format.read.line.Row;

/** Tells the words that label a square's rows, as "Row 1:" does, from cells that were mistyped, as "five" was. */
public final class Labels {

    private Labels() {}

    /** With each label that is more likely a typo put back among the cells, as in "five 1 6" above "3 5 7". */
    public static Table withTyposAsCells(Table block, boolean sheet) {
        if (!block.any(row -> row.label() != null)) {
            return block;
        }
        if (sheet && standAmongCells(block)) {
            return block.map(Row::withLabelAsCell);
        }
        BitSet bareWidths = new BitSet();
        for (Row row : block.rows()) {
            if (row.label() == null && !row.cells().isEmpty(0)) {
                bareWidths.set(row.width());
            }
        }
        return block.map(row -> bareWidths.get(row.fieldCount()) ? row.withLabelAsCell() : row);
    }

    /** In a sheet a label needs a column of its own. Whether another row has a cell there, or further left. */
    public static boolean standAmongCells(Table block) {
        int indent = indent(block);
        return block.any(
                row -> row.label() == null && row.filled() > 0 && row.cells().start() < indent);
    }

    /** How many fields the labels take before the cells. */
    private static int indent(Table block) {
        return block.max(row -> row.label() == null ? 0 : row.label().indent());
    }

    /** Whether only one row has a label, and the others have no field for it, as when "b)" stands before a drawn box. */
    private static boolean oneStandsOutside(Table block) {
        Row named = block.rows().stream()
                .filter(row -> row.label() != null)
                .findFirst()
                .orElseThrow();
        return block.all(row -> row == named || row.label() == null && row.width() <= named.width());
    }

    /** With the rows that have no label moved left, so that their cells are under those of the labelled rows. */
    static Table aligned(Table block, boolean sheet) {
        int indent = indent(block);
        if (indent == 0 || !sheet && oneStandsOutside(block)) {
            return block;
        }
        return block.map(row -> {
            if (row.label() != null) {
                return row;
            }
            int emptyAtStart = row.filled() == 0 ? row.width() : row.cells().start();
            return row.slice(Math.min(indent, emptyAtStart), row.width());
        });
    }

    /**
     * Whether a label stands before every row, or before none, or before one: the first, or any row of a drawn box.
     *
     * @throws Refusal if the labels have numbers that neither count nor are all alike, as in "x8 1 6" above "x3 5 7"
     */
    static boolean fit(List<Row> square) {
        List<Row> labelled = square.stream()
                .filter(row -> row.label() != null && row.label().indent() > 0)
                .toList();
        if (labelled.size() == square.size()) {
            requireNumbersInStep(square);
            return true;
        }
        if (labelled.size() != 1) {
            return labelled.isEmpty();
        }
        Row named = labelled.get(0);
        // Words with hardly a cell are a title, unless bars draw the cells.
        return named.is(Row.Trait.BARS) || named == square.get(0) && !named.is(Row.Trait.PROSE);
    }

    private static void requireNumbersInStep(List<Row> labelled) {
        List<BigInteger> numbers = Lists.transform(labelled, Labels::numberIn);
        BigInteger step = numbers.get(0).equals(numbers.get(1)) ? BigInteger.ZERO : BigInteger.ONE;
        for (int k = 1; k < labelled.size(); k++) {
            if (!numbers.get(k - 1).add(step).equals(numbers.get(k))) {
                throw Faults.unreadable(labelled.get(k).withLabelAsCell());
            }
        }
    }

    /** The digits of a row's label, or 0 if it has none. */
    private static BigInteger numberIn(Row row) {
        return new BigInteger(
                "0" + Row.DIGIT.retainFrom(requireNonNull(row.label()).text()));
    }

    /** The name beside a square, which is the one label that its rows have. Null if they have none, or several. */
    public static @Nullable String name(List<Row> square) {
        Row named = null;
        for (Row row : square) {
            if (row.label() == null) {
                continue;
            }
            if (named != null
                    && !requireNonNull(named.label()).text().equals(row.label().text())) {
                return null;
            }
            named = row;
        }
        if (named == null) {
            return null;
        }
        // Words after a later row, as in "4 9 2 is magic", are a remark.
        boolean isRemark =
                requireNonNull(named.label()).indent() == 0 && square.get(0).label() == null;
        return isRemark ? null : name(named);
    }

    /** A row's label as a name. R's "[1]" and "[1,]" are none. */
    public static @Nullable String name(Row row) {
        Row.Label label = row.label();
        return label == null || label.text().startsWith("[") ? null : Row.Label.bareName(label.text());
    }
}
