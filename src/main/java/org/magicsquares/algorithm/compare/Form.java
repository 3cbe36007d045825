package org.magicsquares.algorithm.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.NumberList;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Symmetry;

/** One way to write a method's square: filled from {@code first} by {@code increment}, and then turned or reflected. */
record Form(Symmetry symmetry, BigFraction first, BigFraction increment) {
    /** As the method writes it. */
    static final Form OWN = new Form(Symmetry.IDENTITY, BigFraction.ONE, BigFraction.ONE);

    enum Counting {
        UP(1),
        DOWN(-1);

        private final int sign;

        Counting(int sign) {
            this.sign = sign;
        }
    }

    /** The first form in which the square is exactly the grid. The grid must have no blanks. */
    static Optional<Form> ofCopy(Square square, Grid grid, Counting counting) {
        if (counting == Counting.UP && OWN.gives(square, grid)) {
            return Optional.of(OWN); // By far the commonest, and it needs no fractions.
        }
        for (Symmetry symmetry : Symmetry.values()) {
            Form form = fromTwoCells(square, symmetry, grid);
            if (form.increment.signum() == counting.sign && form.gives(square, grid)) {
                return Optional.of(form);
            }
        }
        return Optional.empty();
    }

    /** Two cells fix the progression. */
    private static Form fromTwoCells(Square square, Symmetry symmetry, Grid grid) {
        int n = grid.order();
        BigFraction corner = grid.number(symmetry.move(0, n));
        if (n == 1) {
            return new Form(symmetry, corner, BigFraction.ONE);
        }
        long ownCorner = square.at(0, 0);
        BigFraction increment =
                Exact.minus(grid.number(symmetry.move(1, n)), corner).divide(square.at(0, 1) - ownCorner);
        return new Form(symmetry, Exact.minus(corner, increment.multiply(ownCorner - 1)), increment);
    }

    private boolean gives(Square square, Grid grid) {
        int n = grid.order();
        boolean natural = first.equals(BigFraction.ONE) && increment.equals(BigFraction.ONE);
        for (int row = 0; row < n; row++) {
            long[] numbers = square.row(row);
            for (int column = 0; column < n; column++) {
                int moved = symmetry.move(row * n + column, n);
                NumberList found = grid.rows().get(moved / n);
                boolean agrees = natural
                        ? found.isLong(moved % n) && found.longAt(moved % n) == numbers[column]
                        : term(numbers[column]).equals(found.get(moved % n));
                if (!agrees) {
                    return false;
                }
            }
        }
        return true;
    }

    /** What this form writes for one of the method's numbers. */
    BigFraction term(long number) {
        return Exact.plus(first, increment.multiply(number - 1));
    }

    /** How it differs from the method's own form, in words. */
    List<String> differences(Notation notation) {
        List<String> differences = new ArrayList<>();
        if (symmetry != Symmetry.IDENTITY) {
            differences.add(symmetryInWords());
        }
        if (!increment.equals(BigFraction.ONE)) {
            differences.add(notation.format("counted from %s in steps of %s", first, increment));
        } else if (!first.equals(BigFraction.ONE)) {
            differences.add(notation.format("counted from %s", first));
        }
        return differences;
    }

    String symmetryInWords() {
        return switch (symmetry) {
            case IDENTITY -> "its own way up";
            case ROTATE_90 -> "turned a quarter clockwise";
            case ROTATE_180 -> "turned upside down";
            case ROTATE_270 -> "turned a quarter anticlockwise";
            case FLIP_LEFT_RIGHT -> "mirrored left to right";
            case FLIP_UP_DOWN -> "mirrored top to bottom";
            case TRANSPOSE -> "transposed, with its rows and columns exchanged";
            case ANTITRANSPOSE -> "mirrored in the diagonal from the top right";
        };
    }
}
