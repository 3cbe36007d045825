package org.magicsquares.algorithm.puzzle;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.square.Budget;
import org.magicsquares.algorithm.square.Dice;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.LetteredGrid;
import org.magicsquares.algorithm.square.Line;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.MessageCode;
import org.magicsquares.algorithm.square.Option;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.algorithm.verify.Verifier;

/**
 * Makes the puzzles that need no list of numbers. A clue is taken away only if the named rules still finish the puzzle,
 * which proves that it has one answer.
 */
public final class ExerciseMaker {
    /** For this many tries, a puzzle must have a total that no other on the sheet has. */
    private static final int TRIES_FOR_A_NEW_TOTAL = 60;

    /** For this many tries, an answer that must come again is turned another way. */
    private static final int TRIES_FOR_A_NEW_TURN = 180;

    /** After this many tries for one puzzle, the numbers count as used up. */
    private static final int MOST_TRIES = 4_000;

    private static final int CENTRE = 4;
    /** What drawing a square counts as, for each cell. */
    private static final int NODES_PER_CELL = 12;

    private final SheetRules rules;
    private final int n;
    private final Dice dice;
    private final Budget budget;
    private final SchoolNumbers numbers;
    private final SumsGrader grader;
    private final Set<Object> used = new HashSet<>();
    private final Set<BigFraction> totals = new HashSet<>();
    private final Set<Grid> answers = new HashSet<>();
    private final @Nullable Variety variety;
    /** Whether the numbers have run out, so that from now on only the clues need differ. */
    private boolean numbersRanOut;

    /** @param variety the other puzzles of a book, which these must differ from too; null for a sheet alone */
    public ExerciseMaker(SheetRules rules, long seed, Budget budget, @Nullable Variety variety) {
        checkArgument(!rules.isSearched(), "Puzzles with a list and a total are PuzzleMaker's");
        this.rules = rules;
        this.variety = variety == null && rules.isListed() ? new Variety() : variety;
        this.budget = budget;
        this.n = rules.order();
        this.dice = new Dice(seed);
        this.numbers = new SchoolNumbers(rules, dice);
        this.grader = new SumsGrader(n);
    }

    public List<Exercise> make(int count) {
        List<Exercise> sheet = new ArrayList<>();
        boolean slip = false;
        while (sheet.size() < count) {
            // One of each pair has a slip.
            slip = sheet.size() % 2 == 0 ? dice.below(2) == 0 : !slip;
            Exercise puzzle = next(slip);
            if (puzzle == null && numbersRanOut) {
                throw tooFew(sheet.size(), count);
            }
            numbersRanOut |= puzzle == null;
            Optional.ofNullable(puzzle).ifPresent(sheet::add);
        }
        return sheet;
    }

    private @Nullable Exercise next(boolean slip) {
        boolean ownNumbers = rules.numbers() != NumberKind.CONSECUTIVE;
        int mostTries = numbersRanOut || rules.easing().equals(Easing.NONE) ? MOST_TRIES : MOST_TRIES / 10;
        for (int tries = 0; tries < mostTries && budget.spend((long) NODES_PER_CELL * n * n); tries++) {
            Grid square = numbers.draw(numbersRanOut).orElse(null);
            boolean wantsNewTotal = tries < TRIES_FOR_A_NEW_TOTAL;
            if (square != null && (!ownNumbers || hasNewNumbers(square, wantsNewTotal))) {
                Exercise exercise = rules.checking()
                        ? toCheck(square, slip)
                        : rules.numbers() == NumberKind.ALGEBRA ? withX(square) : toFill(square);
                boolean betterTurned = numbersRanOut && tries < TRIES_FOR_A_NEW_TURN && answers.contains(square);
                if (!betterTurned && isNew(exercise, ownNumbers, tries)) {
                    answers.add(square);
                    totals.add(exercise.total());
                    return exercise;
                }
            }
        }
        return null;
    }

    private boolean hasNewNumbers(Grid square, boolean wantsNewTotal) {
        boolean oldTotal = rules.easing().sum() == null && totals.contains(new Exercise(square, square).total());
        return !(wantsNewTotal && oldTotal) && used.add(Set.copyOf(square.clues())) || numbersRanOut && !wantsNewTotal;
    }

    /** Order 3 has few grids of consecutive numbers, so a long sheet of those must repeat some. */
    private boolean isNew(Exercise exercise, boolean ownNumbers, int tries) {
        boolean newClues = used.add(exercise.shown()) || exercise.given().hasLetters();
        boolean lastResort = !ownNumbers && tries >= TRIES_FOR_A_NEW_TOTAL
                || numbersRanOut && rules.checking() && tries >= MOST_TRIES / 2;
        if (variety == null) {
            return newClues || lastResort || ownNumbers && !numbersRanOut;
        }
        boolean answersLeft = ownNumbers ? !numbersRanOut || tries < 2 * TRIES_FOR_A_NEW_TOTAL : n > 3;
        return variety.add(exercise, answersLeft) || lastResort && rules.checking() && !answersLeft;
    }

    private Refusal tooFew(int made, int count) {
        PuzzleMaker.requireInTime(budget);
        BigFraction sum = rules.easing().sum();
        BigFraction bound = rules.easing().bound();
        List<Refusal.WayOut> ways = new ArrayList<>();
        ways.addAll(bound == null ? List.of() : List.of((sum == null ? Option.MAX_SUM : Option.SUM).to()));
        ways.addAll(bound == null || rules.max() != null ? List.of(Option.MAX.to()) : List.of());
        ways.addAll(made == 0 ? List.of() : List.of(Option.COUNT.to(made)));
        String reason = bound == null
                ? Words.format(
                        "Numbers no further from 0 than %d are too few: they gave %d of the %d different puzzles of order %d.",
                        rules.largest(), made, count, n)
                : rules.notation()
                        .format(
                                "%s of order %d could be made with a total of %s%s.%s",
                                made == 0 ? "No puzzle" : "Only " + made + " of the " + count + " puzzles",
                                n,
                                sum == null ? "at most " : "",
                                bound,
                                whyNot(bound));
        MessageCode raiseMax = made == 0 ? MessageCode.RAISE_MAX : MessageCode.RAISE_MAX_OR_LOWER_COUNT;
        MessageCode code = bound == null ? raiseMax : MessageCode.REASON_ALONE;
        return new Refusal(Refusal.Kind.NO_SUCH_PUZZLE, "%s", reason)
                .suggest(code, ways.toArray(Refusal.WayOut[]::new));
    }

    /** What rules a total out, where that is plain. */
    private String whyNot(BigFraction total) {
        boolean positive = rules.numbers() == NumberKind.WHOLE || rules.numbers() == NumberKind.ALGEBRA;
        if (positive && total.doubleValue() < Square.magicConstant(n)) {
            return " The least that different whole numbers from 1 can have is " + Square.magicConstant(n) + ".";
        }
        if ((positive || rules.numbers() == NumberKind.INTEGERS)
                && n == 3
                && rules.easing().sum() != null
                && !Exact.isInteger(total.divide(3))) {
            return " The total is three times the centre, so it must be a multiple of 3.";
        }
        return rules.max() == null ? "" : " No number may be further from 0 than " + rules.max() + ".";
    }

    private Exercise toFill(Grid square) {
        long shown;
        do {
            shown = dig(0);
        } while (rules.difficulty() != Difficulty.EASY && grader.finishes(shown, rules.totalShown(), Difficulty.EASY));
        return new Exercise(showing(square, shown), square);
    }

    /** An outer line is in terms of x, and the total that fixes x is shown, or that of the opposite line, or of the centre. */
    private Exercise withX(Grid square) {
        int side = dice.below(4);
        List<Line> lines = Line.all(3);
        int[] line = lines.get(new int[] {0, 2, 3, 5}[side]).cells(3);
        long opposite = SumsGrader.mask(lines.get(new int[] {2, 0, 5, 3}[side]).cells(3));
        long kept = SumsGrader.mask(line)
                | (rules.totalShown() ? 0 : rules.difficulty() == Difficulty.EASY ? opposite : 1L << CENTRE);
        BigFraction x = BigFraction.of(2 + dice.below(8));
        Map<Integer, Linear> expressions = new TreeMap<>();
        for (int cell : line) {
            Linear term = Linear.of('x')
                    .times(BigFraction.of(1
                            + dice.below(Math.min(
                                    3, 1 + square.number(cell).divide(x).intValue()))));
            expressions.put(
                    cell,
                    term.plus(Linear.of(square.number(cell)
                            .subtract(term.with('x', Linear.of(x)).constant()))));
        }
        return new Exercise(
                new LetteredGrid(showing(square, dig(kept) & ~SumsGrader.mask(line)), expressions),
                Map.of('x', x),
                square,
                null);
    }

    /** A slip exchanges two cells of a row or of a column, or two whole rows, so that most lines still add up. */
    private Exercise toCheck(Grid square, boolean slip) {
        BigFraction total = new Exercise(square, square).total();
        Grid shown = square;
        while (slip && Verifier.confirms(shown, total, Set.of())) {
            int[] from = IntStream.range(0, n * n).toArray();
            int one = dice.below(n);
            int other = dice.below(n);
            int line = dice.below(n);
            switch (dice.below(3)) {
                case 0 -> Dice.swap(from, line * n + one, line * n + other);
                case 1 -> Dice.swap(from, one * n + line, other * n + line);
                default -> IntStream.range(0, n).forEach(k -> Dice.swap(from, one * n + k, other * n + k));
            }
            shown = Grid.of(n, cell -> square.at(from[cell]));
        }
        return new Exercise(LetteredGrid.of(shown), Map.of(), square, !slip);
    }

    /** The cells that stay, as bits. */
    private long dig(long kept) {
        int wanted = Objects.requireNonNullElse(rules.easing().clues(), 0);
        long shown;
        do {
            shown = -1L >>> Long.SIZE - n * n;
            for (int cell : dice.shuffle(IntStream.range(0, n * n).toArray())) {
                long fewer = shown & ~(1L << cell) | kept;
                shown = Long.bitCount(fewer) >= wanted && grader.finishes(fewer, rules.totalShown(), rules.difficulty())
                        ? fewer
                        : shown;
            }
            budget.spend((long) n * n * n);
        } while (wanted > 0 && Long.bitCount(shown) > wanted);
        return shown;
    }

    private Grid showing(Grid square, long shown) {
        return Grid.of(n, cell -> (shown >>> cell & 1) == 1 ? square.at(cell) : null);
    }
}
