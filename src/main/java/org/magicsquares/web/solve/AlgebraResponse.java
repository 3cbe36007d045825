package org.magicsquares.web.solve;

import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.solve.LetterSolver;
import org.magicsquares.format.print.TextGrid;
import org.magicsquares.service.solve.SolveService;

/**
 * What the sums alone say of a grid with unknowns.
 *
 * @param letters The letters that they fix.
 * @param total The total in terms of the other letters; null if it rests on free blanks too.
 * @param square Each cell likewise.
 * @param clues The grid as it was read, with its expressions, and null for a blank.
 */
@Schema(name = "Algebra")
record AlgebraResponse(
        Map<String, BigFraction> letters,
        @Nullable String total,
        List<List<@Nullable String>> square,
        List<List<@Nullable String>> clues) {
    static @Nullable AlgebraResponse of(SolveService.Report report) {
        LetterSolver.Result result = report.algebra();
        if (result == null) {
            return null;
        }
        int n = report.square().order();
        Map<String, BigFraction> letters = new TreeMap<>();
        result.letters().forEach((letter, value) -> letters.put(letter.toString(), value));
        List<@Nullable String> square = result.square().stream()
                .map(cell -> cell == null ? null : cell.text(report.notation()))
                .toList();
        List<@Nullable String> clues =
                TextGrid.of(report.square(), report.expressions(), report.notation()).cells().stream()
                        .map(Strings::emptyToNull)
                        .toList();
        return new AlgebraResponse(
                letters,
                result.total() == null ? null : result.total().text(report.notation()),
                Lists.partition(square, n),
                Lists.partition(clues, n));
    }
}
