package org.magicsquares.algorithm.solve.search;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.magicsquares.algorithm.square.Dice;

/**
 * The order in which a {@link BeamSearch} fills the blanks, and what each one does to the rest if they may hold any real
 * numbers. A blank has a place, and the last place is filled first. The blank that the sums hold most tightly always goes
 * next, so lines are finished early, while many values are left to finish them with.
 *
 * <p>It starts from the sums' solution of least norm, and the projector on their null space. Taking the blanks out of that
 * matrix one at a time is a pivoted LDL factorisation, done in place. For m blanks it takes m² memory and about m³ time.
 */
final class FillingPlan {
    /** A diagonal entry below this is rounding error: the sums fix that blank. */
    private static final double NO_FREEDOM = 1e-7;

    /** Blanks whose freedom differs by less than this many percent come in a random order, so that plans differ. */
    private static final int NOISE_PERCENT = 10;

    private static final int MULTIPLICATIONS_PER_NODE = 1_000;

    private final int[] blanks;
    private final double[] estimates;
    private final double[][] rows;
    /** How many places are still to be ordered. */
    private int open;

    /** @param origin is taken from every value, to keep the estimates small */
    FillingPlan(Board board, long origin, Dice dice) {
        this.open = board.blanks();
        this.blanks = IntStream.range(0, open).toArray();
        this.estimates = new double[open];
        this.rows = new double[open][open];
        Arrays.stream(blanks).forEach(blank -> rows[blank][blank] = 1);
        for (int group = 0; group < board.groups().length; group++) {
            int[] members = board.groups()[group];
            impose(members, board.targets()[group] - origin * members.length);
        }
        while (open > 0) {
            takeOut(tightest(dice));
        }
    }

    /** What making a plan costs. */
    static long nodes(Board board) {
        long blanks = board.blanks();
        return blanks * blanks * (Math.min(board.groups().length, blanks) + blanks / 2) / MULTIPLICATIONS_PER_NODE;
    }

    int blankAt(int place) {
        return blanks[place];
    }

    /** For each place, its value in the solution of least norm. */
    double[] estimates() {
        return estimates;
    }

    /** From 0, where the sums fix this place once the later ones are filled, to 1, where no sum holds it. */
    double freedom(int place) {
        return rows[place][place] < NO_FREEDOM ? 0 : rows[place][place];
    }

    /** How far each earlier place's estimate moves when this place is filled with 1 more than its own. */
    double[] effects(int place) {
        return rows[place];
    }

    private void impose(int[] members, double target) {
        double[] direction = new double[open];
        double lacking = target;
        for (int member : members) {
            lacking -= estimates[member];
            addMultiple(direction, 1, rows[member]);
        }
        double length = 0;
        for (int member : members) {
            length += direction[member];
        }
        if (length >= NO_FREEDOM) {
            addMultiple(estimates, lacking / length, direction);
            projectOut(direction, length);
        }
    }

    private int tightest(Dice dice) {
        int best = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int place = 0; place < open; place++) {
            double freedom = freedom(place) * (100 + dice.below(NOISE_PERCENT));
            if (freedom < least) {
                least = freedom;
                best = place;
            }
        }
        return best;
    }

    private void takeOut(int place) {
        swap(place, --open);
        double freedom = freedom(open);
        double[] row = rows[open];
        if (freedom > 0) {
            projectOut(row, freedom);
        }
        for (int other = 0; other < open; other++) {
            row[other] = freedom > 0 ? row[other] / freedom : 0;
        }
    }

    private void projectOut(double[] direction, double squaredLength) {
        for (int place = 0; place < open; place++) {
            addMultiple(rows[place], -direction[place] / squaredLength, direction);
        }
    }

    private void addMultiple(double[] to, double factor, double[] from) {
        for (int place = 0; place < open; place++) {
            to[place] += factor * from[place];
        }
    }

    private void swap(int a, int b) {
        Dice.swap(blanks, a, b);
        swap(estimates, a, b);
        double[] held = rows[a];
        rows[a] = rows[b];
        rows[b] = held;
        for (double[] row : rows) {
            swap(row, a, b);
        }
    }

    private static void swap(double[] items, int a, int b) {
        double held = items[a];
        items[a] = items[b];
        items[b] = held;
    }
}
