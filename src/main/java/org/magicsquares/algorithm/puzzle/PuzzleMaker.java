package org.magicsquares.algorithm.puzzle;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.magicsquares.algorithm.find.RandomSquare;
import org.magicsquares.algorithm.solve.Uniqueness;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Dice;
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

    /** A clue stays if proving that it is not needed takes more search than this, so that a person can still solve it. */
    static final long NODES_PER_PROOF = 2_000;
    /** What finding a square and grading it count as, for each cell. */
    private static final int NODES_PER_CELL = 50;

    private final int order;
    private final Difficulty difficulty;
    private final Dice dice;
    private final Budget budget;
    private final Uniqueness uniqueness;

    public PuzzleMaker(int order, Difficulty difficulty, long seed, Budget budget) {
        requireExists(order, difficulty);
        this.order = order;
        this.difficulty = difficulty;
        this.dice = new Dice(seed);
        this.budget = budget;
        this.uniqueness = new Uniqueness(order);
    }

    public static void requireExists(int order, Difficulty difficulty) {
        checkArgument(order >= 3 && order <= 8, "Puzzles are of orders 3 to 8, not %s", order);
        if (order == 3 && difficulty == Difficulty.HARD) {
            throw new Refusal(
                            Refusal.Kind.NO_SUCH_PUZZLE,
                            "No hard puzzle of order 3 exists: whenever one has a single answer, seeing which numbers fit is enough to find it.")
                    .suggest(MessageCode.USE_DIFFICULTY_OR_ORDER, Option.DIFFICULTY.to("medium"), Option.ORDER.to(4));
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
        while (puzzles.size() < count) {
            StoredSquare square = RandomSquare.find(order, 0, dice);
            Puzzle puzzle =
                    dig(square, dice.shuffle(IntStream.range(0, order * order).toArray()), this::isStillProvable);
            if (!budget.spend((long) NODES_PER_CELL * order * order)) {
                requireInTime(budget);
                throw new Refusal(
                                Refusal.Kind.OVER_BUDGET,
                                "The search budget ran out after %d of the %d %s puzzles of order %d.",
                                puzzles.size(),
                                count,
                                Words.id(difficulty),
                                order)
                        .suggest(
                                MessageCode.ASK_FOR_FEWER_PUZZLES,
                                Option.COUNT.to(),
                                Option.ORDER.to(),
                                Option.DIFFICULTY.to());
            }
            if (needsItsGrade(puzzle) && variety.add(puzzle.exercise(numbers), order > 3)) {
                puzzles.add(puzzle);
            }
        }
        return List.copyOf(puzzles);
    }

    static void requireInTime(Budget budget) {
        if (budget.isLate()) {
            throw new Refusal(
                    Refusal.Kind.BUSY, "The service is too busy to finish this sheet in time. Try again in a moment.");
        }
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
            case EASY -> Grader.yieldsToLastBlanks(puzzle);
            case MEDIUM -> Grader.yieldsToPairs(puzzle);
            case HARD -> uniqueness.isForced(puzzle.solution().cells(), puzzle.blanks(), cell, NODES_PER_PROOF, budget);
        };
    }

    private boolean needsItsGrade(Puzzle puzzle) {
        return switch (difficulty) {
            case EASY -> true;
            case MEDIUM -> !Grader.yieldsToLastBlanks(puzzle);
            case HARD -> !Grader.yieldsToElimination(puzzle);
        };
    }
}
