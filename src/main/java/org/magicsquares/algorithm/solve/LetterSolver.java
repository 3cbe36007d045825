package org.magicsquares.algorithm.solve;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.solve.constraint.Groups;
import org.magicsquares.algorithm.solve.constraint.LinearSystem;
import org.magicsquares.algorithm.solve.deduce.LetterWorking;
import org.magicsquares.algorithm.solve.search.Solutions;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Step;

/** Solves a grid in which some cells are linear expressions: first for the letters, and then as any other grid. */
public final class LetterSolver {
    /** Examples tried for letters that the sums leave free, before one with repeats or negatives will do. */
    private static final int FUSSY_TRIES = 200;

    /**
     * What the sums alone say.
     *
     * @param letters those that they fix
     * @param square each cell in terms of the other letters, row by row; null where it rests on free blanks too
     */
    public record Result(
            Outcome outcome,
            Map<Character, BigFraction> letters,
            @Nullable Linear total,
            List<@Nullable Linear> square) {}

    private final Problem problem;
    private final Map<Integer, Linear> expressions;
    private final Budget budget;
    private final Notation notation;
    private final LinearSystem system;

    /** @param expressions by cell, each of which is a blank of the problem's grid */
    public LetterSolver(Problem problem, Map<Integer, Linear> expressions, Budget budget, Notation notation) {
        checkArgument(
                expressions.keySet().stream().allMatch(problem.clues()::isBlank), "An expression stands in a blank");
        this.problem = problem;
        this.expressions = expressions;
        this.budget = budget;
        this.notation = notation;
        this.system = new LinearSystem(problem.clues());
    }

    public Result solve() {
        Numbers numbers = Objects.requireNonNullElse(problem.numbers(), Numbers.ANY);
        BigFraction sum = problem.sum() != null || !numbers.isListed()
                ? problem.sum()
                : Exact.sum(numbers.list()).divide(problem.order());
        expressions.forEach(system::addExpression);
        boolean consistent = (sum == null || system.addTotal(sum))
                && Arrays.stream(Groups.of(problem.order(), problem.required()))
                        .takeWhile(group -> budget.spend(problem.order() * 16L))
                        .allMatch(system::addGroup);
        int cells = problem.clues().size();
        if (!consistent) {
            String reason = "The sums contradict each other: no values of the letters give every line "
                    + (sum == null ? "one total." : "a total of " + notation.text(sum) + ".");
            return new Result(
                    new Outcome(numbers.kind(), sum, List.of(), true, List.of(), reason, List.of()),
                    Map.of(),
                    null,
                    Collections.nCopies(cells, null));
        }
        LetterWorking working = new LetterWorking(problem.clues(), expressions, sum, notation);
        List<Step> steps = working.run(system);
        Map<Character, Linear> letters = new TreeMap<>();
        expressions
                .values()
                .forEach(each -> each.terms().keySet().forEach(letter -> letters.put(letter, system.letter(letter))));
        Map<Character, BigFraction> fixed =
                Maps.transformValues(Maps.filterValues(letters, Linear::isNumber), Linear::constant);
        Outcome outcome = fixed.size() == letters.size()
                ? after(steps, solve(Grid.of(problem.order(), working::number), problem.numbers(), problem.limit()))
                : examples(steps, letters.keySet(), numbers);
        return new Result(
                outcome,
                fixed,
                system.inLetters(cells),
                IntStream.range(0, cells).mapToObj(system::inLetters).toList());
    }

    private Outcome solve(Grid clues, @Nullable Numbers numbers, int limit) {
        return Solver.fill(
                new Problem(clues, numbers, problem.sum(), problem.required(), limit, problem.upToSymmetry()),
                budget,
                notation);
    }

    private static Outcome after(List<Step> steps, Outcome rest) {
        return new Outcome(
                rest.numbers(),
                rest.total(),
                rest.solutions(),
                rest.exhaustive(),
                Stream.concat(steps.stream(), rest.steps().stream()).toList(),
                rest.reason(),
                rest.notes(),
                rest.relaxed());
    }

    /** Gives the free letters small whole values, and prefers those that make the cells all different and positive. */
    private Outcome examples(List<Step> steps, Set<Character> letters, Numbers numbers) {
        Dice dice = new Dice(0);
        Solutions found = problem.noSolutions();
        for (int tries = 0;
                !found.isFull()
                        && tries < 2 * FUSSY_TRIES + 20 * problem.limit()
                        && budget.spend(16L * problem.clues().size());
                tries++) {
            int reach = 5 + tries / 2;
            Map<Character, Linear> values =
                    Maps.toMap(letters, letter -> Linear.of(BigFraction.of(1 + dice.below(reach))));
            Grid clues = Grid.of(problem.order(), cell -> {
                Linear value = system.inLetters(cell);
                for (char letter : letters) {
                    value = value == null ? null : value.with(letter, requireNonNull(values.get(letter)));
                }
                return value == null ? null : value.constant();
            });
            if (tries >= FUSSY_TRIES
                    || clues.clues().stream()
                                    .filter(clue -> clue.signum() > 0)
                                    .distinct()
                                    .count()
                            == clues.clues().size()) {
                solve(clues, numbers, 1).solutions().forEach(found::add);
            }
        }
        boolean none = found.list().isEmpty();
        return new Outcome(
                numbers.kind(),
                system.forcedTotal(),
                found.list(),
                false,
                steps,
                none
                        ? "The sums leave a letter free, and none of the values that were tried gives these numbers."
                        : null,
                none ? List.of() : List.of("The sums leave a letter free, so a solution is only an example."));
    }
}
