package org.magicsquares.algorithm.solve.deduce;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Line;

/**
 * A puzzle with a list of different numbers, to order 8, in machine integers. It follows the rules of a medium puzzle
 * quickly and with no sentences, so that many values can be tried. Both the grading of puzzles and the working use it.
 */
public final class Scratchpad {
    static final int LARGEST_ORDER = 8;
    /** Nobody would try the values of a blank that has more than this. */
    private static final int MOST_CHOICES = 4;

    private static final int NONE = -1;

    /** Each line's cells, as bits. */
    private final long[] lines;
    /** The numbers that were unused at first, ascending. A set of them has a bit for each index. */
    private final long[] numbers;
    /** What each line lacks of the total. */
    private final long[] needs;

    private long blanks;
    private long unused;

    /**
     * @param cells the clues, and anything in a blank
     * @param blanks bit k is set if the k-th cell is blank
     * @param numbers those for the blanks: different, and ascending
     */
    public Scratchpad(int order, long[] cells, long blanks, long[] numbers, long total) {
        this.lines = new long[2 * order + 2];
        this.needs = new long[lines.length];
        this.numbers = numbers;
        this.blanks = blanks;
        this.unused = numbers.length == Long.SIZE ? -1L : bit(numbers.length) - 1;
        List<Line> all = Line.all(order);
        for (int line = 0; line < lines.length; line++) {
            needs[line] = total;
            for (int cell : all.get(line).cells(order)) {
                lines[line] |= bit(cell);
                needs[line] -= (blanks & bit(cell)) == 0 ? cells[cell] : 0;
            }
        }
    }

    private Scratchpad(Scratchpad other) {
        this.lines = other.lines;
        this.numbers = other.numbers;
        this.needs = other.needs.clone();
        this.blanks = other.blanks;
        this.unused = other.unused;
    }

    /** Fills in all that needs no trial, and says whether that is everything. */
    public boolean fillWithoutTrials() {
        follow(Integer.MAX_VALUE);
        return blanks == 0;
    }

    /** The same, with trials that each fail after at most so many more cells. */
    public boolean fillWithTrials(int longest) {
        while (!fillWithoutTrials()) {
            Optional<Trials> trials = easiestTrials(longest);
            if (trials.isEmpty()) {
                return false;
            }
            write(trials.get().cell(), trials.get().survivor());
        }
        return true;
    }

    /** The shortest way to rule out all the choices but one for some blank. No rule must apply as the grid stands. */
    Optional<Trials> easiestTrials(int longest) {
        long[] fits = fits();
        Trials easiest = null;
        for (long left = blanks; left != 0; left &= left - 1) {
            int cell = Long.numberOfTrailingZeros(left);
            int most = easiest == null ? longest : easiest.longest();
            Trials trials = Long.bitCount(fits[cell]) <= MOST_CHOICES ? tryEach(cell, fits[cell], most) : null;
            if (trials != null && (easiest == null || Trials.EASIEST_FIRST.compare(trials, easiest) < 0)) {
                easiest = trials;
            }
        }
        return Optional.ofNullable(easiest);
    }

    /** Null if more than one choice survives. */
    private @Nullable Trials tryEach(int cell, long choices, int longest) {
        List<Trials.Trial> failures = new ArrayList<>();
        List<Long> survivors = new ArrayList<>();
        for (long left = choices; left != 0 && survivors.size() < 2; left &= left - 1) {
            long value = numbers[Long.numberOfTrailingZeros(left)];
            Scratchpad copy = new Scratchpad(this);
            copy.write(cell, value);
            List<Move> moves = copy.follow(longest);
            if (!moves.isEmpty() && moves.get(moves.size() - 1).isDeadEnd()) {
                failures.add(new Trials.Trial(value, moves));
            } else {
                survivors.add(value);
            }
        }
        if (survivors.isEmpty()) {
            // The puzzle has no solution. The last choice is written, and the ordinary rules show that it fails too.
            survivors.add(failures.remove(failures.size() - 1).value());
        }
        return survivors.size() == 1 ? new Trials(cell, failures, survivors.get(0)) : null;
    }

    /** Writes at most so many cells, and stops at a dead end, which is then the last move. */
    private List<Move> follow(int most) {
        List<Move> moves = new ArrayList<>();
        for (Move move = next(); move != null; move = next()) {
            if (move.isDeadEnd()) {
                moves.add(move);
                break;
            }
            if (moves.size() == most) {
                break;
            }
            moves.add(move);
            write(move.cell(), move.value());
        }
        return moves;
    }

    /** A dead end in some line, or else a line's last blank, or else what the lines with two blanks show. */
    private @Nullable Move next() {
        Move lastBlank = null;
        for (int line = 0; line < lines.length; line++) {
            long open = lines[line] & blanks;
            if (open == 0 && needs[line] != 0) {
                return new Move(Move.Kind.WRONG_TOTAL, List.of(lack(line)), NONE, NONE);
            }
            if (Long.bitCount(open) == 1) {
                int cell = Long.numberOfTrailingZeros(open);
                if (!isUnused(needs[line])) {
                    return new Move(Move.Kind.NOT_AVAILABLE, List.of(lack(line)), cell, needs[line]);
                }
                if (lastBlank == null) {
                    lastBlank = new Move(Move.Kind.LAST_BLANK, List.of(lack(line)), cell, needs[line]);
                }
            }
        }
        return lastBlank != null ? lastBlank : byFits();
    }

    private @Nullable Move byFits() {
        long[] fits = fits();
        Move onlyFit = null;
        for (long left = blanks; left != 0; left &= left - 1) {
            int cell = Long.numberOfTrailingZeros(left);
            if (fits[cell] == 0) {
                return new Move(Move.Kind.NO_FIT, linesOfTwoBlanks(cell), cell, NONE);
            }
            if (onlyFit == null && Long.bitCount(fits[cell]) == 1) {
                onlyFit = new Move(
                        Move.Kind.ONLY_FIT,
                        linesOfTwoBlanks(cell),
                        cell,
                        numbers[Long.numberOfTrailingZeros(fits[cell])]);
            }
        }
        return onlyFit;
    }

    private List<Move.Lack> linesOfTwoBlanks(int cell) {
        List<Move.Lack> through = new ArrayList<>();
        for (int line = 0; line < lines.length; line++) {
            if ((lines[line] & bit(cell)) != 0 && Long.bitCount(lines[line] & blanks) == 2) {
                through.add(lack(line));
            }
        }
        return through;
    }

    private Move.Lack lack(int line) {
        return new Move.Lack(line, needs[line]);
    }

    /** By cell, the numbers that suit its lines of two blanks. A cell on no such line has every bit. */
    private long[] fits() {
        long[] fits = new long[Long.SIZE - Long.numberOfLeadingZeros(blanks)];
        Arrays.fill(fits, -1L);
        for (int line = 0; line < lines.length; line++) {
            long open = lines[line] & blanks;
            if (Long.bitCount(open) == 2) {
                long paired = pairedTo(needs[line]);
                fits[Long.numberOfTrailingZeros(open)] &= paired;
                fits[Long.numberOfTrailingZeros(open & open - 1)] &= paired;
            }
        }
        return fits;
    }

    /** The unused numbers that make this sum with another unused one. */
    private long pairedTo(long sum) {
        long paired = 0;
        int low = 0;
        int high = numbers.length - 1;
        while (low < high) {
            long pair = bit(low) | bit(high);
            long found = numbers[low] + numbers[high];
            if (found == sum && (unused & pair) == pair) {
                paired |= pair;
            }
            if (found < sum) {
                low++;
            } else {
                high--;
            }
        }
        return paired;
    }

    private boolean isUnused(long value) {
        int index = Arrays.binarySearch(numbers, value);
        return index >= 0 && (unused & bit(index)) != 0;
    }

    private void write(int cell, long value) {
        blanks &= ~bit(cell);
        unused &= ~bit(Arrays.binarySearch(numbers, value));
        for (int line = 0; line < lines.length; line++) {
            if ((lines[line] & bit(cell)) != 0) {
                needs[line] -= value;
            }
        }
    }

    private static long bit(int index) {
        return 1L << index;
    }
}
