package org.magicsquares.algorithm.transform;

import com.google.common.collect.Maps;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.MessageCode;
import org.magicsquares.algorithm.square.Meter;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Symmetry;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.algorithm.verify.Verifier;

/** A grid as it goes through a {@link Transform}. Blanks stay blank, and so do letters or 0s that only mark blanks. */
public final class Transformer {
    private final boolean hasUnknowns;
    private final Operation operation;
    private final int mostDigits;
    private final Meter meter;
    private LetteredGrid cells;

    /** @param hasUnknowns whether its letters are algebra, which changes with the numbers */
    public Transformer(LetteredGrid cells, boolean hasUnknowns, Operation operation, int mostDigits, Meter meter) {
        this.operation = operation;
        this.cells = cells;
        this.hasUnknowns = hasUnknowns;
        this.mostDigits = mostDigits;
        this.meter = meter;
    }

    public LetteredGrid cells() {
        return cells;
    }

    public Grid grid() {
        return cells.numbers();
    }

    /** If its 0s look like marks for blanks, they stay 0 from here on. */
    public void markBlankZeros() {
        if (cells.zerosLookLikeBlanks(Transformer::addsUp)) {
            Grid puzzle = cells.withBlanks(BigFraction.ZERO).numbers();
            cells = new LetteredGrid(
                    puzzle, Maps.toMap(puzzle.blanks().iterator(), cell -> Linear.of(BigFraction.ZERO)));
        }
    }

    private static boolean addsUp(Grid full) {
        return Verifier.confirms(full, Exact.sum(full.clues().subList(0, full.order())), Set.of());
    }

    public void add(BigFraction amount) {
        if (operation == Operation.PRODUCT) {
            throw new Refusal(
                    Refusal.Kind.INVALID_PARAMETER,
                    "Shifting every cell would spoil a square of products. Multiply the cells instead.");
        }
        replaceAll(cell -> cell.plus(Linear.of(amount)));
    }

    public void multiply(BigFraction factor) {
        replaceAll(cell -> cell.times(factor));
    }

    /** To Frénicle's form. */
    void standardise() {
        requireFull("standard form");
        turn(Symmetry.toSmallest(grid().flat(), cells.order()));
    }

    /** Takes each number from the sum of the least and the greatest or, for products, divides their product by it. */
    void complement() {
        requireFull("complement");
        List<BigFraction> numbers = grid().clues();
        BigFraction ends = operation.resultOf(List.of(Collections.min(numbers), Collections.max(numbers)));
        replaceAll(cell -> Linear.of(operation.replacing(ends, cell.constant(), operation.identity())));
    }

    void turn(Symmetry symmetry) {
        cells = cells.turned(symmetry);
    }

    private void replaceAll(UnaryOperator<Linear> change) {
        Grid old = grid();
        Grid numbers = Grid.of(
                old.order(),
                cell -> old.isBlank(cell)
                        ? null
                        : metered(change.apply(Linear.of(old.number(cell)))).constant());
        Map<Integer, Linear> expressions = hasUnknowns
                ? Map.copyOf(Maps.transformValues(cells.expressions(), value -> metered(change.apply(value))))
                : cells.expressions();
        cells = new LetteredGrid(numbers, expressions);
    }

    /** Reports a new cell's length, which all its numbers share, and refuses one that is too long. */
    private Linear metered(Linear cell) {
        double digits = Stream.concat(Stream.of(cell.constant()), cell.terms().values().stream())
                .mapToDouble(
                        number -> Math.max(Exact.digits(number.getNumerator()), Exact.digits(number.getDenominator())))
                .sum();
        if (digits > mostDigits + 1) {
            throw new Refusal(
                    Refusal.Kind.NUMBERS_TOO_LARGE,
                    "The changes give a cell more than %,d digits, which is the limit. Use shorter numbers.",
                    mostDigits);
        }
        meter.work((long) digits);
        return cell;
    }

    private void requireFull(String wanted) {
        long unknown = grid().blanks().count();
        if (unknown > 0) {
            throw new Refusal(
                            Refusal.Kind.BLANK_CELLS,
                            "The %s rests on all the numbers, and this grid has %s with a blank or a letter.",
                            wanted,
                            Words.count(unknown, "cell"))
                    .suggest(MessageCode.FILL_OR_SOLVE_BLANKS);
        }
    }
}
