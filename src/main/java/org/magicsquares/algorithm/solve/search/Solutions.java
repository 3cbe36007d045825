package org.magicsquares.algorithm.solve.search;

import com.google.common.collect.Comparators;
import com.google.common.math.IntMath;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Symmetry;

/**
 * The different solutions found so far, up to a limit. When the goal is to count them, it keeps just one as an example,
 * and a complete search gives the count.
 */
public final class Solutions {
    private static final Comparator<Iterable<BigFraction>> ROW_BY_ROW =
            Comparators.lexicographical(Comparator.<BigFraction>naturalOrder());
    private final int limit;
    private final boolean upToSymmetry;
    private final boolean counting;
    private final Map<Grid, Grid> found = new LinkedHashMap<>();
    private boolean more;
    private int counted;

    /** @param upToSymmetry whether a rotation or reflection of a known solution counts as known */
    public Solutions(int limit, boolean upToSymmetry) {
        this(limit, upToSymmetry, false);
    }

    private Solutions(int limit, boolean upToSymmetry, boolean counting) {
        this.limit = limit;
        this.upToSymmetry = upToSymmetry;
        this.counting = counting;
    }

    public static Solutions toCount(boolean upToSymmetry) {
        return new Solutions(1, upToSymmetry, true);
    }

    /** For a search that can only give examples. */
    public Solutions emptyLikeThis() {
        return new Solutions(limit, upToSymmetry);
    }

    /** For a complete search in other terms. */
    public Solutions emptyWithTheSameGoal() {
        return new Solutions(limit, upToSymmetry, counting);
    }

    /** Takes over what such a search found. */
    public void addAll(Solutions others, UnaryOperator<Grid> translation) {
        others.list().forEach(solution -> add(translation.apply(solution)));
        more |= others.more;
        counted += others.counted;
    }

    /** Keeps a solution unless it is known or past the limit, and says whether more are wanted. */
    public boolean add(Grid solution) {
        if (isFull()) {
            more |= !found.containsKey(key(solution));
        } else {
            found.putIfAbsent(key(solution), solution);
        }
        return !isFull();
    }

    /** Counts solutions that a complete search has seen for the first time. */
    public void addToCount(int seen) {
        counted = IntMath.saturatedAdd(counted, seen);
    }

    /** Counts one that a complete search has seen. Up to symmetry, only the least of its turns that fit the clues counts. */
    public void addToCount(Grid solution, Grid clues) {
        add(solution);
        boolean hasLesserTurn = upToSymmetry
                && Stream.of(Symmetry.values())
                        .map(turn -> turn.applyTo(solution))
                        .anyMatch(turned ->
                                fits(turned, clues) && ROW_BY_ROW.compare(turned.clues(), solution.clues()) < 0);
        counted += hasLesserTurn ? 0 : 1;
    }

    private static boolean fits(Grid square, Grid clues) {
        return IntStream.range(0, clues.size())
                .allMatch(cell -> clues.isBlank(cell) || clues.number(cell).equals(square.at(cell)));
    }

    /** How many are known. */
    public int count() {
        return Math.max(counted, found.size());
    }

    public boolean isCounting() {
        return counting;
    }

    /** Whether a solution has been seen that the limit left out. */
    public boolean hasMore() {
        return more;
    }

    boolean isUpToSymmetry() {
        return upToSymmetry;
    }

    public int limit() {
        return limit;
    }

    /** Whether no more examples are wanted. */
    public boolean isFull() {
        return found.size() >= limit;
    }

    /** Whether a complete search has anything to add. */
    public boolean wantsCompleteSearch() {
        return counting || !isFull();
    }

    public List<Grid> list() {
        return List.copyOf(found.values());
    }

    private Grid key(Grid solution) {
        return upToSymmetry ? Symmetry.smallest(solution) : solution;
    }
}
