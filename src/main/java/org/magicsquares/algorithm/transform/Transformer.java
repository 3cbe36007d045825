package org.magicsquares.algorithm.transform;

import com.google.common.collect.Maps;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Meter;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Symmetry;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.algorithm.verify.Verifier;

/** A grid as it goes through a {@link Transform}. Blanks stay blank, and so do letters or 0s that only mark blanks. */
public final class Transformer {
    private final boolean hasUnknowns;
    private final int mostDigits;
    private final Meter meter;
    private Grid grid;
    private Map<Integer, Linear> lettered;

    /**
     * @param lettered by cell, what is written in some of the grid's blanks
     * @param hasUnknowns whether that is algebra, which changes with the numbers
     */
    public Transformer(Grid grid, Map<Integer, Linear> lettered, boolean hasUnknowns, int mostDigits, Meter meter) {
        this.grid = grid;
        this.lettered = lettered;
        this.hasUnknowns = hasUnknowns;
        this.mostDigits = mostDigits;
        this.meter = meter;
    }

    public Grid grid() {
        return grid;
    }

    public Map<Integer, Linear> lettered() {
        return lettered;
    }

    /** Takes its 0s as marks for blanks, if it has several, and no other blank, and its lines do not agree with them. */
    public void markBlankZeros() {
        Grid full = grid;
        List<BigFraction> numbers = full.clues();
        if (numbers.size() == full.size()
                && Collections.frequency(numbers, BigFraction.ZERO) > 1
                && !Verifier.confirms(full, Exact.sum(numbers.subList(0, full.order())), Set.of())) {
            grid = Grid.of(full.order(), cell -> full.number(cell).signum() == 0 ? null : full.number(cell));
            lettered = Maps.toMap(grid.blanks().iterator(), cell -> Linear.of(BigFraction.ZERO));
        }
    }

    public void add(BigFraction amount) {
        replaceAll(cell -> cell.plus(Linear.of(amount)));
    }

    public void multiply(BigFraction factor) {
        replaceAll(cell -> cell.times(factor));
    }

    /** To Frénicle's form. */
    void standardise() {
        requireFull("standard form");
        turn(Symmetry.toSmallest(grid.flat(), grid.order()));
    }

    /** Takes each number from the sum of the least and the greatest. */
    void complement() {
        requireFull("complement");
        List<BigFraction> numbers = grid.clues();
        replaceAll(Linear.of(Collections.min(numbers).add(Collections.max(numbers)))::minus);
    }

    void turn(Symmetry symmetry) {
        Map<Integer, Linear> moved = new HashMap<>();
        lettered.forEach((cell, value) -> moved.put(symmetry.move(cell, grid.order()), value));
        lettered = moved;
        grid = symmetry.applyTo(grid);
    }

    private void replaceAll(UnaryOperator<Linear> change) {
        Grid old = grid;
        grid = Grid.of(
                old.order(),
                cell -> old.isBlank(cell)
                        ? null
                        : metered(change.apply(Linear.of(old.number(cell)))).constant());
        if (hasUnknowns) {
            lettered = Map.copyOf(Maps.transformValues(lettered, value -> metered(change.apply(value))));
        }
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
        long unknown = grid.blanks().count();
        if (unknown > 0) {
            throw new Refusal(
                    Refusal.Kind.BLANK_CELLS,
                    "The %s rests on all the numbers, and this grid has %s with a blank or a letter.",
                    wanted,
                    Words.count(unknown, "cell"));
        }
    }
}
