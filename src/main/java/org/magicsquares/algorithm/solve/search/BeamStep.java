package org.magicsquares.algorithm.solve.search;

import com.google.common.math.Quantiles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.magicsquares.algorithm.solve.search.BeamState.Placed;

/**
 * One level of a {@link BeamSearch}. In every state it tries each unused value in the next blank, and fills the blanks
 * that the sums then force. It keeps the states that promise the most completions.
 */
final class BeamStep {
    /** The theory gives 1. More spends the extreme values early, so that the last ones lie close together. */
    private static final double TILT = 1.8;

    /** How far rounding errors may have moved an estimate from its integer. */
    private static final double TOLERANCE = 0.01;

    private static final double LOG_OF_2 = StrictMath.log(2);

    private record Move(BeamState from, int index, double slack, double sum, double squares, double score) {}

    private final SortedValues list;
    private final double[] values;
    /** The place that is chosen. Those below it, down to {@link #left}, are forced. */
    private final int place;

    private final int left;
    private final double[] effects;
    private final double stiffness;
    private final double slackWeight;
    private final double spreadWeight;
    /** By place, the values' indexes in the move in hand. */
    private final int[] chosen;

    BeamStep(FillingPlan plan, int open, SortedValues list) {
        this.list = list;
        this.values = Arrays.stream(list.all()).asDoubleStream().toArray();
        this.place = open - 1;
        int lowest = place;
        while (lowest > 0 && plan.freedom(lowest - 1) == 0) {
            lowest--;
        }
        this.left = lowest;
        int free = 0;
        for (int each = 0; each < left; each++) {
            free += plan.freedom(each) > 0 ? 1 : 0;
        }
        this.effects = plan.effects(place);
        this.stiffness = plan.freedom(place) > 0 ? 1 / plan.freedom(place) : 0;
        this.slackWeight = Math.max(free - 2, 1);
        this.spreadWeight = slackWeight + TILT * (left - free - 1);
        this.chosen = new int[open];
    }

    /** How many places are open after it. */
    int left() {
        return left;
    }

    List<BeamState> successors(List<BeamState> states, int width) {
        List<Move> moves = new ArrayList<>();
        double cut = Double.NEGATIVE_INFINITY;
        for (BeamState state : states) {
            addMoves(state, cut, moves);
            if (moves.size() >= 2 * width) {
                cut = keepBest(moves, width);
            }
        }
        if (moves.size() > width) {
            keepBest(moves, width);
        }
        return moves.stream().map(this::make).toList();
    }

    private void addMoves(BeamState state, double cut, List<Move> moves) {
        long[] unused = state.unused();
        for (int word = 0; word < unused.length; word++) {
            for (long set = unused[word]; set != 0; set &= set - 1) {
                int index = word << 6 | Long.numberOfTrailingZeros(set);
                double change = values[index] - state.estimates()[place];
                double slack = state.slack() - change * change * stiffness;
                if (slack < -1 || !choose(state, index)) {
                    continue;
                }
                double sum = state.sum();
                double squares = state.squares();
                for (int each = left; each <= place; each++) {
                    sum -= values[chosen[each]];
                    squares -= values[chosen[each]] * values[chosen[each]];
                }
                double score = score(slack, squares - sum * sum / Math.max(left, 1));
                if (score > cut) {
                    moves.add(new Move(state, index, slack, sum, squares, score));
                }
            }
        }
    }

    /** Works out the forced values, and says whether they are all different and unused. */
    private boolean choose(BeamState state, int index) {
        double change = values[index] - state.estimates()[place];
        if (stiffness == 0 && Math.abs(change) > TOLERANCE) {
            return false;
        }
        chosen[place] = index;
        for (int forced = place - 1; forced >= left; forced--) {
            double estimate = state.estimates()[forced] + change * effects[forced];
            double nearest = Math.rint(estimate);
            int found = Math.abs(estimate - nearest) > TOLERANCE ? -1 : list.indexOf((long) nearest);
            if (found < 0 || !state.isUnused(found) || isChosenAbove(forced, found)) {
                return false;
            }
            chosen[forced] = found;
        }
        return true;
    }

    private boolean isChosenAbove(int forced, int index) {
        for (int each = forced + 1; each <= place; each++) {
            if (chosen[each] == index) {
                return true;
            }
        }
        return false;
    }

    /**
     * About twice the logarithm of the number of completions, less a constant.
     *
     * @param spread the unused values' sum of squared distances from their mean
     */
    private double score(double slack, double spread) {
        return slackWeight * log(Math.max(slack, 1)) - spreadWeight * log(Math.max(spread, 1));
    }

    /** Returns the least score that is kept. */
    private static double keepBest(List<Move> moves, int width) {
        double[] scores = new double[moves.size()];
        Arrays.setAll(scores, each -> moves.get(each).score());
        double cut =
                Quantiles.scale(scores.length - 1).index(scores.length - width).computeInPlace(scores);
        moves.removeIf(move -> move.score() < cut);
        // Moves that tie at the cut may not widen the beam.
        moves.subList(Math.min(width, moves.size()), moves.size()).clear();
        return cut;
    }

    private BeamState make(Move move) {
        BeamState from = move.from();
        choose(from, move.index());
        double change = values[move.index()] - from.estimates()[place];
        double[] estimates = new double[left];
        for (int each = 0; each < left; each++) {
            estimates[each] = from.estimates()[each] + change * effects[each];
        }
        long[] unused = from.unused().clone();
        Placed placed = from.placed();
        for (int each = place; each >= left; each--) {
            unused[chosen[each] >> 6] &= ~(1L << chosen[each]);
            placed = new Placed(chosen[each], placed);
        }
        return new BeamState(estimates, unused, move.slack(), move.sum(), move.squares(), placed);
    }

    /** The logarithm to six places, by the series for atanh. Math's differs between machines, and StrictMath's is slow. */
    static double log(double x) {
        int exponent = Math.getExponent(x);
        double mantissa = Double.longBitsToDouble(Double.doubleToRawLongBits(x) - ((long) exponent << 52));
        double z = (mantissa - 1) / (mantissa + 1);
        double zz = z * z;
        return exponent * LOG_OF_2 + 2 * z * (1 + zz * (1. / 3 + zz * (1. / 5 + zz * (1. / 7 + zz * (1. / 9)))));
    }
}
