package org.magicsquares.web.square;

import io.swagger.v3.oas.annotations.Parameter;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.method.Method;
import org.magicsquares.algorithm.method.MethodChoice;
import org.magicsquares.algorithm.square.Position;
import org.magicsquares.algorithm.square.Property;
import org.magicsquares.format.print.PageSetup;
import org.magicsquares.format.print.PaperSize;
import org.magicsquares.format.write.Format;
import org.magicsquares.service.square.Span;
import org.magicsquares.service.square.SquareRequest;
import org.magicsquares.web.http.ParameterText.Cell;
import org.magicsquares.web.http.Title;

/**
 * The parameters of {@code GET /squares}. Only {@code n} has an example, since Swagger UI fills in every one.
 *
 * @param n The order: the number of rows, from 1 to 1,000,000.
 * @param method How the square is built; GET /methods describes each, and lists its other names. Left out, auto.
 * @param require Properties that the square must have, separated by commas: associative, pandiagonal, ultramagic,
 *     compact, most-perfect, concentric, bimagic, trimagic, franklin, multiplicative, prime, antimagic, quadrants. With
 *     auto, a method that has them is chosen; another method must guarantee them.
 * @param start For uniform-step: the row and column of the 1, such as 1,3. Left out, the middle of the top row.
 * @param step For uniform-step: the rows down and columns right to each next number. Left out, -1,1.
 * @param breakMove For uniform-step: the move to make when the step lands on a filled cell. Left out, 1,0.
 * @param rows Only these rows, inclusive and counted from 1: a range such as 1-10, or one number.
 * @param columns Only these columns, likewise.
 * @param first The number that stands for 1. Left out, 1.
 * @param increment The difference from each number to the next; not 0. Left out, 1.
 * @param sum The total that every line must have. A named method shifts its square; auto and random meet any total from
 *     order 4, and magician any total from 34.
 * @param seed For random: the same seed gives the same square. Left out, one below 2^31 is picked.
 * @param format The form of the answer. It beats Accept; with neither, json.
 * @param path For svg: whether to draw the path from the first number to the last.
 * @param title A heading for pdf, svg and tex, of up to 120 characters.
 * @param paper For pdf: the size of the page. Left out, a4.
 */
record SquareQuery(
        @Parameter(example = "5")
        @NotNull(message = "is required: give the order, such as n=5")
        @Min(value = 1, message = ORDER_RANGE)
        @Max(value = 1_000_000, message = ORDER_RANGE)
        Integer n,

        @Nullable Method method,
        @Nullable Set<Property> require,
        @Nullable Cell start,
        @Nullable Position step,
        @Parameter(name = "break") @Nullable Position breakMove,
        @Nullable Span rows,
        @Nullable Span columns,
        @Nullable Long first,
        @Nullable Long increment,
        @Nullable Long sum,
        @Nullable Long seed,
        @Nullable String format,
        @Nullable Boolean path,
        @Title @Nullable String title,
        @Nullable PaperSize paper) {

    static final String ORDER_RANGE = "must be from 1 to 1,000,000";

    SquareRequest toRequest(Format chosen) {
        MethodChoice choice = new StepsQuery(n, method, start, step, breakMove, sum).toChoice();
        return new SquareRequest(
                choice,
                Objects.requireNonNullElse(require, Set.of()),
                rows,
                columns,
                first,
                increment,
                sum,
                seed,
                chosen,
                Boolean.TRUE.equals(path),
                PageSetup.of(title, paper));
    }
}
