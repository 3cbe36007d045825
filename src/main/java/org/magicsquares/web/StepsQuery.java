package org.magicsquares.web;

import io.swagger.v3.oas.annotations.Parameter;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import org.jspecify.annotations.Nullable;
import org.magicsquares.service.Recipe;

/** The parameters of {@code GET /squares/steps}. */
record StepsQuery(
        @Parameter(description = "The order: the number of rows, from 1 to 100.", example = "3")
        @NotNull(message = "is required: give the order, such as n=5")
        @Min(value = 1, message = "must be 1 or more")
        Integer n,

        @Parameter(description = SquareQuery.METHOD) @Nullable
        String method,

        @Parameter(description = SquareQuery.START) @Nullable
        String start,

        @Parameter(description = SquareQuery.STEP) @Nullable String step,

        @Parameter(name = "break", description = SquareQuery.BREAK) @Nullable
        String breakMove) {

    Recipe toRecipe() {
        return new Recipe(
                n,
                Parse.method(method),
                Parse.pair("start", start, 1),
                Parse.pair("step", step, 0),
                Parse.pair("break", breakMove, 0));
    }
}
