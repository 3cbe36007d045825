package org.magicsquares.format.read.layout;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.magicsquares.format.read.line.Expected;
import org.magicsquares.format.read.line.Row;
import org.magicsquares.format.read.table.Table;

/**
 * What a layout found in the rows ahead.
 *
 * @param skipped how many of the first rows belong to no square
 * @param height how many rows after those the blocks take, with their margins
 * @param blocks several, if they stand side by side
 * @param notes what was assumed
 * @param sequel a layout to try before all others on the rows that follow
 */
public record Match(
        int skipped,
        int height,
        List<Block> blocks,
        List<String> notes,
        @Nullable Layout sequel) {

    static final Match SKIP_ONE_ROW = new Match(1, 0, List.of(), List.of(), null);

    static Match of(int height, Block block) {
        return of(height, List.of(block));
    }

    static Match of(int height, List<Block> blocks) {
        return new Match(0, height, blocks, List.of(), null);
    }

    /** A square that is written as one list, in so many rows. */
    static Match ofList(int height, Row list, @Nullable String name, Expected expected) {
        Match match = of(height, Block.ofList(list, name, expected));
        int order = (int) Math.sqrt(list.width());
        if (order > 1 && Table.isSquareNumber(list.width())) {
            return match.noting("Read a list of " + list.width() + " numbers as " + order + " rows of " + order + ".");
        }
        return match;
    }

    Match afterSkipping(int rows) {
        return new Match(rows, height, blocks, notes, sequel);
    }

    Match noting(String note) {
        return new Match(
                skipped,
                height,
                blocks,
                Stream.concat(notes.stream(), Stream.of(note)).toList(),
                sequel);
    }

    Match followedBy(Layout next) {
        return new Match(skipped, height, blocks, notes, next);
    }
}
