package org.magicsquares.web.verify;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ImmutableSortedSet;
import io.swagger.v3.oas.annotations.Parameter;
import jakarta.validation.constraints.Min;
import java.util.Set;
import java.util.SortedSet;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.method.Method;
import org.magicsquares.algorithm.method.MethodChoice;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.algorithm.square.Operation;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.format.read.batch.Glob;
import org.magicsquares.service.batch.Assignment;
import org.magicsquares.service.batch.BatchService;
import org.magicsquares.service.batch.Show;
import org.magicsquares.web.http.NumberStyle;
import org.magicsquares.web.http.ParameterText;
import org.magicsquares.web.problem.ApiException;

/**
 * The parameters of {@code POST /squares/verify/batch}.
 *
 * @param show Which squares get a verdict: all, failing (those that do not pass), or none. Left out, all. Every submission is
 *     listed whatever this is.
 * @param values With text, every cell and total is a string, in its own square's notation.
 * @param notation How to write numbers, in place of the way that they were typed: decimals, fractions (9/2), mixed
 *     (4 1/2), or over one denominator, as in over-8.
 * @param n The one order that was set. It settles any doubt, such as lists of nine against rows of order 9. A square of another
 *     order has an error.
 * @param orders The orders that were set, such as 3,5,7. A submission passes if the last full square of each passes.
 * @param method The method that was set. A square passes only if it is the method's. It may be turned, mirrored or renumbered,
 *     and its summary then says so.
 * @param exact With true, a square must be the method's own: not turned, mirrored or renumbered.
 * @param start For a walk that was set: the row and column of the 1, such as 1,3.
 * @param step For a walk that was set: the rows down and columns right to each next number.
 * @param breakMove For a walk that was set: the move to make when the step lands on a filled cell.
 * @param require The properties that were set, separated by commas, with the names that GET /squares takes.
 * @param numbers With normal, a square passes only if its numbers are 1 to n².
 * @param include A glob such as *.txt. Only files whose own name matches it are read.
 * @param format The form of the answer; csv is a mark book. It beats Accept; with neither, json.
 * @param per What a row of the csv is for: square or submission. Left out, square.
 * @param operation With product, each line's cells are multiplied. They must be positive, and may be written as powers, such as
 *     2^5. Left out, sum.
 */
record BatchQuery(
        @Nullable Show show,
        @Nullable NumberStyle values,
        @Nullable Notation notation,

        @Min(value = 1, message = "must be 1 or more") @Nullable
        Integer n,

        @Nullable Method method,
        @Nullable Set<Property> require,
        @Nullable AssignedNumbers numbers,
        @Nullable String format,
        @Nullable Set<Integer> orders,
        @Nullable Boolean exact,
        ParameterText.@Nullable Cell start,
        @Nullable Position step,
        @Parameter(name = "break") @Nullable Position breakMove,
        @Nullable Glob include,
        @Nullable Per per,
        @Nullable Operation operation) {

    private static final int MOST_ORDERS = 100;

    /** The numbers that a class can be set. */
    enum AssignedNumbers {
        NORMAL
    }

    /** What a row of the mark book is for. */
    enum Per {
        SQUARE,
        SUBMISSION
    }

    BatchService.Request request() {
        return new BatchService.Request(
                assignment(),
                requireNonNullElse(include, Glob.ANY),
                requireNonNullElse(show, Show.ALL),
                per == Per.SUBMISSION,
                notation);
    }

    private Assignment assignment() {
        IntFunction<MethodChoice> followed =
                MethodChoice.ifAny(method, start == null ? null : start.position(), step, breakMove);
        boolean isExact = Boolean.TRUE.equals(exact);
        if (isExact && followed == null) {
            throw ApiException.invalidValue("exact", "needs a method, or the moves of a walk, to compare with.");
        }
        return new Assignment(
                setOrders(),
                followed,
                isExact,
                requireNonNullElse(require, Set.of()),
                numbers == AssignedNumbers.NORMAL,
                requireNonNullElse(operation, Operation.SUM));
    }

    private SortedSet<Integer> setOrders() {
        if (orders == null) {
            return n == null ? ImmutableSortedSet.of() : ImmutableSortedSet.of(n);
        }
        if (n != null && !orders.equals(Set.of(n))) {
            throw ApiException.invalidParameter("n sets one order, and orders sets others. Give only one of them.");
        }
        boolean areOrders = orders.stream().allMatch(order -> order >= 1);
        if (orders.isEmpty() || orders.size() > MOST_ORDERS || !areOrders) {
            throw ApiException.invalidValue(
                    "orders", "must list from 1 to %d orders, each 1 or more, such as 3,5,7.", MOST_ORDERS);
        }
        return ImmutableSortedSet.copyOf(orders);
    }
}
