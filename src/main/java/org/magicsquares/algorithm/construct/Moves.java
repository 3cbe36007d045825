package org.magicsquares.algorithm.construct;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.math.LongMath;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Words;

/** A uniform-step walk: where 1 goes, the move to each next number, and the move when that cell is taken. */
public record Moves(Position start, Position step, Position breakMove) {

    public static Moves siamese(int order) {
        return new Moves(new Position(0, order / 2), new Position(-1, 1), new Position(1, 0));
    }

    /**
     * Why the walk gives no magic square, if it does not. The first two conditions are Lehmer's; the last two
     * decide the diagonals, which his leave out.
     */
    public Optional<String> fault(int n) {
        checkArgument(n >= 1, "The order must be positive, not %s", n);
        long a = step.row();
        long b = step.column();
        long c = breakMove.row() - a;
        long d = breakMove.column() - b;
        long half = (n - 1) / 2;
        if (gcd((a % n) * (d % n) - (b % n) * (c % n), n) != 1) {
            return Optional.of("the walk comes back to a filled cell before the grid is full");
        }
        List<String> failing = new ArrayList<>();
        if (gcd(a, n) != 1 || gcd(c, n) != 1) {
            failing.add("the rows");
        }
        if (gcd(b, n) != 1 || gcd(d, n) != 1) {
            failing.add("the columns");
        }
        if (!diagonalIsMagic(a - b, c - d, (a - b + c - d) * half + start.row() - start.column(), n)) {
            failing.add("the diagonal from the top left");
        }
        if (!diagonalIsMagic(a + b, c + d, (a + b + c + d) * half + start.row() + start.column() + 1, n)) {
            failing.add("the antidiagonal, from the top right,");
        }
        return failing.isEmpty()
                ? Optional.empty()
                : Optional.of(Words.format(
                        "the walk fills the grid, but %s would not add to %d",
                        Words.join(failing, "and"), Square.magicConstant(n)));
    }

    /** A walk is symmetric about its middle number, which stands (n − 1) / 2 break moves from the start. */
    boolean isAssociative(int n) {
        long half = n / 2;
        return Math.floorMod(start.row() + half * breakMove.row(), n) == half
                && Math.floorMod(start.column() + half * breakMove.column(), n) == half;
    }

    /** Whether, with the numbers less 1 written in base n, every broken diagonal holds each digit once in each place. */
    boolean isPandiagonal(int n) {
        long a = step.row();
        long b = step.column();
        long c = breakMove.row() - a;
        long d = breakMove.column() - b;
        return LongStream.of(a - b, a + b, c - d, c + d).allMatch(slope -> gcd(slope, n) == 1);
    }

    private static boolean diagonalIsMagic(long stepSlope, long breakSlope, long offset, int n) {
        return offset % gcd(stepSlope, n) == 0 && offset % gcd(breakSlope, n) == 0;
    }

    private static long gcd(long value, int n) {
        return LongMath.gcd(Math.abs(value), n);
    }
}
