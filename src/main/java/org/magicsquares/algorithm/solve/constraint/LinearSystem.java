package org.magicsquares.algorithm.solve.constraint;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import com.google.common.collect.Streams;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Meter;

/**
 * The groups' sums as equations in the blanks and the total, solved exactly by Gauss–Jordan elimination. Each unknown
 * is either free, or a constant plus multiples of the free ones.
 */
public final class LinearSystem {

    /** The key of an expression's constant term. Lower keys stand for the tracked equations. */
    private static final int CONSTANT = -1;

    private final Grid clues;

    private final int total;

    private final Map<Integer, Map<Integer, BigFraction>> solved = new HashMap<>();
    private final Meter meter;
    private Map<Integer, BigFraction> contradiction = Map.of();

    /** @param meter is told what long numbers add to the work. Letters with large multiples can make that seconds */
    public LinearSystem(Grid clues, Meter meter) {
        this.meter = meter;
        this.clues = clues;
        this.total = clues.size();
    }

    /** The same equations, to which more can be added without changing these. */
    public LinearSystem copy() {
        LinearSystem copy = new LinearSystem(clues, meter);
        solved.forEach((unknown, expression) -> copy.solved.put(unknown, new HashMap<>(expression)));
        copy.contradiction = contradiction;
        return copy;
    }

    /** The number of the total among the unknowns. The cells come before it, and a letter as far after it as its code. */
    public int total() {
        return total;
    }

    /** Says that a group has its share of the total, and returns false if that contradicts what is known. */
    public boolean addGroup(int[] cells) {
        return addGroup(cells, new HashMap<>());
    }

    /** As {@link #addGroup}, keeping track of how this equation, by its index, is used. */
    public void addTrackedGroup(int[] cells, int index) {
        Map<Integer, BigFraction> zero = new HashMap<>(Map.of(CONSTANT - 1 - index, BigFraction.ONE));
        if (!addGroup(cells, zero)
                && zero.containsKey(CONSTANT)
                && (contradiction.isEmpty() || zero.size() <= contradiction.size())) {
            contradiction = multiples(zero);
        }
    }

    /** The multiples of the tracked equations, by index, whose sum fixes this unknown; none if they do not fix it. */
    public Map<Integer, BigFraction> derivation(int unknown) {
        return inLetters(unknown) == null ? Map.of() : multiples(expression(unknown));
    }

    /** Likewise those whose sum is a false equation between two numbers; none if there are no such. */
    public Map<Integer, BigFraction> contradiction() {
        return contradiction;
    }

    private static Map<Integer, BigFraction> multiples(Map<Integer, BigFraction> expression) {
        Map<Integer, BigFraction> multiples = new TreeMap<>();
        Maps.filterKeys(expression, key -> key < CONSTANT)
                .forEach((key, times) -> multiples.put(CONSTANT - 1 - key, times));
        return multiples;
    }

    private boolean addGroup(int[] cells, Map<Integer, BigFraction> zero) {
        for (int cell : cells) {
            add(zero, expression(cell), BigFraction.ONE);
        }
        add(zero, expression(total), BigFraction.of(-cells.length, clues.order()));
        return impose(zero);
    }

    /** Says that a cell or the total has a value, and returns false if that contradicts what is known. */
    public boolean assign(int unknown, Linear value) {
        Map<Integer, BigFraction> zero = new HashMap<>();
        add(zero, expression(unknown), BigFraction.of(-1));
        add(zero, Map.of(CONSTANT, value.constant()), BigFraction.ONE);
        value.terms().forEach((letter, times) -> add(zero, expression(total + letter), times));
        return impose(zero);
    }

    /** An unknown in terms of the letters that are free; null if it rests on blanks that are free too. */
    public @Nullable Linear inLetters(int unknown) {
        Map<Integer, BigFraction> expression = expression(unknown);
        SortedMap<Character, BigFraction> terms = new TreeMap<>();
        for (Map.Entry<Integer, BigFraction> term : expression.entrySet()) {
            if (term.getKey() > total) {
                terms.put((char) (term.getKey() - total), term.getValue());
            } else if (term.getKey() > CONSTANT) {
                return null;
            }
        }
        return new Linear(terms, expression.getOrDefault(CONSTANT, BigFraction.ZERO));
    }

    /** A letter in terms of those that are free, which it may be one of. */
    public Linear letter(char letter) {
        return requireNonNull(inLetters(total + letter));
    }

    public @Nullable BigFraction forcedTotal() {
        return forced(total);
    }

    public @Nullable BigFraction forced(int unknown) {
        Linear value = inLetters(unknown);
        return value != null && value.isNumber() ? value.constant() : null;
    }

    public boolean fixesEveryBlank() {
        return clues.blanks().allMatch(cell -> forced(cell) != null);
    }

    /** A blank and another cell that are equal in every solution, if there are such. */
    public Optional<List<Integer>> equalCells() {
        Map<Map<Integer, BigFraction>, Integer> seen = new HashMap<>();
        for (int cell = 0; cell < total; cell++) {
            Integer twin = seen.putIfAbsent(expression(cell), cell);
            if (twin != null && (clues.isBlank(twin) || clues.isBlank(cell))) {
                return Optional.of(List.of(twin, cell));
            }
        }
        return Optional.empty();
    }

    /** How many different numbers a solution can have. Cells count as one only if they are equal in every solution. */
    public int mostDifferentNumbers() {
        return (int)
                IntStream.range(0, total).mapToObj(this::expression).distinct().count();
    }

    /** The solution in which each free cell takes the next of these values, and a free total is n times one. */
    public Grid solution(Supplier<BigFraction> freeValues) {
        Map<Integer, BigFraction> values = new HashMap<>(Map.of(CONSTANT, BigFraction.ONE));
        IntStream letters = solved.values().stream()
                .flatMap(expression -> expression.keySet().stream())
                .mapToInt(Integer::intValue)
                .filter(unknown -> unknown > total)
                .distinct()
                .sorted();
        Streams.concat(clues.blanks(), IntStream.of(total), letters)
                .filter(unknown -> !solved.containsKey(unknown))
                .forEach(unknown ->
                        values.put(unknown, freeValues.get().multiply(unknown == total ? clues.order() : 1)));
        return Grid.of(
                clues.order(),
                cell -> Exact.sum(expression(cell).entrySet().stream()
                        .map(term -> term.getValue().multiply(requireNonNull(values.get(term.getKey()))))
                        .toList()));
    }

    /** How many terms the solved unknowns have in all: the cost of one more equation, or of one solution. */
    public long size() {
        return total + solved.values().stream().mapToLong(Map::size).sum();
    }

    private Map<Integer, BigFraction> expression(int unknown) {
        BigFraction clue = unknown >= total ? null : clues.at(unknown);
        if (clue != null) {
            return clue.signum() == 0 ? Map.of() : Map.of(CONSTANT, clue);
        }
        return solved.getOrDefault(unknown, Map.of(unknown, BigFraction.ONE));
    }

    /** Solves "this expression is zero" for its last cell, or else the total, or else a letter, and puts that into the others. */
    private boolean impose(Map<Integer, BigFraction> zero) {
        int unknown = zero.keySet().stream()
                .filter(key -> key > CONSTANT)
                .max(Comparator.comparingInt(
                        key -> key < total ? key : key == total ? -1 : key - total - Character.MAX_VALUE - 2))
                .orElse(CONSTANT);
        if (unknown == CONSTANT) {
            return zero.isEmpty();
        }
        BigFraction factor = requireNonNull(zero.remove(unknown)).reciprocal().negate();
        zero.replaceAll((key, coefficient) -> coefficient.multiply(factor));
        for (Map<Integer, BigFraction> other : solved.values()) {
            BigFraction times = other.remove(unknown);
            if (times != null) {
                add(other, zero, times);
            }
        }
        solved.put(unknown, zero);
        return true;
    }

    private void add(Map<Integer, BigFraction> sum, Map<Integer, BigFraction> terms, BigFraction times) {
        meter.work(Exact.costOfLength(terms.values(), times));
        boolean once = times.equals(BigFraction.ONE);
        terms.forEach((key, coefficient) -> {
            if (requireNonNull(sum.merge(key, once ? coefficient : coefficient.multiply(times), BigFraction::add))
                            .signum()
                    == 0) {
                sum.remove(key);
            }
        });
    }
}
