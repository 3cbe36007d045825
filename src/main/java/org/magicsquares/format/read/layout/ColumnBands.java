package org.magicsquares.format.read.layout;

import java.util.Optional;
import java.util.stream.IntStream;
import org.magicsquares.format.read.lookahead.Gap;
import org.magicsquares.format.read.lookahead.RowsAhead;
import org.magicsquares.format.read.table.Labels;
import org.magicsquares.format.read.table.Table;

/**
 * A wide matrix as MATLAB, Octave and R print it: in bands of columns, each under a heading.
 *
 * <pre>
 * Columns 1 through 2
 *    8   1
 *    3   5
 *    4   9
 * Column 3
 *    6
 *    7
 *    2
 * </pre>
 *
 * The first band gives the height. Bands of that height are joined side by side, until they make a square.
 */
public final class ColumnBands implements Layout {

    @Override
    public Optional<Match> match(Cursor cursor) {
        RowsAhead rows = cursor.rows();
        if (!startsBand(rows, 0)) {
            return Optional.empty();
        }
        int height = rows.runLength(0, Integer.MAX_VALUE, rows.get(0)::isLike);
        // Lines such as "Column 1" and "Column 2", each above one line of numbers, are titles and head no bands.
        if (height < 2 || rows.spacing(0).isAtLeast(Gap.Kind.WORDS)) {
            return Optional.empty();
        }
        int bands = countBands(rows, height);
        Table joined = new Table(IntStream.range(0, height)
                .mapToObj(row -> JoinedRows.acrossBands(rows, row, height, bands))
                .toList());
        Block block = Block.ofBareRows(joined.place(), Labels.name(rows.get(0)), joined, cursor.expected());
        Match match = Match.of(bands * height, block);
        return Optional.of(bands > 1 ? match.noting("Joined the bands of columns side by side.") : match);
    }

    private static int countBands(RowsAhead rows, int height) {
        int bands = 1;
        int columns = rows.span(0);
        while (columns < height
                && startsBand(rows, bands * height)
                && rows.runLength(bands * height, height) == height) {
            columns += rows.span(bands * height);
            bands++;
        }
        return bands;
    }

    private static boolean startsBand(RowsAhead rows, int k) {
        return rows.has(k) && rows.linesAbove(k).hasBandHeading();
    }
}
