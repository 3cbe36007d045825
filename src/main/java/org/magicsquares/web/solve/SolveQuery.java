package org.magicsquares.web.solve;

import jakarta.validation.constraints.Min;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;
import org.hibernate.validator.constraints.Range;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.solve.Numbers;
import org.magicsquares.algorithm.solve.constraint.Requirement;
import org.magicsquares.algorithm.square.Linear;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.format.read.BesideGrid;
import org.magicsquares.service.solve.SolveService;
import org.magicsquares.web.http.NumberStyle;

/**
 * The parameters of {@code POST /squares/solve}.
 *
 * @param numbers normal (1 to n²), distinct (different integers, positive when the clues are), integers (different, of
 *     either sign), any (any rationals, repeats allowed), or the list to use, which may hold ranges: 1,3,5,7..12. If a
 *     comma or a space may lie inside a number, the list is read so that it has one number for each cell. Left
 *     out: any if the line sums alone fix every blank, else normal if the clues allow it, else distinct.
 * @param sum The total, when it is known: any number that a cell may hold, such as 15, 1,000, 0.5 or 1 1/6. Beside a
 *     grid with letters it may be an expression, such as 6a-3b.
 * @param require Properties to insist on, separated by commas: pandiagonal, associative, compact, ultramagic,
 *     most-perfect, franklin, concentric, quadrants (the four quarters have one sum).
 * @param limit How many solutions to look for, with at most 1,000,000 cells in all. Left out, 1.
 * @param upToSymmetry Whether to keep only one of each set of solutions that are rotations or reflections of each other.
 * @param n With no body, an empty grid of this order. With a body, its order must agree.
 * @param blank A number or a word that marks a blank too, such as -1.
 * @param letters With unknowns, a letter has one value wherever it stands, as it has anyway if any cell is an expression
 *     such as 2x+1. Otherwise it is a blank.
 * @param values With text, every cell and total is a string in the grid's own notation, such as "5/8" or "1.60".
 * @param notation How to write numbers, in place of the way that they were typed: decimals, fractions (9/2), mixed
 *     (4 1/2), or over one denominator, as in over-8.
 * @param countOnly With true, the solutions are counted and none is listed, so limit does not apply. exhaustive says whether
 *     the count is complete.
 * @param operation With product, each line's cells are multiplied, and sum is their product. Left out, sum.
 */
record SolveQuery(
        @Nullable BesideGrid<Numbers> numbers,
        @Nullable BesideGrid<Linear> sum,
        @Nullable Set<Requirement> require,

        @Range(min = 1, max = 10_000, message = LIMIT_RANGE) @Nullable
        Integer limit,

        @Nullable Boolean upToSymmetry,

        @Min(value = 1, message = "must be 1 or more") @Nullable
        Integer n,

        SolveService.@Nullable BlankMark blank,
        @Nullable Letters letters,
        @Nullable NumberStyle values,
        @Nullable Notation notation,
        @Nullable Boolean countOnly,
        @Nullable Operation operation) {
    enum Letters {
        BLANKS,
        UNKNOWNS
    }

    private static final String LIMIT_RANGE = "must be from 1 to 10,000";

    SolveService.Request toRequest() {
        Set<Property> required = EnumSet.noneOf(Property.class);
        Objects.requireNonNullElse(require, Set.<Requirement>of()).forEach(each -> required.add(each.property()));
        return new SolveService.Request(
                n,
                blank,
                numbers,
                sum,
                notation,
                letters == Letters.UNKNOWNS,
                required,
                Objects.requireNonNullElse(limit, 1),
                Boolean.TRUE.equals(upToSymmetry),
                Boolean.TRUE.equals(countOnly),
                Objects.requireNonNullElse(operation, Operation.SUM));
    }
}
