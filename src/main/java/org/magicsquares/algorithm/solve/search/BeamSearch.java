package org.magicsquares.algorithm.solve.search;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.magicsquares.algorithm.solve.search.BeamState.Placed;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Dice;

/**
 * Completes a dense board, which has a vast number of solutions that the other searches do not find. It is the K-best
 * sphere decoder of radio engineering, with each value used once: it fills the blanks in a planned order, and at each level
 * keeps only the most promising partial boards. Each pass has a new plan, and a wider beam.
 *
 * <p>It finds solutions, and never proves anything. Floating point only steers it, and is the same on every machine. It
 * holds at most 25 MB: 8 for the plan, and the rest for two levels of states.
 */
final class BeamSearch {
    private static final int MOST_BLANKS = 1_000;
    private static final int FIRST_WIDTH = 64;
    private static final int GROWTH = 4;
    private static final int MOST_WIDTH = 16_384;
    private static final int LEAST_WIDTH = 8;

    /** Most states die among the last blanks, so the beam has its full width only from here, and is far narrower before. */
    private static final int ENDING = 20;

    private static final double NARROWING = 3.5;

    /** A state costs a node for each this many open places, and one more. */
    private static final int PLACES_PER_NODE = 20;

    private final Board board;
    /** The indexes of the values that it places. */
    private final int[] list;

    private final Dice dice;
    private final long origin;
    /** The list's values, less the origin. */
    private final SortedValues values;

    private int width = FIRST_WIDTH;
    /** Nodes given and not yet spent. A pass cannot pause, so it may run into debt. */
    private long credit;

    private BeamSearch(Board board, int[] list, Dice dice) {
        this.board = board;
        this.list = list;
        this.dice = dice;
        long[] listed =
                Arrays.stream(list).mapToLong(index -> board.values()[index]).toArray();
        this.origin = listed[listed.length / 2];
        this.values = new SortedValues(
                Arrays.stream(listed).map(value -> value - origin).toArray());
        this.credit = -FillingPlan.nodes(board);
    }

    /** Empty if there are too many blanks, if values repeat, or if no list of one value for each blank is found. */
    static Optional<BeamSearch> of(Board board, Dice dice) {
        boolean suits = board.blanks() <= Math.min(MOST_BLANKS, board.values().length)
                && board.poolSize() == board.values().length;
        return suits ? closestList(board).map(list -> new BeamSearch(board, list, dice)) : Optional.empty();
    }

    /** The indexes of the smallest values, raised a step at a time, the largest first, until they have the blanks' sum. */
    private static Optional<int[]> closestList(Board board) {
        long[] values = board.values();
        int[] list = IntStream.range(0, board.blanks()).toArray();
        long lacking =
                board.sumOfBlanks() - Arrays.stream(values, 0, list.length).sum();
        long before;
        do {
            before = lacking;
            int bound = values.length;
            for (int k = list.length - 1; k >= 0; k--) {
                int next = list[k] + 1;
                if (next < bound && values[next] - values[list[k]] <= lacking) {
                    lacking -= values[next] - values[list[k]];
                    list[k] = next;
                }
                bound = list[k];
            }
        } while (lacking < before);
        return lacking == 0 ? Optional.of(list) : Optional.empty();
    }

    /** Goes on for about this many nodes on average, or until {@code wantsMore} has had enough solutions. */
    void advance(long nodes, Budget budget, Predicate<int[]> wantsMore) {
        credit += nodes;
        while (credit > 0 && !budget.isSpent()) {
            long start = budget.spent();
            List<int[]> solutions = pass(budget);
            credit -= budget.spent() - start;
            width = solutions.isEmpty() ? Math.min(MOST_WIDTH, GROWTH * width) : width;
            if (!solutions.stream().filter(board::isSolvedBy).allMatch(wantsMore)) {
                return;
            }
        }
    }

    private List<int[]> pass(Budget budget) {
        budget.spend(FillingPlan.nodes(board));
        FillingPlan plan = new FillingPlan(board, origin, dice);
        List<BeamState> states = List.of(BeamState.empty(plan.estimates(), values.all()));
        for (int open = board.blanks(); open > 0 && !states.isEmpty(); ) {
            if (!budget.spend((long) states.size() * (open + PLACES_PER_NODE) / PLACES_PER_NODE)) {
                return List.of();
            }
            BeamStep step = new BeamStep(plan, open, values);
            states = step.successors(states, widthAt(open));
            open = step.left();
        }
        return states.stream().map(state -> solution(state, plan)).toList();
    }

    private int widthAt(int open) {
        return (int) Math.max(LEAST_WIDTH, width * StrictMath.pow(Math.min(1, (double) ENDING / open), NARROWING));
    }

    private int[] solution(BeamState full, FillingPlan plan) {
        int[] indexes = new int[board.blanks()];
        int place = 0;
        for (Placed placed = full.placed(); placed != null; placed = placed.earlier()) {
            indexes[plan.blankAt(place++)] = list[placed.index()];
        }
        return indexes;
    }
}
