package org.magicsquares.algorithm.find;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.magicsquares.algorithm.square.Meter;
import org.magicsquares.algorithm.square.StoredSquare;

/**
 * The best 4×4 square with a given top row, in which the lines and the quarters have one total and no cell is negative:
 * the most different numbers, and then the fewest zeros.
 *
 * <p>Give each of the top row's numbers v a shift u. Every such square holds v(i) − u(i) + u(j) for each pair i and j,
 * laid out as two Latin squares, and equal shifts give a Latin square, so one always exists. Branch and bound tries the
 * shifts of the smallest numbers first: only they have too little room, so any repeat that these sums force shows early.
 */
public final class BirthdaySquare {
    public static final int LARGEST = 999;

    private static final String OWNER = "0123" + "3210" + "1032" + "2301";
    private static final String PARTNER = "0123" + "2301" + "3210" + "1032";
    /** One more different number outweighs any number of zeros. */
    private static final int REPEAT = 17;

    private static final int STEPS_PER_NODE = 8;

    private final int[] top;
    private final Meter meter;
    private final int[] ascending;
    private final int[] shifts = new int[4];
    private final int[] uses = new int[2 * LARGEST + 1];
    private int[] bestShifts = {};
    private int leastFaults = Integer.MAX_VALUE;

    private BirthdaySquare(int[] top, Meter meter) {
        this.meter = meter;
        this.top = top;
        this.ascending = IntStream.range(0, 4)
                .boxed()
                .sorted(Comparator.comparing(k -> top[k]))
                .mapToInt(k -> k)
                .toArray();
    }

    public static StoredSquare of(Meter meter, int... top) {
        checkArgument(
                top.length == 4 && Arrays.stream(top).allMatch(v -> v >= 0 && v <= LARGEST),
                "The top row is four numbers from 0 to %s",
                LARGEST);
        BirthdaySquare search = new BirthdaySquare(top, meter);
        search.shift(1, Arrays.stream(top).map(search::use).sum());
        int[] best = search.bestShifts;
        return new StoredSquare(
                4,
                IntStream.range(0, 16)
                        .map(k -> search.cell(best, OWNER.charAt(k) - '0', PARTNER.charAt(k) - '0'))
                        .toArray());
    }

    /** Tries the shifts nearest 0 first, which keeps the numbers near the date's own. */
    private void shift(int depth, int faults) {
        if (depth == 4) {
            leastFaults = faults;
            bestShifts = shifts.clone();
            return;
        }
        int own = ascending[depth];
        int[] cells = new int[2 * depth];
        int step = 0;
        for (; step <= 2 * top[own] && faults < leastFaults; step++) {
            shifts[own] = step % 2 == 0 ? -step / 2 : (step + 1) / 2;
            for (int k = 0; k < depth; k++) {
                cells[2 * k] = cell(shifts, own, ascending[k]);
                cells[2 * k + 1] = cell(shifts, ascending[k], own);
            }
            if (Ints.min(cells) >= 0) {
                int more = faults;
                for (int cell : cells) {
                    more += use(cell);
                }
                if (more < leastFaults) {
                    shift(depth + 1, more);
                }
                for (int cell : cells) {
                    uses[cell]--;
                }
            }
        }
        meter.work(step / STEPS_PER_NODE);
    }

    private int cell(int[] shift, int owner, int partner) {
        return top[owner] - shift[owner] + shift[partner];
    }

    /** Counts a number as used, and returns what that costs. */
    private int use(int number) {
        return (uses[number]++ > 0 ? REPEAT : 0) + (number == 0 ? 1 : 0);
    }
}
