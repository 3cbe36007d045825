package org.magicsquares.format.read.batch;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Sets;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Line;

/** Tells lines that each list a whole square from the rows of one square, of order 9, 16, 25 and so on. */
final class FlatLists {
    static final int SHORTEST = 9;

    /** A line with this many numbers too few or too many is still like its neighbours. */
    static final int SLIP = 2;

    private static final int SAMPLE = 5;

    private FlatLists() {}

    static boolean isLength(int cells) {
        return cells >= SHORTEST && Math.sqrt(cells) % 1 == 0;
    }

    /**
     * Whether the lines from this one on are lists of so many cells. They are if they are far too few for a square, or
     * if most hold the numbers of the next line again, or fold into a square whose lines agree.
     *
     * @param skipped the columns before each list: 1 for an index
     */
    static boolean startAt(RowsAhead ahead, int start, int cells, int skipped) throws IOException {
        if (!isLength(cells)) {
            return false;
        }
        int lines = run(ahead, start, cells + skipped, SAMPLE);
        List<List<@Nullable BigFraction>> sample = IntStream.range(start, start + lines)
                .mapToObj(ahead::get)
                .map(row ->
                        row.cells().asList().subList(Math.min(row.width(), row.firstFilled() + skipped), row.width()))
                .toList();
        long evident = IntStream.range(0, lines)
                .filter(k -> isEvident(sample.get(k), sample.get((k + 1) % lines), (int) Math.sqrt(cells)))
                .count();
        return 2 * evident > lines || run(ahead, start, cells + skipped, cells) <= cells / 2;
    }

    /** How many lines in a row, up to some number, are of about this width. */
    private static int run(RowsAhead ahead, int start, int width, int most) throws IOException {
        int lines = 0;
        while (lines < most && Math.abs(ahead.span(start + lines) - width) <= SLIP) {
            lines++;
        }
        return lines;
    }

    private static boolean isEvident(List<@Nullable BigFraction> line, List<@Nullable BigFraction> next, int order) {
        Set<@Nullable BigFraction> numbers = new HashSet<>(line);
        int cells = order * order;
        return 2 * Sets.intersection(numbers, new HashSet<>(next)).size() > cells
                || 2 * numbers.size() > cells
                        && line.size() >= cells
                        && !line.subList(0, cells).contains(null)
                        && Line.all(order).stream()
                                        .map(each -> Exact.sum(Arrays.stream(each.cells(order))
                                                .mapToObj(k -> requireNonNull(line.get(k)))
                                                .toList()))
                                        .distinct()
                                        .count()
                                == 1;
    }
}
