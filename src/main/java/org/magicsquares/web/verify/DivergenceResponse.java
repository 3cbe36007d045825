package org.magicsquares.web.verify;

import io.swagger.v3.oas.annotations.media.Schema;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.magicsquares.algorithm.compare.Divergence;
import org.magicsquares.algorithm.square.Words;

/**
 * The first number that is out of place, in the rotation or reflection of the method that explains the grid best.
 * When that cannot be told, the grid is measured against the method's own way up.
 *
 * @param value The number.
 * @param found Where it is; null if it is missing.
 * @param expected Where the method puts it.
 * @param symmetry The rotation or reflection, as in a match.
 * @param text The first wrong move in words. That may be another number's move, as when it wrote over this one.
 *     It has the words "cannot tell" if the grid leaves the move or the orientation in doubt.
 */
@Schema(name = "Divergence")
record DivergenceResponse(
        BigFraction value, @Nullable CellResponse found, CellResponse expected, String symmetry, String text) {
    static @Nullable DivergenceResponse of(@Nullable Divergence at) {
        return at == null
                ? null
                : new DivergenceResponse(
                        at.value(),
                        at.found() == null ? null : CellResponse.of(at.found()),
                        CellResponse.of(at.expected()),
                        Words.id(at.symmetry()),
                        at.text());
    }
}
