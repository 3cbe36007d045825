package org.magicsquares.web.figure;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.figure.FigureVerdict;

/**
 * Whether a figure is magic, and why.
 *
 * @param magic Whether all its lines have one total, and no number is used twice.
 * @param normal Whether it holds each number from 1 to its count of cells.
 * @param magicConstant What every line adds to; null if they differ.
 * @param sums What each line adds to, in the order of the figure's lines.
 * @param summary The verdict in words, with the lines that fail.
 */
@Schema(name = "FigureVerdict")
record FigureVerdictResponse(
        boolean magic, boolean normal, @Nullable BigFraction magicConstant, List<BigFraction> sums, String summary) {

    static FigureVerdictResponse of(FigureVerdict verdict) {
        return new FigureVerdictResponse(
                verdict.magic(), verdict.normal(), verdict.total(), verdict.sums(), verdict.summary());
    }
}
