package org.magicsquares.web;

import io.swagger.v3.oas.annotations.Parameter;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.magicsquares.format.write.Format;
import org.magicsquares.service.SquareRequest;

/** The parameters of {@code GET /squares}. Only {@code n} has an example, since Swagger UI fills in every one. */
record SquareQuery(
        @Parameter(description = "The order: the number of rows, from 1 to 1,000,000.", example = "5")
        @NotNull(message = "is required: give the order, such as n=5")
        @Min(value = 1, message = ORDER_RANGE)
        @Max(value = 1_000_000, message = ORDER_RANGE)
        Integer n,

        @Parameter(description = METHOD) @Nullable String method,
        @Parameter(description = START) @Nullable String start,
        @Parameter(description = STEP) @Nullable String step,

        @Parameter(name = "break", description = BREAK) @Nullable
        String breakMove,

        @Parameter(description = "Only these rows, inclusive and counted from 1: a range such as 1-10, or one number.")
        @Nullable
        String rows,

        @Parameter(description = "Only these columns, likewise.") @Nullable
        String columns,

        @Parameter(description = FIRST) @Nullable Long first,
        @Parameter(description = INCREMENT) @Nullable Long increment,

        @Parameter(
                description =
                        "The total that every line must have. A named method shifts its square; auto and random meet any total from order 4.")
        @Nullable
        Long sum,

        @Parameter(description = "For random: the same seed gives the same square. Left out, one below 2^31 is picked.")
        @Nullable
        Long seed,

        @Parameter(description = "The form of the answer. It beats Accept; with neither, json.") @Nullable
        String format,

        @Parameter(description = "For svg: whether to draw the path from the first number to the last.") @Nullable
        Boolean path) {

    static final String ORDER_RANGE = "must be from 1 to 1,000,000";
    static final String METHOD =
            "How the square is built; GET /methods describes each, and lists its other names. Left out, auto.";
    static final String START =
            "For uniform-step: the row and column of the 1, such as 1,3. Left out, the middle of the top row.";
    static final String STEP = "For uniform-step: the rows down and columns right to each next number. Left out, -1,1.";
    static final String BREAK =
            "For uniform-step: the move to make when the step lands on a filled cell. Left out, 1,0.";
    static final String FIRST = "The number that stands for 1. Left out, 1.";
    static final String INCREMENT = "The difference from each number to the next; not 0. Left out, 1.";

    private static final List<Format> FORMATS = List.of(Format.values());

    SquareRequest toRequest(@Nullable String accept) {
        return new SquareRequest(
                new StepsQuery(n, method, start, step, breakMove).toRecipe(),
                Parse.span("rows", rows),
                Parse.span("columns", columns),
                first,
                increment,
                sum,
                seed,
                Negotiation.choose(format, accept, FORMATS, Format::mediaType),
                Boolean.TRUE.equals(path));
    }
}
