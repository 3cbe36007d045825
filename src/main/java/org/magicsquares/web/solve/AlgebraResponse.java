package org.magicsquares.web.solve;

import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.solve.Outcome;
import org.magicsquares.algorithm.square.Notation;
import org.magicsquares.format.print.TextGrid;
import org.magicsquares.service.solve.SolveService;

/**
 * What the sums alone say of a grid with unknowns.
 *
 * @param letters The letters that they fix.
 * @param total The total in terms of the other letters; null if it rests on free blanks too.
 * @param square Each cell likewise.
 * @param clues The grid as it was read, with its expressions, and null for a blank.
 * @param inFirstSolution What each letter comes to in the first solution, as far as its cells tell.
 */
@Schema(name = "Algebra")
record AlgebraResponse(
        Map<Character, BigFraction> letters,
        @Nullable String total,
        List<List<@Nullable String>> square,
        List<List<@Nullable String>> clues,
        Map<Character, BigFraction> inFirstSolution) {
    static @Nullable AlgebraResponse of(SolveService.Report report) {
        Outcome.Algebra result = report.outcome().algebra();
        if (result == null) {
            return null;
        }
        Notation notation = report.notation();
        int n = report.given().numbers().order();

        List<@Nullable String> square = result.square().stream()
                .map(cell -> cell == null ? null : cell.text(notation))
                .toList();
        List<@Nullable String> clues = TextGrid.of(report.given(), notation).cells().stream()
                .map(Strings::emptyToNull)
                .toList();
        return new AlgebraResponse(
                new TreeMap<>(result.letters()),
                result.total() == null ? null : result.total().text(notation),
                Lists.partition(square, n),
                Lists.partition(clues, n),
                new TreeMap<>(result.inFirstSolution()));
    }
}
