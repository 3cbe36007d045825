package org.magicsquares.format.write;

import com.google.common.collect.Lists;
import com.google.common.primitives.Longs;
import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Progression;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Window;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.print.PageSetup;
import org.magicsquares.format.print.TextGrid;

/**
 * What a writer is given: part or all of a square, and the facts that go with it.
 *
 * @param windowed whether a window was asked for, even one that covers everything
 * @param path whether a picture should join the numbers in order
 */
public record SquareView(
        Square square,
        Window window,
        boolean windowed,
        Progression numbers,
        long terms,
        Facts facts,
        boolean path,
        PageSetup page)
        implements IntegerArray {

    public record Facts(
            String method,
            BigInteger magicConstant,
            List<Property> properties,
            @Nullable Long seed) {}

    @Override
    public List<Integer> shape() {
        return List.of(window.height(), window.width());
    }

    @Override
    public void forEachStretch(StretchConsumer consumer) throws IOException {
        Square filled = numbers.applyTo(square);
        long[] cells = new long[Math.min(STRETCH, window.width())];
        for (int row = window.top(); row < window.bottom(); row++) {
            Ends endedByRow = row + 1 < window.bottom() ? Ends.ROW : Ends.ARRAY;
            for (int from = window.left(); from < window.right(); from += STRETCH) {
                int to = Math.min(window.right(), from + STRETCH);
                filled.fill(row, from, to, cells, 0);
                consumer.accept(cells, to - from, to < window.right() ? Ends.NOTHING : endedByRow);
            }
        }
    }

    /** The smallest number of the whole square, which holds some or all of the progression's first {@code terms}. */
    @Override
    public long least() {
        return Math.min(numbers.first(), numbers.term(terms));
    }

    @Override
    public long greatest() {
        return Math.max(numbers.first(), numbers.term(terms));
    }

    /** The window's cells before the progression is applied, for the formats that show few enough to hold. */
    long[] termsInWindow() {
        long[] cells = new long[(int) window.cells()];
        for (int row = 0; row < window.height(); row++) {
            square.fill(window.top() + row, window.left(), window.right(), cells, row * window.width());
        }
        return cells;
    }

    public TextGrid text() {
        return new TextGrid(
                window.width(),
                Lists.transform(Longs.asList(termsInWindow()), term -> Long.toString(numbers.term(term))),
                List.of());
    }

    String caption() {
        String whole = Words.format(
                "Magic square of order %d (%s): every line adds to %s.",
                square.order(), facts.method(), facts.magicConstant());
        return !windowed
                ? whole
                : Words.format(
                        "%s Rows %d to %d, columns %d to %d.",
                        whole, window.top() + 1, window.bottom(), window.left() + 1, window.right());
    }
}
