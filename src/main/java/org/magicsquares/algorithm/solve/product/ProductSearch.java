package org.magicsquares.algorithm.solve.product;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import com.google.common.math.LongMath;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.solve.constraint.Groups;
import org.magicsquares.algorithm.solve.constraint.LinearSystem;
import org.magicsquares.algorithm.solve.search.BoardSearch;
import org.magicsquares.algorithm.solve.search.Pool;
import org.magicsquares.algorithm.solve.search.Solutions;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Dice;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Refusal;

/** Chooses the numbers that the blanks of a square of products may take, and has the usual search place them. Every value is a logarithm. */
public record ProductSearch(Logarithms logarithms, Grid clues, Budget budget, Solutions solutions) {
    private static final int MOST_DIVISORS = 5_000;
    private static final long NODES_PER_PRODUCT = 1_000_000;
    /** An open product is multiplied by these in turn, which soon gives it many divisors. */
    private static final List<Integer> GROWTH = List.of(1, 2, 3, 2, 5, 3, 2, 7, 2, 3, 5, 11, 2, 13, 3, 7, 2);

    /** What free blanks may have for a denominator, beyond the clues' own. */
    private static final List<Integer> DENOMINATORS = List.of(1, 2, 3, 6, 12);
    /** What listing a divisor and weighing it costs. */
    private static final int NODES_PER_DIVISOR = 20;

    private static final int DRAWS_PER_WIDENING = 100;

    /** Says whether every solution was seen. */
    public boolean amongListed(List<BigFraction> list, BigFraction product) {
        return search(clues, list, product, budget, solutions)
                .orElseThrow(() -> new Refusal(
                        Refusal.Kind.NUMBERS_TOO_LARGE,
                        "The listed numbers have too many different prime factors to search among. Give more clues."));
    }

    /** Different whole numbers, which must divide the product. Says whether every solution was seen. */
    public boolean amongWholeNumbers(@Nullable BigFraction product, LinearSystem algebra) {
        Optional<List<BigFraction>> products =
                product != null ? Optional.of(List.of(product)) : possibleProducts(algebra);
        if (products.isEmpty()) {
            tryProducts();
            return false;
        }
        boolean exhaustive = true;
        for (BigFraction each : products.get()) {
            if (!solutions.wantsCompleteSearch() || budget.isSpent()) {
                return false;
            }
            exhaustive &= amongDivisors(clues, each, budget, solutions)
                    .orElseThrow(() -> new Refusal(
                            Refusal.Kind.NUMBERS_TOO_LARGE,
                            "The product has too many divisors to search among. Give more clues."));
        }
        return exhaustive;
    }

    /**
     * At order 3 a corner's square is the product of the two far edge cells, which leaves those few choices. If each choice
     * fixes the product, these are all the products. Otherwise it is empty, and the products have no end.
     */
    private Optional<List<BigFraction>> possibleProducts(LinearSystem algebra) {
        return Groups.HALFWAY_AT_ORDER_THREE.stream()
                .filter(cells -> clues.order() == 3 && !clues.isBlank(cells[0]) && clues.isBlank(cells[1]))
                .findFirst()
                .flatMap(cells -> productsByEdge(clues.number(cells[0]), cells[1], algebra));
    }

    private Optional<List<BigFraction>> productsByEdge(BigFraction corner, int edge, LinearSystem algebra) {
        Optional<List<BigFraction>> choices = divisors(corner.multiply(2));
        Set<BigFraction> products = new LinkedHashSet<>();
        for (BigFraction choice : choices.orElse(List.of())) {
            LinearSystem chosen = algebra.copy();
            if (!choice.equals(corner) && chosen.assign(edge, Linear.of(choice))) {
                BigFraction product = chosen.forcedTotal();
                if (product == null) {
                    return Optional.empty();
                }
                products.add(product);
            }
        }
        return choices.map(
                all -> products.stream().filter(logarithms::isInteger).toList());
    }

    /** Every product is a multiple of each clue. At order 3 it is also a cube, that of the centre. */
    private void tryProducts() {
        BigFraction multiple = leastCommonMultiple(clues.clues());
        for (int factor : GROWTH) {
            multiple = multiple.add(logarithms.of(BigFraction.of(factor)));
            tryDivisors(clues.order() == 3 ? multiple.multiply(3) : multiple, BigFraction.ZERO);
        }
    }

    /** @param denominator the blanks are whole numbers over this */
    private void tryDivisors(BigFraction product, BigFraction denominator) {
        Grid numerators = clues.map(denominator::add);
        BigFraction theirProduct = product.add(denominator.multiply(clues.order()));
        boolean allWhole = Stream.concat(numerators.clues().stream(), Stream.of(theirProduct))
                .allMatch(logarithms::isInteger);
        if (allWhole && !solutions.isFull()) {
            Solutions found = solutions.emptyLikeThis();
            amongDivisors(numerators, theirProduct, budget.share(NODES_PER_PRODUCT), found);
            found.list().forEach(square -> solutions.add(square.map(cell -> cell.subtract(denominator))));
        }
    }

    private BigFraction commonDenominator() {
        return leastCommonMultiple(Lists.transform(clues.clues(), BigFraction::negate));
    }

    /** Of their numerators. */
    private BigFraction leastCommonMultiple(List<BigFraction> numbers) {
        int[] most = new int[logarithms.primeCount()];
        for (BigFraction clue : numbers) {
            int[] exponents = logarithms.exponents(clue).orElseThrow();
            Arrays.setAll(most, k -> Math.max(most[k], exponents[k]));
        }
        return logarithms.of(most);
    }

    /** Any positive numbers: whole ones or simple fractions if a short search finds them, and otherwise random powers of the primes. */
    public void amongAnyNumbers(@Nullable BigFraction product, LinearSystem algebra) {
        boolean blanksCanDiffer = algebra.equalCells().isEmpty();
        if (blanksCanDiffer && product != null) {
            BigFraction common = commonDenominator();
            DENOMINATORS.forEach(extra -> tryDivisors(product, common.add(logarithms.of(BigFraction.of(extra)))));
        } else if (blanksCanDiffer) {
            tryProducts();
        }
        draw(algebra);
    }

    private void draw(LinearSystem algebra) {
        Dice dice = new Dice(0);
        int differentNumbers = algebra.mostDifferentNumbers();
        int wasted = 0;
        while (!solutions.isFull() && budget.spend(algebra.size() * logarithms.primeCount())) {
            int reach = 1 + wasted / DRAWS_PER_WIDENING;
            Grid square = algebra.solution(() -> randomPower(reach, dice));
            boolean isRational = square.clues().stream()
                    .allMatch(cell -> logarithms.exponents(cell).isPresent());
            int before = solutions.count();
            if (isRational && square.differentNumbers() == differentNumbers) {
                solutions.add(square);
            }
            wasted += solutions.count() == before ? 1 : 0;
        }
    }

    /** Like a clue, so that roots of it may come out exactly, times some powers of 2, 3 and 5. */
    private BigFraction randomPower(int reach, Dice dice) {
        List<BigFraction> known = clues.clues();
        int[] exponents = IntStream.range(0, 3)
                .map(k -> dice.below(2 * reach + 1) - reach)
                .toArray();
        int clue = dice.below(known.size() + 1);
        return logarithms.of(exponents).add(clue < known.size() ? known.get(clue) : BigFraction.ZERO);
    }

    /** Empty if there are too many to search among. */
    private Optional<Boolean> amongDivisors(Grid given, BigFraction product, Budget share, Solutions found) {
        return divisors(product).flatMap(divisors -> {
            List<BigFraction> numbers = new ArrayList<>(given.clues());
            divisors.stream()
                    .filter(Predicate.not(Set.copyOf(numbers)::contains))
                    .forEach(numbers::add);
            return numbers.size() < given.size() ? Optional.of(true) : search(given, numbers, product, share, found);
        });
    }

    /** Of a whole number. Empty if there are too many. */
    private Optional<List<BigFraction>> divisors(BigFraction number) {
        int[] exponents = logarithms.exponents(number).orElseThrow();
        long count = Arrays.stream(exponents)
                .asLongStream()
                .reduce(1, (soFar, each) -> LongMath.saturatedMultiply(soFar, each + 1));
        if (count > MOST_DIVISORS) {
            return Optional.empty();
        }
        budget.spend(count * NODES_PER_DIVISOR);
        List<List<Integer>> choices = Arrays.stream(exponents)
                .mapToObj(most -> IntStream.rangeClosed(0, most).boxed().toList())
                .toList();
        return Optional.of(Lists.cartesianProduct(choices).stream()
                .map(divisor -> logarithms.of(Ints.toArray(divisor)))
                .toList());
    }

    /** @param numbers the clues, and those for the blanks, of which there may be more than are needed */
    private Optional<Boolean> search(
            Grid given, List<BigFraction> numbers, BigFraction product, Budget share, Solutions found) {
        return Weights.of(logarithms, numbers, clues.order()).map(weights -> {
            Map<BigFraction, BigFraction> byWeight = new HashMap<>();
            numbers.forEach(number -> byWeight.put(weights.of(number), number));
            Grid weighed = given.map(weights::of);
            Pool pool = Pool.of(numbers.stream().map(weights::of).sorted().toList(), weighed.clues());
            Solutions ofWeights = found.emptyWithTheSameGoal();
            boolean exhaustive = new BoardSearch(weighed, Set.of(), share, ofWeights).run(pool, weights.of(product));
            found.addAll(ofWeights, square -> square.map(weight -> requireNonNull(byWeight.get(weight))));
            return exhaustive;
        });
    }
}
