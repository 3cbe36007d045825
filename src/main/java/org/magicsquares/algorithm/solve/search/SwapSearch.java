package org.magicsquares.algorithm.solve.search;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Dice;

/**
 * A local search for large, loose boards whose groups are just the lines. Every blank always holds a value, and stages
 * each keep what the last achieved: the diagonals, whose cells then stay put; the rows, by any exchanges; the columns,
 * by exchanges within rows. It finds solutions, and never proves anything.
 */
final class SwapSearch {

    private enum Stage {
        DIAGONALS,
        ROWS,
        COLUMNS
    }

    /** A trade tries every subset of this many exchanges. */
    private static final int EXCHANGES = 9;

    private static final int SUBSETS_PER_NODE = 128;
    private static final int PATIENCE_PER_LINE = 100;

    private final Board board;
    private final int n;
    private final Dice dice;
    /** The value's index in each blank, and then the spare ones. */
    private final int[] held;

    private final int[] spares;
    private final int[][] groupsOf;
    /** The blank at each row and column, or -1 for a clue or a cell of a diagonal. */
    private final int[][] movable;

    private final long[] excess;
    private Stage stage = Stage.DIAGONALS;
    private int patience;

    // The exchanges on offer in one trade.
    private final int[] ours = new int[EXCHANGES];
    private final int[] theirs = new int[EXCHANGES];
    private final long[] gains = new long[EXCHANGES];
    private int offered;

    SwapSearch(Board board, int order, Dice dice) {
        this.board = board;
        this.n = order;
        this.dice = dice;
        this.held = IntStream.range(0, board.values().length)
                .flatMap(index -> IntStream.range(0, board.copies()[index]).map(copy -> index))
                .toArray();
        this.spares = IntStream.range(board.blanks(), held.length).toArray();
        this.groupsOf = Arrays.copyOf(board.groupsOfBlanks(), held.length);
        Arrays.fill(groupsOf, board.blanks(), held.length, new int[0]);
        this.excess = new long[board.groups().length];
        this.movable = new int[n][n];
        Arrays.stream(movable).forEach(row -> Arrays.fill(row, -1));
        for (int blank = 0; blank < board.blanks(); blank++) {
            int[] lines = groupsOf[blank];
            if (lines.length == 2) {
                movable[Math.min(lines[0], lines[1])][Math.max(lines[0], lines[1]) - n] = blank;
            }
        }
    }

    /** Goes on for about this many nodes, or until {@code wantsMore} has had enough solutions. */
    void advance(long nodes, Budget budget, Predicate<int[]> wantsMore) {
        long end = budget.spent() + nodes;
        while (budget.spent() < end && budget.spend(1 + ((1 << offered) + spares.length * 2) / SUBSETS_PER_NODE)) {
            if (patience-- <= 0) {
                budget.spend(held.length / 8);
                startAfresh();
            }
            int line = wrongLine();
            if (line >= 0) {
                trade(line);
            } else if (stage != Stage.COLUMNS) {
                enter(Stage.values()[stage.ordinal() + 1]);
            } else {
                patience = 0;
                if (!wantsMore.test(Arrays.copyOf(held, board.blanks()))) {
                    return;
                }
            }
        }
    }

    private void startAfresh() {
        dice.shuffle(held);
        if (board.guide().length > 0) {
            followGuide();
        }
        Arrays.setAll(
                excess,
                group -> Arrays.stream(board.groups()[group])
                                .mapToLong(this::value)
                                .sum()
                        - board.targets()[group]);
        enter(Stage.DIAGONALS);
    }

    /** Gives each blank, in a random order, the nearest value to its guide that is still to be had. */
    private void followGuide() {
        TreeMap<Long, Integer> left = new TreeMap<>();
        Arrays.stream(held).forEach(index -> left.put(board.values()[index], index));
        for (int blank : dice.shuffle(IntStream.range(0, board.blanks()).toArray())) {
            long wanted = board.guide()[blank];
            long nearest = Stream.of(left.floorKey(wanted), left.ceilingKey(wanted))
                    .filter(Objects::nonNull)
                    .min(Comparator.comparingLong(value -> Math.abs(value - wanted)))
                    .orElseThrow();
            held[blank] = requireNonNull(left.remove(nearest));
        }
        Iterator<Integer> rest = left.values().iterator();
        Arrays.stream(spares).forEach(spare -> held[spare] = rest.next());
    }

    private void enter(Stage next) {
        stage = next;
        patience = PATIENCE_PER_LINE * n * (next == Stage.COLUMNS ? n / 4 : 1);
    }

    /** One of this stage's lines that is wrong, or -1. */
    private int wrongLine() {
        int first = stage == Stage.ROWS ? 0 : stage == Stage.COLUMNS ? n : 2 * n;
        int count = stage == Stage.DIAGONALS ? 2 : n;
        for (int k = 0, at = dice.below(count); k < count; k++, at = at + 1 == count ? 0 : at + 1) {
            if (excess[first + at] != 0) {
                return first + at;
            }
        }
        return -1;
    }

    /** Exchanges cells with another line. A trade that puts this line right is taken even if it spoils the other. */
    private void trade(int line) {
        int partner = dice.below(2) == 0 ? wrongLine() : line / n * n + dice.below(n);
        boolean withSpares = stage != Stage.COLUMNS && spares.length > 0 && dice.below(2) == 0;
        offered = 0;
        if (stage == Stage.COLUMNS) {
            for (int k = 0, row = dice.below(n); k < n && partner != line; k++, row = row + 1 == n ? 0 : row + 1) {
                offer(movable[row][line - n], movable[row][partner - n]);
            }
        } else if (stage == Stage.DIAGONALS || withSpares || partner != line) {
            int[] own = stage == Stage.ROWS ? movable[line] : board.groups()[line];
            int[] mine = shuffledBlanks(own);
            int[] yours = withSpares ? spares : shuffledBlanks(movable[stage == Stage.ROWS ? partner : dice.below(n)]);
            for (int k = 0; k < Math.min(EXCHANGES, Math.min(mine.length, yours.length)); k++) {
                offer(mine[k], withSpares ? nearestSpare(value(mine[k]) - excess[line], k) : yours[k]);
            }
        }
        long partnerExcess = stage == Stage.DIAGONALS || withSpares ? -excess[line] : excess[partner];
        for (int subset = bestSubset(excess[line], partnerExcess); subset != 0; subset &= subset - 1) {
            int k = Integer.numberOfTrailingZeros(subset);
            Arrays.stream(groupsOf[ours[k]]).forEach(group -> excess[group] += gains[k]);
            Arrays.stream(groupsOf[theirs[k]]).forEach(group -> excess[group] -= gains[k]);
            Dice.swap(held, ours[k], theirs[k]);
        }
    }

    private int[] shuffledBlanks(int[] cells) {
        return dice.shuffle(Arrays.stream(cells).filter(blank -> blank >= 0).toArray());
    }

    /** Moves the spare that is nearest a value to this place in the list, past those already on offer. */
    private int nearestSpare(long wanted, int place) {
        int nearest = place;
        for (int k = place; k < spares.length; k++) {
            if (Math.abs(value(spares[k]) - wanted) < Math.abs(value(spares[nearest]) - wanted)) {
                nearest = k;
            }
        }
        Dice.swap(spares, place, nearest);
        return spares[place];
    }

    private void offer(int own, int other) {
        if (own >= 0 && other >= 0 && offered < EXCHANGES) {
            ours[offered] = own;
            theirs[offered] = other;
            gains[offered++] = value(other) - value(own);
        }
    }

    /** The exchanges that put either line right or, failing that, most lessen their squared errors. Gray code order. */
    private int bestSubset(long own, long other) {
        int best = 0;
        long bestGap = Math.abs(own - other);
        long gain = 0;
        for (int count = 1; count < 1 << offered; count++) {
            int k = Integer.numberOfTrailingZeros(count);
            int subset = count ^ count >> 1;
            gain += (subset >> k & 1) == 0 ? -gains[k] : gains[k];
            if (own + gain == 0 || other != 0 && other == gain) {
                return subset;
            }
            long gap = Math.abs(own - other + 2 * gain);
            if (gap < bestGap) {
                best = subset;
                bestGap = gap;
            }
        }
        // A line that is right stays right, unless the error is far too large to pass on whole.
        return other == 0 && Math.abs(own) < board.blanks() ? 0 : best;
    }

    private long value(int place) {
        return board.values()[held[place]];
    }
}
