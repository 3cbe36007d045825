package org.magicsquares.algorithm.puzzle;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.magicsquares.algorithm.find.RandomSquare;
import org.magicsquares.algorithm.solve.Uniqueness;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Dice;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.MessageCode;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Progression;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.StoredSquare;
import org.magicsquares.algorithm.square.Words;

/**
 * Makes puzzles by digging: it takes a random square's cells away in a random order, and puts one back whenever the
 * puzzle would no longer be provably unique by the reasoning of its grade. One that comes out too easy is thrown away.
 */
public final class PuzzleMaker {
    /** A clue stays in a hard puzzle if proving that it is not needed takes more search than this. */
    static final long NODES_PER_PROOF = 2_000;

    /** What finding a square and grading it count as, for each cell. */
    private static final int NODES_PER_CELL = 50;
    /** What grading with trials counts as, for each blank. */
    private static final int TRIAL_NODES_PER_BLANK = 10;
    /** Order 3 has few puzzles. When this many in a row have all come before, there is taken to be no other. */
    private static final int MOST_REPEATS = 5_000;

    private final int order;
    private final Difficulty difficulty;
    private final Dice dice;
    private final Budget budget;
    private final Grader grader;
    private final Uniqueness uniqueness;

    public PuzzleMaker(int order, Difficulty difficulty, long seed, Budget budget) {
        requireExists(order, difficulty);
        this.order = order;
        this.difficulty = difficulty;
        this.dice = new Dice(seed);
        this.budget = budget;
        this.grader = new Grader(order);
        this.uniqueness = new Uniqueness(order);
    }

    public static void requireExists(int order, Difficulty difficulty) {
        checkArgument(order >= 3 && order <= 8, "Puzzles are of orders 3 to 8, not %s", order);
        if (order == 3 && !difficulty.isMadeAt(order)) {
            throw new Refusal(
                            Refusal.Kind.NO_SUCH_PUZZLE,
                            "No %s puzzle of order 3 exists: whenever one has a single answer, that can be found with no trial.",
                            Words.id(difficulty))
                    .suggest(MessageCode.USE_DIFFICULTY_OR_ORDER, Option.DIFFICULTY.to("medium"), Option.ORDER.to(4));
        }
        if (!difficulty.isMadeAt(order)) {
            throw new Refusal(
                            Refusal.Kind.NO_SUCH_PUZZLE,
                            "Tricky puzzles are made at orders 4 to %d, not %d.",
                            Difficulty.LARGEST_TRICKY_ORDER,
                            order)
                    .suggest(MessageCode.USE_DIFFICULTY, Option.DIFFICULTY.to("medium"));
        }
    }

    /** Puzzles that all differ. From order 4 up, so do their answers, however they are turned. */
    public List<Puzzle> make(int count) {
        return make(count, new Variety(), Progression.NATURAL);
    }

    /** Puzzles that differ from those of a book too, when they are filled with these numbers. */
    public List<Puzzle> make(int count, Variety variety, Progression numbers) {
        checkArgument(count >= 0, "The count must not be negative");
        List<Puzzle> puzzles = new ArrayList<>();
        int repeats = 0;
        while (puzzles.size() < count) {
            StoredSquare square = RandomSquare.find(order, 0, dice);
            Puzzle puzzle =
                    dig(square, dice.shuffle(IntStream.range(0, order * order).toArray()), this::isStillProvable);
            if (!budget.spend((long) NODES_PER_CELL * order * order)) {
                throw Shortfall.overBudget(budget, puzzles.size(), count, difficulty, order);
            }
            if (!needsItsGrade(puzzle)) {
                continue;
            }
            Exercise exercise = puzzle.exercise(numbers);
            if (isWelcome(exercise, variety)) {
                variety.add(exercise);
                puzzles.add(puzzle);
                repeats = 0;
            } else if (++repeats == MOST_REPEATS) {
                throw Shortfall.tooFewPuzzles(puzzles.size(), count, order);
            }
        }
        return List.copyOf(puzzles);
    }

    /** Order 3 has one answer, which must come again. The other orders have more than a book can use. */
    private boolean isWelcome(Exercise puzzle, Variety variety) {
        LetteredGrid answer = puzzle.solution();
        boolean isDue =
                order == 3 ? variety.due(Stream.of(answer.numbers())).contains(answer) : !variety.hasAnswer(answer);
        return isDue && !variety.hasClues(puzzle);
    }

    /** @param staysUnique whether a puzzle is still unique, now that the given cell is blank too */
    static Puzzle dig(StoredSquare square, int[] cells, BiPredicate<Puzzle, Integer> staysUnique) {
        Puzzle puzzle = new Puzzle(square, 0);
        for (int cell : cells) {
            if (staysUnique.test(puzzle.without(cell), cell)) {
                puzzle = puzzle.without(cell);
            }
        }
        return puzzle;
    }

    private boolean isStillProvable(Puzzle puzzle, int cell) {
        return switch (difficulty) {
            case EASY -> grader.yieldsToLastBlanks(puzzle);
            case MEDIUM -> grader.yieldsToPairs(puzzle);
            case TRICKY -> {
                budget.spend((long) TRIAL_NODES_PER_BLANK * Long.bitCount(puzzle.blanks()));
                yield grader.yieldsToShortTrials(puzzle);
            }
            case HARD -> uniqueness.isForced(puzzle.solution().cells(), puzzle.blanks(), cell, NODES_PER_PROOF, budget);
        };
    }

    private boolean needsItsGrade(Puzzle puzzle) {
        return switch (difficulty) {
            case EASY -> true;
            case MEDIUM -> !grader.yieldsToLastBlanks(puzzle);
            case TRICKY -> !Elimination.finishes(puzzle) && grader.hintsNeedATrial(puzzle, budget);
            case HARD -> !Elimination.finishes(puzzle);
        };
    }
}
