package org.magicsquares.algorithm.figure.puzzle;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterators;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.figure.Figure;
import org.magicsquares.algorithm.figure.solve.FigureOutcome;
import org.magicsquares.algorithm.figure.solve.FigureProblem;
import org.magicsquares.algorithm.figure.solve.FigureSolver;
import org.magicsquares.algorithm.figure.solve.FigureWorking;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Dice;
import org.magicsquares.algorithm.square.MessageCode;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;

/**
 * Makes different puzzles of one figure. The totals take turns, and no answer comes again before the others with its total
 * have had their turn. For each answer it draws some sets of clues, and keeps the easiest that leaves no other answer.
 */
public final class FigurePuzzleMaker {

    /** What a puzzle asks of a child, easiest first. */
    private enum Effort {
        LAST_BLANKS,
        REASONING,
        TRIAL
    }

    private static final int DRAWS_FOR_AN_ANSWER = 30;

    /** What working through one set of clues counts as. Comparing them with another answer counts as one node more. */
    private static final int NODES_PER_DRAW = 200;

    private final Figure figure;
    private final Dice dice;
    private final Budget budget;
    private final SortedMap<BigFraction, List<List<BigFraction>>> answers;
    private final Set<FigurePuzzle> made = new LinkedHashSet<>();

    private FigurePuzzleMaker(Figure figure, long seed, Budget budget) {
        this.figure = figure;
        this.dice = new Dice(seed);
        this.budget = budget;
        FigureOutcome all = FigureSolver.solve(FigureProblem.empty(figure), Integer.MAX_VALUE, budget);
        if (!all.exhaustive()) {
            throw overBudget();
        }
        this.answers = all.solutions();
    }

    /** @param clues 0 for the open task, whose puzzles have different totals and several answers each */
    public static List<FigurePuzzle> make(Figure figure, int clues, int count, long seed, Budget budget) {
        requireUsable(figure, clues);
        FigurePuzzleMaker maker = new FigurePuzzleMaker(figure, seed, budget);
        return clues == 0 ? maker.openTasks(count) : maker.puzzles(clues, count);
    }

    private static void requireUsable(Figure figure, int clues) {
        int most = figure.size() - 1;
        if (clues > most) {
            throw new Refusal(
                            Refusal.Kind.NO_SUCH_PUZZLE,
                            "This figure has %d cells, and a puzzle needs a blank, so it has at most %d clues.",
                            figure.size(),
                            most)
                    .suggest(MessageCode.USE_CLUES, Option.CLUES.to(most));
        }
        if (clues != 0 && clues < figure.fewestClues()) {
            throw new Refusal(
                            Refusal.Kind.NO_SUCH_PUZZLE,
                            "A puzzle of this figure needs %d clues to have just one answer. With none, it is an open task.",
                            figure.fewestClues())
                    .suggest(MessageCode.USE_CLUES, Option.CLUES.to(figure.fewestClues(), 0));
        }
    }

    private List<FigurePuzzle> openTasks(int count) {
        if (count > answers.size()) {
            throw new Refusal(
                            Refusal.Kind.NO_SUCH_PUZZLE,
                            "With no clues each puzzle has a different total, and this figure has only %s: %s.",
                            Words.count(answers.size(), "total"),
                            Words.join(List.copyOf(answers.keySet()), "and"))
                    .suggest(MessageCode.LOWER_COUNT, Option.COUNT.to(answers.size()));
        }
        return shuffled(answers.keySet()).subList(0, count).stream()
                .sorted()
                .map(total -> draw(shuffled(answersWith(total)).get(0), total, 0))
                .toList();
    }

    private List<FigurePuzzle> puzzles(int clues, int count) {
        Map<BigFraction, Iterator<List<BigFraction>>> decks =
                Maps.toMap(answers.keySet(), total -> Iterators.cycle(shuffled(answersWith(total))));
        Iterator<BigFraction> totals = Iterators.cycle(shuffled(answers.keySet()));
        while (made.size() < count) {
            BigFraction total = totals.next();
            easiestPuzzle(requireNonNull(decks.get(total)).next(), total, clues).ifPresent(made::add);
        }
        return List.copyOf(made);
    }

    private Optional<FigurePuzzle> easiestPuzzle(List<BigFraction> answer, BigFraction total, int clues) {
        Map<Effort, FigurePuzzle> drawn = new EnumMap<>(Effort.class);
        for (int k = 0; k < DRAWS_FOR_AN_ANSWER && !drawn.containsKey(Effort.LAST_BLANKS); k++) {
            if (!budget.spend(NODES_PER_DRAW + answersWith(total).size())) {
                throw overBudget();
            }
            FigurePuzzle puzzle = draw(answer, total, clues);
            if (!made.contains(puzzle) && hasOneAnswer(puzzle)) {
                drawn.putIfAbsent(effort(puzzle), puzzle);
            }
        }
        return clues >= figure.easyClues()
                ? Optional.ofNullable(drawn.get(Effort.LAST_BLANKS))
                : drawn.values().stream().findFirst();
    }

    private FigurePuzzle draw(List<BigFraction> answer, BigFraction total, int clues) {
        List<@Nullable BigFraction> given = new ArrayList<>(Collections.nCopies(figure.size(), null));
        int[] cells = dice.shuffle(IntStream.range(0, figure.size()).toArray());
        for (int cell : Arrays.copyOf(cells, clues)) {
            given.set(cell, answer.get(cell));
        }
        return new FigurePuzzle(given, answer, total);
    }

    private boolean hasOneAnswer(FigurePuzzle puzzle) {
        return answersWith(puzzle.total()).stream().filter(puzzle::isSolvedBy).count() == 1;
    }

    private Effort effort(FigurePuzzle puzzle) {
        FigureWorking working = FigureWorking.of(problem(puzzle));
        if (working.needsOnlyLastBlanks()) {
            return Effort.LAST_BLANKS;
        }
        return working.finished() ? Effort.REASONING : Effort.TRIAL;
    }

    private FigureProblem problem(FigurePuzzle puzzle) {
        return new FigureProblem(figure, puzzle.clues(), figure.normalNumbers(), puzzle.total());
    }

    private List<List<BigFraction>> answersWith(BigFraction total) {
        return requireNonNull(answers.get(total));
    }

    private <T> List<T> shuffled(Collection<T> items) {
        List<T> listed = List.copyOf(items);
        int[] order = dice.shuffle(IntStream.range(0, listed.size()).toArray());
        return Arrays.stream(order).mapToObj(listed::get).toList();
    }

    private static Refusal overBudget() {
        return new Refusal(
                Refusal.Kind.OVER_BUDGET,
                "The search ran out of its budget before these puzzles were made. Ask for fewer, or give more clues.");
    }
}
