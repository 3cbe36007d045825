package org.magicsquares.algorithm.puzzle;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Suppliers;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.construct.Catalogue;
import org.magicsquares.algorithm.find.RandomSquare;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Dice;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.algorithm.square.Square;

/**
 * Makes the puzzles that the sums alone solve, and grids to check. It draws squares from one {@link Stage} after another,
 * has the {@link Poser} make a puzzle of each, and keeps those that grant the stage's wishes. An answer comes again only
 * when every other has come as often.
 */
public final class ExerciseMaker {
    /** What drawing a square counts as, for each cell. */
    private static final int NODES_PER_CELL = 12;

    private final SheetRules rules;
    private final Dice dice;
    private final Budget budget;
    private final Poser poser;
    private final Variety section = new Variety();
    /** The whole book, or else just this sheet. */
    private final Variety whole;

    private final Set<Set<Linear>> numbersSeen = new LinkedHashSet<>();
    private final Deque<Stage> stages = new ArrayDeque<>();
    /** Every answer that the rules allow. Where there are more than a book can use, none is listed. */
    private final Supplier<Stream<Grid>> supply;
    /** The squares of the supply that may come next, worked out once for each puzzle that needs them. */
    private Supplier<List<LetteredGrid>> due = List::of;

    private boolean drewASquare;

    /** @param book the other puzzles of a book, which these must differ from too; null for a sheet alone */
    public ExerciseMaker(SheetRules rules, long seed, Budget budget, @Nullable Variety book) {
        checkArgument(!rules.isSearched(), "Puzzles with a list and a total are PuzzleMaker's");
        this.rules = rules;
        this.dice = new Dice(seed);
        this.budget = budget;
        this.poser = new Poser(rules, dice, budget);
        this.whole = book == null ? new Variety() : book;
        addStages(book != null);
        // Chance would be slow to hit on the last few answers, so they are dealt from the list.
        stages.add(Stage.newCluesOnly(this::drawDue, rules));
        this.supply = supply();
    }

    private void addStages(boolean inBook) {
        if (rules.numbers() == NumberKind.CONSECUTIVE) {
            stages.add(Stage.newCluesOnly(this::drawConsecutive, rules));
        } else if (rules.numbers() == NumberKind.EXPRESSIONS) {
            stages.add(Stage.plentiful(new LikeTerms(rules.order(), dice)::draw, rules, inBook));
        } else if (rules.operation() == Operation.PRODUCT) {
            stages.add(Stage.plentiful(products()::draw, rules, inBook));
        } else {
            for (int largest : rules.reaches()) {
                SchoolNumbers numbers = new SchoolNumbers(rules, largest, dice);
                stages.add(Stage.plentiful(numbers::drawUneven, rules, inBook));
                stages.add(Stage.scarce(numbers::drawAny, rules, inBook));
            }
        }
    }

    private ProductSquares products() {
        return new ProductSquares(
                rules.order(), Objects.requireNonNullElse(rules.max(), ProductSquares.usualMax(rules.order())), dice);
    }

    private Supplier<Stream<Grid>> supply() {
        if (rules.order() > 4 || rules.numbers() == NumberKind.EXPRESSIONS) {
            return Stream::empty;
        }
        if (rules.order() == 4) {
            // By the time that its answers run short, every set of numbers has been drawn many times.
            AnswersOfOrderFour answers = new AnswersOfOrderFour(rules.operation(), budget);
            return () -> answers.of(numbersSeen);
        }
        if (rules.numbers() == NumberKind.CONSECUTIVE) {
            return () -> Stream.of(Grid.of(rules.run().applyTo(Catalogue.auto(3).square(3))));
        }
        if (rules.operation() == Operation.PRODUCT) {
            return products()::everyAnswer;
        }
        return new SchoolNumbers(rules, Collections.max(rules.reaches()), dice)::everyAnswer;
    }

    public List<Exercise> make(int count) {
        List<Exercise> sheet = new ArrayList<>();
        boolean typo = false;
        while (sheet.size() < count && !stages.isEmpty()) {
            // Of each pair of grids to check, one has a typo.
            typo = sheet.size() % 2 == 0 ? dice.below(2) == 0 : !typo;
            Optional<Exercise> puzzle = next(stages.element(), typo);
            if (puzzle.isPresent()) {
                section.add(puzzle.get());
                whole.add(puzzle.get());
                sheet.add(puzzle.get());
            } else if (budget.isSpent()) {
                throw Shortfall.overBudget(budget, sheet.size(), count, rules.difficulty(), rules.order());
            } else {
                stages.remove();
            }
        }
        if (sheet.size() < count) {
            throw drewASquare ? Shortfall.tooFewPuzzles(sheet.size(), count, rules.order()) : Shortfall.noSquare(rules);
        }
        return sheet;
    }

    private Optional<Exercise> next(Stage stage, boolean typo) {
        due = Suppliers.memoize(() -> whole.due(supply.get()));
        long cost = (long) NODES_PER_CELL * rules.order() * rules.order();
        for (int tries = 0; tries < stage.tries() && budget.spend(cost); tries++) {
            Optional<LetteredGrid> square = stage.draw().get();
            drewASquare |= square.isPresent();
            if (square.isPresent() && grantsWishesForNumbers(square.get(), stage, tries)) {
                Exercise puzzle = poser.pose(square.get(), typo);
                if (grantsWishesForPuzzle(puzzle, stage, tries) && isDue(square.get())) {
                    return Optional.of(puzzle);
                }
            }
        }
        return Optional.empty();
    }

    private boolean grantsWishesForNumbers(LetteredGrid square, Stage stage, int tries) {
        boolean totalIsFree = rules.easing().sum() == null;
        if (stage.keeps(Wish.NEW_TOTAL, tries)
                && totalIsFree
                && section.hasTotal(Exercise.totalOf(square, rules.operation()))) {
            return false;
        }
        boolean isNew = numbersSeen.add(Set.copyOf(square.values()));
        return isNew || !stage.keeps(Wish.NEW_NUMBERS, tries);
    }

    private boolean grantsWishesForPuzzle(Exercise puzzle, Stage stage, int tries) {
        if (stage.keeps(Wish.NEW_ANSWER, tries) && whole.hasAnswer(puzzle.solution())) {
            return false;
        }
        if (stage.keeps(Wish.NEW_ORIENTATION, tries) && section.hasOrientation(puzzle.solution())) {
            return false;
        }
        return !(stage.keeps(Wish.NEW_CLUES, tries) && whole.hasClues(puzzle));
    }

    private boolean isDue(LetteredGrid square) {
        return !whole.hasAnswer(square) || due.get().contains(square);
    }

    private Optional<LetteredGrid> drawConsecutive() {
        Square square = rules.run().applyTo(RandomSquare.find(rules.order(), 0, dice));
        return Optional.of(LetteredGrid.of(Grid.of(square)));
    }

    private Optional<LetteredGrid> drawDue() {
        List<LetteredGrid> squares = due.get();
        return squares.isEmpty() ? Optional.empty() : Optional.of(squares.get(dice.below(squares.size())));
    }
}
