package org.magicsquares.web;

import io.swagger.v3.oas.annotations.media.Schema;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Describes, for OpenAPI, the JSON that {@code GET /squares} streams. A test holds real answers to it. */
@Schema(name = "Square", description = "A magic square, or a window of one.")
record SquareResponse(
        @Schema(description = "The order.") int n,

        @Schema(description = "The method that ran: never auto or an alias.")
        String method,

        @Schema(description = "What every line adds to. With a large first or increment it may pass 64 bits.")
        BigInteger magicConstant,

        @Schema(description = "What the method guarantees at this order.")
        List<String> properties,

        @Schema(description = "The seed of a random square; absent otherwise.") @Nullable
        Long seed,

        @Nullable Bounds window,

        @Schema(description = "The rows. This field comes last, so that it can be streamed.")
        List<List<Long>> square) {

    @Schema(
            name = "Window",
            description = "The part that was asked for, inclusive and counted from 1; absent for a whole square.")
    record Bounds(
            @Schema(description = "Its top row.") int firstRow,
            @Schema(description = "Its bottom row.") int lastRow,
            @Schema(description = "Its left column.") int firstColumn,
            @Schema(description = "Its right column.") int lastColumn) {}
}
