package org.magicsquares.format.read.layout;

import com.google.common.collect.Comparators;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.magicsquares.format.read.line.LineSource.Shape;
import org.magicsquares.format.read.line.Row;
import org.magicsquares.format.read.lookahead.Gap;
import org.magicsquares.format.read.lookahead.RowsAhead;
import org.magicsquares.format.read.lookahead.WordsBetween;
import org.magicsquares.format.read.table.EmptyFields;
import org.magicsquares.format.read.table.Faults;
import org.magicsquares.format.read.table.Labels;
import org.magicsquares.format.read.table.Table;

/**
 * Rows that were meant for a square and do not make one. This layout is the last, and always matches.
 *
 * <pre>
 * 8 1 6
 * 3 5
 * 4 9 2
 * </pre>
 *
 * It only decides how many rows the fault takes, so that the next square is not harmed. They end at a gap, at a row of
 * another style, or where a square starts. If they go on and on, the fault takes as many rows as it has columns.
 */
public final class FaultyRows implements Layout {

    /** "9 2" or "_ 5". */
    private static final Pattern CELLS_SIDE_BY_SIDE = Pattern.compile("[\\d_?][\\h,;|]++-?[\\d_?]");

    @Override
    public Optional<Match> match(Cursor cursor) {
        RowsAhead rows = cursor.rows();
        int height = heightBeforeNextSquare(cursor, rowsThatBelongTogether(cursor));
        Block block = Block.ofRowsWithMargins(rows.get(0).place(), rows.withSpacers(0, height), cursor.finder());
        if (block instanceof Block.Fault fault && height < rows.usualSpan(0)) {
            return Optional.of(Match.of(height, namingLostRow(fault, cursor, height)));
        }
        return Optional.of(Match.of(height, block));
    }

    /** A grid with too few rows may have lost one to its words, as in "4 9 2 Press any key". The fault then quotes that line. */
    private static Block namingLostRow(Block.Fault fault, Cursor cursor, int height) {
        WordsBetween above = cursor.passed().words();
        WordsBetween below = cursor.rows().linesAbove(height).words();
        List<String> touching = new ArrayList<>();
        if (above != null && above.gapBelow().isNone()) {
            touching.add(above.text());
        }
        if (below != null && below.gapAbove().isNone()) {
            touching.add(below.text());
        } else if (cursor.rows().gapAbove(height).isNone()) {
            touching.add(cursor.rows().get(height).text());
        }
        return touching.stream()
                .filter(text -> CELLS_SIDE_BY_SIDE.matcher(text).find())
                .findFirst()
                .map(text -> Faults.besideWords(fault.why(), text))
                .map(why -> new Block.Fault(fault.place(), fault.name(), why, fault.cells()))
                .orElse(fault);
    }

    private static int rowsThatBelongTogether(Cursor cursor) {
        RowsAhead rows = cursor.rows();
        int width = rows.usualSpan(0);
        int tooMany = width >= Row.LEAST_ORDER ? width + BlockEnds.MOST_MARGIN_ROWS : Integer.MAX_VALUE;
        Gap spacing = Comparators.min(rows.spacing(0), Gap.widest(Gap.Kind.EMPTY_LINE));
        Row model = rows.get(0);
        for (int height = 1; height < tooMany; height++) {
            if (rows.gapAbove(height).isWiderThan(spacing)) {
                return height;
            }
            Row row = rows.get(height);
            // In a sheet, the rows of a sparse puzzle do not show how wide it is.
            boolean mayNeedMore = height < width || cursor.shape() == Shape.SHEET && row.isLone();
            boolean isMissingRow = mayNeedMore && couldBeARow(cursor, height, model, width);
            if (!model.isLike(row) && !isMissingRow) {
                return height;
            }
            if (row.isBare()) {
                model = row;
            }
        }
        return width;
    }

    /** Whether row k, although it is written in another way, could be a row of the same grid as the model. */
    private static boolean couldBeARow(Cursor cursor, int k, Row model, int width) {
        RowsAhead rows = cursor.rows();
        Row row = rows.get(k);
        // A sheet's rows stop at their last cell, so there the columns show it and the widths do not.
        if (cursor.shape() == Shape.SHEET && Labels.standAmongCells(new Table(List.of(model, row)))) {
            return true;
        }
        if (row.isLone()) {
            // Above a row of another width, it is the order of the next square.
            return rows.span(k + 1) <= 1 || rows.span(k + 1) == width;
        }
        return row.fieldCount() == model.fieldCount() || row.width() == model.width();
    }

    private static int heightBeforeNextSquare(Cursor cursor, int most) {
        RowsAhead rows = cursor.rows();
        BlockEnds ends = new BlockEnds(cursor);
        for (int k = 1; k < most; k++) {
            boolean startsNewStyle = !rows.get(k - 1).isLike(rows.get(k)) && rows.span(k) >= Row.LEAST_ORDER;
            if (startsNewStyle && ends.square(k, EmptyFields.MARGINS).isPresent()) {
                return k;
            }
        }
        return most;
    }
}
