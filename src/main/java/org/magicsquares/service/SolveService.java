package org.magicsquares.service;

import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.solve.Budget;
import org.magicsquares.algorithm.solve.Numbers;
import org.magicsquares.algorithm.solve.Outcome;
import org.magicsquares.algorithm.solve.Problem;
import org.magicsquares.algorithm.solve.Solver;
import org.magicsquares.algorithm.square.Exact;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.algorithm.square.Refusal;
import org.magicsquares.algorithm.square.Words;
import org.magicsquares.format.read.GridReader;
import org.magicsquares.format.read.Reading;
import org.springframework.stereotype.Service;

/** Fills in the blanks of an uploaded grid. */
@Service
public class SolveService {

    private static final long MOST_SOLUTION_CELLS = 1_000_000;
    /** Exact algebra on fractions grows with their common denominator, and each solution repeats every digit. */
    private static final int MOST_DENOMINATOR_BITS = 256;

    private static final long MOST_SOLUTION_BITS = 64 * MOST_SOLUTION_CELLS;

    /** The parameters, with {@code numbers} and {@code sum} still as they were typed. */
    public record Request(
            @Nullable String numbers, @Nullable String sum, Set<Property> required, int limit) {}

    public record Report(Grid square, Outcome outcome, List<String> notes) {}

    private final MagicProperties limits;
    private final Intake intake;
    private final Slots slots;

    SolveService(MagicProperties limits, Intake intake, Slots slots) {
        this.limits = limits;
        this.intake = intake;
        this.slots = slots;
    }

    public Report solve(Upload upload, Request request) throws IOException {
        BigFraction sum = request.sum() == null ? null : number("sum", request.sum());
        Reading.Held held = intake.read(upload, true, this::solvable);
        List<String> notes = new ArrayList<>(held.notes());
        Grid clues = withZerosAsBlanks(held.grid(), notes);
        Problem problem =
                new Problem(clues, numbers(request.numbers(), clues.order()), sum, request.required(), request.limit());
        requireSmallEnough(problem);
        try (Slots.Slot slot = slots.take(Slots.Work.SEARCH)) {
            Outcome outcome = Solver.solve(problem, new Budget(limits.searchNodes(), limits.searchTime()));
            notes.addAll(outcome.notes());
            return new Report(clues, outcome, notes);
        }
    }

    private Reading.Held solvable(Reading reading) {
        if (reading instanceof Reading.Held held && held.grid().order() <= limits.maxSolveOrder()) {
            return held;
        }
        throw new Refusal(
                Refusal.Kind.TOO_MANY_CELLS,
                "The solver goes up to order %d, and this grid is larger. Send a smaller one.",
                limits.maxSolveOrder());
    }

    private static Grid withZerosAsBlanks(Grid grid, List<String> notes) {
        if (grid.blanks().findAny().isPresent() || !grid.clues().contains(BigFraction.ZERO)) {
            return grid;
        }
        notes.add("The grid has no other blank, so each 0 was taken as a blank.");
        return Grid.of(grid.order(), cell -> grid.number(cell).signum() == 0 ? null : grid.at(cell));
    }

    private static void requireSmallEnough(Problem problem) {
        int cells = problem.clues().size();
        List<BigFraction> given = new ArrayList<>(problem.clues().clues());
        given.addAll(problem.numbers() == null ? List.of() : problem.numbers().list());
        given.add(Objects.requireNonNullElse(problem.sum(), BigFraction.ONE));
        BigInteger common = BigInteger.ONE;
        int bits = Long.SIZE;
        for (BigFraction number : given) {
            common = Exact.lcm(common, Exact.denominator(number));
            bits = Math.max(bits, number.getNumerator().bitLength() + common.bitLength());
            if (common.bitLength() > MOST_DENOMINATOR_BITS) {
                throw new Refusal(
                        Refusal.Kind.NUMBERS_TOO_LARGE,
                        "The solver takes fractions whose common denominator is below 2^%d. Round them, or scale them to integers.",
                        MOST_DENOMINATOR_BITS);
            }
        }
        long most = Math.max(1, MOST_SOLUTION_BITS / bits / cells);
        if (problem.limit() > most) {
            throw new Refusal(
                    Refusal.Kind.TOO_MANY_CELLS,
                    "An answer holds at most %,d cells, and fewer if the numbers are long. For this grid, lower limit to %d.",
                    MOST_SOLUTION_CELLS,
                    most);
        }
    }

    private @Nullable Numbers numbers(@Nullable String typed, int order) {
        return typed == null
                ? null
                : switch (Words.id(typed)) {
                    case "normal" -> Numbers.normal(order);
                    case "distinct" -> Numbers.DISTINCT;
                    case "any" -> Numbers.ANY;
                    default ->
                        Numbers.of(
                                Arrays.stream(typed.strip().split("\\h*[,;]\\h*|\\h+"))
                                        .map(item -> number("numbers", item))
                                        .toList(),
                                order);
                };
    }

    private BigFraction number(String parameter, String typed) {
        return GridReader.number(typed, limits.maxDigits())
                .orElseThrow(() -> new Refusal(
                        Refusal.Kind.INVALID_PARAMETER,
                        "%s has %s, which is not a number such as 15, -3, 0.5 or 7/3, of at most %,d digits.%s",
                        parameter,
                        Words.quote(typed),
                        limits.maxDigits(),
                        parameter.equals("numbers")
                                ? " Use normal, distinct, any, or a list such as 1,3,5,7,9,11,13,15,17."
                                : ""));
    }
}
