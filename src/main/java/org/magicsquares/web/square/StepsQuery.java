package org.magicsquares.web.square;

import io.swagger.v3.oas.annotations.Parameter;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.method.Method;
import org.magicsquares.algorithm.method.MethodChoice;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.web.http.ParameterText.Cell;

/**
 * The parameters of {@code GET /squares/steps}.
 *
 * @param n The order: the number of rows, from 1 to 100.
 * @param method How the square is built; GET /methods describes each, and lists its other names. Left out, auto.
 * @param start For uniform-step: the row and column of the 1, such as 1,3. Left out, the middle of the top row.
 * @param step For uniform-step: the rows down and columns right to each next number. Left out, -1,1.
 * @param breakMove For uniform-step: the move to make when the step lands on a filled cell. Left out, 1,0.
 * @param sum For magician: the total, from 34. Left out, 34.
 */
record StepsQuery(
        @Parameter(example = "3")
        @NotNull(message = "is required: give the order, such as n=5")
        @Min(value = 1, message = "must be 1 or more")
        Integer n,

        @Nullable Method method,
        @Nullable Cell start,
        @Nullable Position step,
        @Parameter(name = "break") @Nullable Position breakMove,
        @Nullable Long sum) {
    MethodChoice toChoice() {
        return new MethodChoice(n, method, start == null ? null : start.position(), step, breakMove);
    }
}
