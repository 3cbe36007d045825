package org.magicsquares.web.verify;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.Map;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.construct.NearMiss;
import org.magicsquares.algorithm.square.Grid;
import org.magicsquares.algorithm.square.Square;
import org.magicsquares.algorithm.square.Words;

/**
 * Grids that each meet every condition of a normal magic square but one.
 *
 * @param n The order.
 * @param magicConstant The total that every line should have.
 * @param cases A magic square, and then a grid for each condition.
 */
@Schema(name = "NearMisses")
record NearMissesResponse(int n, long magicConstant, List<Case> cases) {
    /**
     * A grid that a checker accepts if it forgets one condition.
     *
     * @param fault That condition: none, rows, columns, diagonal, antidiagonal, repeats or range.
     * @param text What is wrong, in words.
     * @param square The rows.
     */
    @Schema(name = "NearMiss")
    record Case(String fault, String text, List<List<@Nullable BigFraction>> square) {}

    static NearMissesResponse of(int n, Map<NearMiss, Grid> grids) {
        return new NearMissesResponse(
                n,
                Square.magicConstant(n),
                grids.entrySet().stream()
                        .map(each -> new Case(
                                Words.id(each.getKey()),
                                each.getKey().text(),
                                each.getValue().asLists()))
                        .toList());
    }
}
