package org.magicsquares.algorithm.verify;

import com.google.common.collect.Lists;
import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Meter;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.NumberList;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.algorithm.square.Symmetry;

/** Counts the magic squares among many grids, and how many of them differ. It keeps a short key for each that does. */
public final class Tally {
    private static final int SMALL_BITS = 48;

    /** What takes each corner, row by row, to the top left: first keeping rows as rows, and then making them columns. */
    private static final Symmetry[] FROM_CORNER = {
        Symmetry.IDENTITY,
        Symmetry.FLIP_LEFT_RIGHT,
        Symmetry.FLIP_UP_DOWN,
        Symmetry.ROTATE_180,
        Symmetry.TRANSPOSE,
        Symmetry.ROTATE_270,
        Symmetry.ROTATE_90,
        Symmetry.ANTITRANSPOSE
    };

    /** For the key of a standard form, each symmetry that took some square to it. */
    private final Map<Object, Set<Symmetry>> turns = new HashMap<>();

    private int magic;

    /** Counts a grid if it is magic, and says whether it is. One with blanks is refused. */
    public boolean add(Grid grid) {
        return add(grid, false);
    }

    private boolean add(Grid grid, boolean isKnownMagic) {
        int n = grid.order();
        NumberList cells = grid.flat();
        // Short decimals and fractions are counted as integers, and their denominator joins the key.
        long[] scaled = cells.isAllLong() ? null : cells.overOneDenominator();
        cells = scaled == null ? cells : new NumberList(scaled, n * n);
        boolean small = isSmall(cells);
        boolean mayBeMagic = isKnownMagic || (small ? hasEqualSums(cells.longs(), n) : isMagic(grid));
        if (!mayBeMagic) {
            return false;
        }
        Symmetry turn = toStandardForm(cells, n);
        String key = new PackedGrid(cells, n, turn).key();
        if (small && !allDiffer(cells.longs(), n * n)) {
            return false;
        }
        count(scaled == null ? key : List.of(key, scaled[n * n]), turn);
        return true;
    }

    /** As {@link #add(Grid)}, under either operation. */
    public boolean add(Grid grid, Operation operation, Meter meter) {
        if (operation == Operation.SUM) {
            return add(grid);
        }
        boolean isMagic = Boolean.TRUE.equals(
                Verifier.verify(grid, operation, Notation.PLAIN, meter).magic());
        return isMagic && add(grid, true);
    }

    /** Counts a grid of expressions if it is magic, and says whether it is. */
    public boolean add(AlgebraVerdict verdict) {
        if (!verdict.magic()) {
            return false;
        }
        List<String> cells = Lists.transform(verdict.cells(), cell -> cell.text(Notation.FRACTIONS));
        List<String> sorted = cells.stream().sorted().toList();
        // The cells all differ, so their ranks make a grid of numbers that turns as they do.
        long[] ranks = cells.stream()
                .mapToLong(cell -> Collections.binarySearch(sorted, cell))
                .toArray();
        NumberList ranked = new NumberList(ranks, ranks.length);
        Symmetry turn = toStandardForm(ranked, verdict.order());
        HashCode expressions = Hashing.sha256().hashUnencodedChars(String.join(" ", sorted));
        count(List.of(new PackedGrid(ranked, verdict.order(), turn).key(), expressions), turn);
        return true;
    }

    /** Counts all that another tally has counted. */
    public void addAll(Tally other) {
        magic += other.magic;
        other.turns.forEach(
                (standardForm, seen) -> turns.computeIfAbsent(standardForm, each -> EnumSet.noneOf(Symmetry.class))
                        .addAll(seen));
    }

    private void count(Object standardForm, Symmetry turn) {
        magic++;
        turns.computeIfAbsent(standardForm, each -> EnumSet.noneOf(Symmetry.class))
                .add(turn);
    }

    public int magic() {
        return magic;
    }

    public int different() {
        return turns.values().stream().mapToInt(Set::size).sum();
    }

    public int differentUpToSymmetry() {
        return turns.size();
    }

    /** The tuned twin of {@link Symmetry#toSmallest}. With no number twice, a corner and its two neighbours decide. */
    private static Symmetry toStandardForm(NumberList cells, int n) {
        int last = n * n - 1;
        int top = cells.compare(0, n - 1) <= 0 ? 0 : n - 1;
        int bottom = cells.compare(last - n + 1, last) <= 0 ? last - n + 1 : last;
        int corner = cells.compare(top, bottom) <= 0 ? top : bottom;
        boolean right = corner == n - 1 || corner == last;
        boolean low = corner >= n;
        boolean swapped = n > 1 && cells.compare(corner + (right ? -1 : 1), corner + (low ? -n : n)) > 0;
        return FROM_CORNER[(swapped ? 4 : 0) + (low ? 2 : 0) + (right ? 1 : 0)];
    }

    /** Whether they are integers that no sum of can overflow. */
    private static boolean isSmall(NumberList cells) {
        long bits = 0;
        for (long cell : cells.longs()) {
            bits |= cell ^ cell >> Long.SIZE - 1;
        }
        return cells.isAllLong() && bits >>> SMALL_BITS == 0;
    }

    /** With {@link #allDiffer}, the tuned twin of {@link #isMagic} for small integers. */
    private static boolean hasEqualSums(long[] cells, int n) {
        long total = 0;
        long antidiagonal = 0;
        for (int k = 0; k < n; k++) {
            total += cells[k * n + k];
            antidiagonal += cells[k * n + n - 1 - k];
        }
        long differences = antidiagonal - total;

        for (int line = 0; line < n; line++) {
            long row = 0;
            long column = 0;
            for (int k = 0; k < n; k++) {
                row += cells[line * n + k];
                column += cells[k * n + line];
            }
            differences |= row - total | column - total;
        }
        return differences == 0;
    }

    /** It may sort them where they are, since a copy of a large grid is dear. */
    private static boolean allDiffer(long[] cells, int count) {
        long remainders = 0;
        for (int k = 0; k < count; k++) {
            remainders |= 1L << cells[k];
        }
        // Numbers that differ modulo 64 differ, which spares most small squares the sort.
        if (Long.bitCount(remainders) == count) {
            return true;
        }
        Arrays.sort(cells, 0, count);
        return IntStream.range(1, count).noneMatch(k -> cells[k] == cells[k - 1]);
    }

    private static boolean isMagic(Grid grid) {
        ScaledGrid scaled = new ScaledGrid(grid);
        List<BigFraction> totals = scaled.lineSums();
        return Set.copyOf(totals).size() == 1 && NumberCensus.of(scaled, totals).repeatedCount() == 0;
    }
}
