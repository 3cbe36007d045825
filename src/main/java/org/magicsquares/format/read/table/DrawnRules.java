package org.magicsquares.format.read.table;

import java.util.ArrayList;
import java.util.List;
import org.magicsquares.format.read.line.CellType;
import org.magicsquares.format.read.line.Row;

/** Tells lines such as "|---|---|---|" that only draw a table's rules from rows of blanks that are marked with dashes. */
final class DrawnRules {

    private DrawnRules() {}

    static Table remove(Table block) {
        int dashedRows =
                (int) block.rows().stream().filter(DrawnRules::isDashes).count();
        if (dashedRows == 0) {
            return block;
        }
        int width = block.max(row -> row.isSpacer() ? 0 : row.width());
        boolean mayBeRules = (hasTooManyRows(block) || leavesBoxesEmpty(block)) && !marksBlanksWithDashes(block);
        boolean betweenAllRows = dashedRows >= width - 1;
        List<Row> kept = new ArrayList<>();
        for (int k = 0; k < block.height(); k++) {
            Row row = block.rows().get(k);
            boolean atEdge = k == 0 || k == block.height() - 1;
            // Markdown has a rule with bars under its heading.
            boolean isWhereRulesStand = atEdge || betweenAllRows || row.is(Row.Trait.BARS);
            boolean isRule = row.width() != width || mayBeRules && isWhereRulesStand;
            if (!isDashes(row) || !isRule) {
                kept.add(row);
            }
        }
        return new Table(kept);
    }

    private static boolean isDashes(Row row) {
        return row.isSpacer() && row.filled() > 0;
    }

    private static boolean hasTooManyRows(Table block) {
        return block.withoutEmptyRows().height() > block.max(row -> row.cells().span());
    }

    /** Where a blank is an empty box between bars, "|____|____|" is the edge of the drawing. */
    private static boolean leavesBoxesEmpty(Table block) {
        return block.any(row -> row.is(Row.Trait.BARS) && row.filled() < row.width());
    }

    private static boolean marksBlanksWithDashes(Table block) {
        return block.any(row -> !row.isSpacer() && row.cells().has(CellType.DASH));
    }
}
