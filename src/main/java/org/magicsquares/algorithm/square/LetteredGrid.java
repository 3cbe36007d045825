package org.magicsquares.algorithm.square;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;

/**
 * A grid with whatever is written in its blanks. It also decides when letters and zeros only mark the blanks of a puzzle.
 *
 * @param expressions by cell, the letters and expressions that stand in some of the blanks of {@code numbers}
 */
public record LetteredGrid(Grid numbers, Map<Integer, Linear> expressions) {

    public LetteredGrid {
        checkArgument(
                expressions.isEmpty() || expressions.keySet().stream().allMatch(numbers::isBlank),
                "An expression stands in a blank");
    }

    /** With nothing written in its blanks. */
    public static LetteredGrid of(Grid numbers) {
        return new LetteredGrid(numbers, Map.of());
    }

    /** The grid whose cell at each index, counted row by row, is given by the function; null is a blank. */
    public static LetteredGrid of(int order, IntFunction<@Nullable Linear> cells) {
        Map<Integer, Linear> expressions = new TreeMap<>();
        Grid numbers = Grid.of(order, cell -> {
            Linear value = cells.apply(cell);
            if (value != null && !value.isNumber()) {
                expressions.put(cell, value);
            }
            return value != null && value.isNumber() ? value.constant() : null;
        });
        return new LetteredGrid(numbers, expressions);
    }

    /** Every cell's number or expression, row by row. No cell may be empty. */
    public List<Linear> values() {
        return IntStream.range(0, numbers.size())
                .mapToObj(cell -> requireNonNull(at(cell)))
                .toList();
    }

    public int order() {
        return numbers.order();
    }

    /** A cell's number or expression; null if it has neither. */
    public @Nullable Linear at(int cell) {
        return numbers.isBlank(cell) ? expressions.get(cell) : Linear.of(numbers.number(cell));
    }

    /** The cells that have neither a number nor an expression. */
    public IntStream emptyCells() {
        return numbers.blanks().filter(cell -> !expressions.containsKey(cell));
    }

    public boolean hasLetters() {
        return !expressions.isEmpty();
    }

    /** Whether single letters are algebra. Several that are all alike, or all different, only mark a puzzle's blanks. */
    public boolean lettersLookLikeUnknowns() {
        if (expressions.size() < 2) {
            return hasLetters();
        }
        int different = Set.copyOf(expressions.values()).size();
        return different > 1 && different < expressions.size();
    }

    /** Whether a 0 must mark a blank, if this is a puzzle: it has one, and nothing else to fill in. */
    public boolean hasZerosAndNoBlank() {
        return numbers.isFull() && numbers.clues().contains(BigFraction.ZERO);
    }

    /** Whether its 0s mark blanks, when it need not be a puzzle: it has several and no blank, and does not add up with them. */
    public boolean zerosLookLikeBlanks(Predicate<Grid> addsUp) {
        return hasZerosAndNoBlank()
                && Collections.frequency(numbers.clues(), BigFraction.ZERO) > 1
                && !addsUp.test(numbers);
    }

    /** With a blank for each cell that holds this number. */
    public LetteredGrid withBlanks(BigFraction mark) {
        return new LetteredGrid(numbers.withBlanks(mark), expressions);
    }

    public LetteredGrid withoutLetters() {
        return of(numbers);
    }

    public LetteredGrid turned(Symmetry symmetry) {
        Map<Integer, Linear> moved = new TreeMap<>();
        expressions.forEach((cell, value) -> moved.put(symmetry.move(cell, order()), value));
        return new LetteredGrid(symmetry.applyTo(numbers), moved);
    }
}
