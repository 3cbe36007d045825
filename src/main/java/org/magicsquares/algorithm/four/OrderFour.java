package org.magicsquares.algorithm.four;

import com.google.common.base.Suppliers;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.MagicSquares;
import org.magicsquares.algorithm.SolveOptions;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.NumberList;
import org.magicsquares.algorithm.square.Symmetry;
import org.magicsquares.algorithm.verify.Verdict;

/**
 * Finds a square of order 4 among the 880. Evenly spaced numbers stand for 1 to 16, from the least up. The solver finds the
 * 880 when they are first needed, and they are then kept.
 */
public final class OrderFour {
    /**
     * @param frenicleIndex the square's rank, from 1, when the 880 standard forms are sorted cell by cell
     * @param dudeneyGroup from 1 to 12: see {@link DudeneyGroups}
     */
    public record Entry(int frenicleIndex, int dudeneyGroup) {}

    private static final int CELLS = 16;
    private static final int BITS_PER_CELL = 4;

    /** Each of the 880, in each of its eight orientations. */
    private static final int ORIENTED_SQUARES = 880 * 8;

    private static final Supplier<Map<Long, Entry>> BY_KEY = Suppliers.memoize(OrderFour::catalogue);

    private OrderFour() {}

    /** Null unless the grid is a magic square of order 4 with evenly spaced numbers. */
    public static @Nullable Entry find(Grid grid, Verdict verdict) {
        // Only evenly spaced numbers that are added have a required total.
        boolean isEvenlySpaced = verdict.sums().required() != null;
        boolean isListed = grid.order() == 4 && isEvenlySpaced && Boolean.TRUE.equals(verdict.magic());
        return isListed ? BY_KEY.get().get(key(grid)) : null;
    }

    private static Map<Long, Entry> catalogue() {
        SolveOptions all = SolveOptions.DEFAULT.numbers("normal").limit(ORIENTED_SQUARES);
        List<Grid> standardForms = MagicSquares.solve(Grid.of(4, cell -> null), all).solutions().stream()
                .filter(square -> Symmetry.toSmallest(square.flat(), 4) == Symmetry.IDENTITY)
                .sorted((a, b) -> Arrays.compare(a.flat().longs(), b.flat().longs()))
                .toList();
        Map<Long, Entry> entries = new HashMap<>();
        for (int index = 0; index < standardForms.size(); index++) {
            Grid square = standardForms.get(index);
            Entry entry =
                    new Entry(index + 1, DudeneyGroups.groupOf(square.flat().longs()));
            for (Symmetry turn : Symmetry.values()) {
                entries.put(key(turn.applyTo(square)), entry);
            }
        }
        return entries;
    }

    /** A hexadecimal digit for each cell: how many of the numbers are less than its own. Renumbering does not change it. */
    private static long key(Grid grid) {
        NumberList cells = grid.flat();
        List<Integer> ascending =
                IntStream.range(0, CELLS).boxed().sorted(cells::compare).toList();
        long key = 0;
        for (int rank = 0; rank < CELLS; rank++) {
            key |= (long) rank << (BITS_PER_CELL * ascending.get(rank));
        }
        return key;
    }
}
