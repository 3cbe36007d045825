package org.magicsquares.web.square;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.swagger.v3.oas.annotations.media.Schema;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A magic square, or a window of one.
 *
 * @param n The order.
 * @param method The method that ran: never auto or an alias. It is search if the solver found a square for require.
 * @param magicConstant What every line adds to. With a large first or increment it may pass 64 bits: a generated client then needs int64 mapped to a big integer.
 * @param properties What the method guarantees at this order, and what was required.
 * @param seed The seed of a random square; absent otherwise.
 * @param square The rows. This field comes last, so that it can be streamed.
 */
// Describes, for OpenAPI, the JSON that {@code GET /squares} streams. A test holds real answers to it.
@Schema(name = "Square")
record SquareResponse(
        int n,
        String method,
        BigInteger magicConstant,
        List<String> properties,
        @Nullable Long seed,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Bounds window,
        List<List<Long>> square) {

    /**
     * The part that was asked for, inclusive and counted from 1; absent for a whole square.
     *
     * @param firstRow Its top row.
     * @param lastRow Its bottom row.
     * @param firstColumn Its left column.
     * @param lastColumn Its right column.
     */
    @Schema(name = "Window")
    record Bounds(int firstRow, int lastRow, int firstColumn, int lastColumn) {}
}
