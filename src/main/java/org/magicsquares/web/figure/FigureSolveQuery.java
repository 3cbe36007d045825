package org.magicsquares.web.figure;

import java.util.List;
import java.util.Objects;
import org.apache.commons.numbers.fraction.BigFraction;
import org.hibernate.validator.constraints.Range;
import org.jspecify.annotations.Nullable;
import org.magicsquares.service.figure.FigureService;
import org.magicsquares.service.figure.ListedNumbers;

/**
 * The parameters of {@code POST /figures/ID/solve}.
 *
 * @param sum The total, when it is known.
 * @param numbers The numbers to use, one for each cell and all different. The list may hold ranges: 1,3,5,7..9. Left out,
 *     1 to the count of cells.
 * @param limit The most solutions to list. Left out, 25,000, which is more than any figure has with the numbers from 1.
 */
record FigureSolveQuery(
        @Nullable BigFraction sum,
        @Nullable ListedNumbers numbers,

        @Range(min = 1, max = MOST_SOLUTIONS, message = "must be from 1 to 25,000") @Nullable
        Integer limit) {

    private static final int MOST_SOLUTIONS = 25_000;

    FigureService.SolveRequest toRequest(@Nullable List<@Nullable BigFraction> cells) {
        return new FigureService.SolveRequest(cells, numbers, sum, Objects.requireNonNullElse(limit, MOST_SOLUTIONS));
    }
}
